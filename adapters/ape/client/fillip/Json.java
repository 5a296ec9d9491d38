package fillip;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** As much JSON as the client needs, so that it runs on a plain JVM too. Bad input throws a RuntimeException. */
final class Json {
    private final String text;
    private int at;

    private Json(String text) {
        this.text = text;
    }

    /** Gives a Map, List, String, Double, Boolean or null. */
    static Object read(String text) {
        return new Json(text).value();
    }

    static String write(Object value) {
        if (value instanceof String) return quote((String) value);
        if (value instanceof int[]) return Arrays.toString((int[]) value);
        List<String> parts = new ArrayList<>();
        if (value instanceof List) {
            for (Object item : (List<?>) value) parts.add(write(item));
            return parts.toString();
        }
        if (!(value instanceof Map)) return String.valueOf(value);
        for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet())
            parts.add(write(entry.getKey()) + ":" + write(entry.getValue()));
        String list = parts.toString();
        return "{" + list.substring(1, list.length() - 1) + "}";
    }

    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char c : text.toCharArray()) {
            if (c == '"' || c == '\\') quoted.append('\\').append(c);
            else if (c < ' ') quoted.append(String.format("\\u%04x", (int) c));
            else quoted.append(c);
        }
        return quoted.append('"').toString();
    }

    private Object value() {
        if (skip('"')) return string();
        if (skip('[')) {
            List<Object> list = new ArrayList<>();
            for (; !skip(']'); skip(',')) list.add(value());
            return list;
        }
        if (skip('{')) {
            Map<Object, Object> object = new LinkedHashMap<>();
            for (; !skip('}'); skip(',')) {
                Object key = value();
                skip(':');
                object.put(key, value());
            }
            return object;
        }
        int start = at;
        while (at < text.length() && ",]} \t\r\n".indexOf(text.charAt(at)) < 0) at++;
        String word = text.substring(start, at);
        if (word.equals("null")) return null;
        if (word.equals("true") || word.equals("false")) return Boolean.valueOf(word);
        return Double.valueOf(word);
    }

    private String string() {
        StringBuilder string = new StringBuilder();
        for (char c; (c = text.charAt(at++)) != '"'; ) string.append(c == '\\' ? escaped() : c);
        return string.toString();
    }

    private char escaped() {
        char c = text.charAt(at++);
        if (c == 'u') return (char) Integer.parseInt(text.substring(at, at += 4), 16);
        int control = "bfnrt".indexOf(c);
        return control < 0 ? c : "\b\f\n\r\t".charAt(control);
    }

    /** Passes white space, and then this character if it is next. */
    private boolean skip(char expected) {
        while (text.charAt(at) <= ' ') at++;
        if (text.charAt(at) != expected) return false;
        at++;
        return true;
    }
}

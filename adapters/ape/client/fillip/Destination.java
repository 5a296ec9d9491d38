package fillip;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.URL;
import java.security.GeneralSecurityException;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** A URL to call, and the token for it or null. */
final class Destination {
    private static final Pattern BEARER = Pattern.compile("Bearer (\\w+)");

    final String url;
    final String token;

    Destination(String url, String token) {
        this.url = url;
        this.token = token;
    }

    /**
     * With the token that the user's own daemon wrote for the URL, if the listener proves that it knows it. A daemon
     * that was killed leaves its file behind, and anyone may have its port by now.
     */
    static Destination find(String url) throws IOException {
        URL parts = new URL(url);
        if (!parts.getProtocol().equals("http") || !parts.getPath().isEmpty()) return new Destination(url, null);
        String host = parts.getHost();
        int port = parts.getPort() < 0 ? 80 : parts.getPort();
        String[] addresses = host.equalsIgnoreCase("localhost") ? new String[] {"127.0.0.1", "[::1]"} : new String[] {host};
        for (String address : addresses) {
            String name = address.replaceAll("[\\[\\]]", "").replace(':', '_') + "-" + port + ".header";
            String token = tokenIn(new File(runtimeFolder(), name));
            String own = "http://" + address + ":" + port;
            if (token != null && knows(own, token)) return new Destination(own, token);
        }
        return new Destination(url, null);
    }

    private static File runtimeFolder() {
        String named = System.getenv("FILLIP_RUNTIME_DIR");
        if (named != null && !named.isEmpty()) return new File(named);
        // Java's own idea of the home folder ignores HOME, which the daemon follows.
        String home = System.getenv("HOME");
        return new File(home == null ? System.getProperty("user.home") : home, ".fillip");
    }

    private static String tokenIn(File file) {
        try (InputStream in = new FileInputStream(file)) {
            Matcher found = BEARER.matcher(Http.readAll(in));
            return found.find() ? found.group(1) : null;
        } catch (IOException unreadable) {
            return null;
        }
    }

    private static boolean knows(String url, String token) throws IOException {
        String challenge = UUID.randomUUID().toString();
        HttpURLConnection connection = Http.open(url + "/v1/health?challenge=" + challenge);
        try {
            return connection.getResponseCode() == 200
                    && Http.readAll(connection.getInputStream()).contains(proofOf(token, challenge));
        } catch (ConnectException nobodyListens) {
            return false;
        } finally {
            connection.disconnect();
        }
    }

    private static String proofOf(String token, String challenge) throws IOException {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(token.getBytes("UTF-8"), "HmacSHA256"));
            return String.format("%064x", new BigInteger(1, mac.doFinal(challenge.getBytes("UTF-8"))));
        } catch (GeneralSecurityException failure) {
            throw new IOException(failure);
        }
    }
}

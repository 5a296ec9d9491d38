package fillip;

import java.io.IOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Asks one Fillip session what to do. No call throws: when Fillip has no answer, the explorer carries on alone. */
public final class FillipClient {
    /** After a failure, calls return at once for this long, so that a daemon that hangs costs one wait. */
    private static final long PAUSE_NS = 60L * 1000 * 1000 * 1000;

    private final String url;
    private final String session;
    private final String token;
    private final List<int[]> avoided = new ArrayList<>();
    private long pausedUntil = System.nanoTime();

    /** A null session makes a client that never asks. A null token is the one that the user's own daemon wrote. */
    public FillipClient(String url, String session, String token) {
        this.url = url == null ? null : url.replaceAll("/+$", "");
        this.session = session;
        this.token = token == null || token.isEmpty() ? null : token;
    }

    /** Reads FILLIP_URL, FILLIP_SESSION and FILLIP_TOKEN, which {@code fillip explore ape} sets. */
    public static FillipClient fromEnvironment() {
        return new FillipClient(
                System.getenv("FILLIP_URL"), System.getenv("FILLIP_SESSION"), System.getenv("FILLIP_TOKEN"));
    }

    /** False while a call would return at once, and a screen is not worth writing out. */
    public boolean isAvailable() {
        return url != null && session != null && System.nanoTime() - pausedUntil >= 0;
    }

    /** What to do on a screen, given in any format that Fillip reads. Null if it has nothing to add, or is gone. */
    public Answer next(String screen, String activity) {
        avoided.clear();
        Object reply = post("/next", object("screen", screen, "activity", activity, "avoid", true));
        if (reply == null) return null;
        try {
            List<?> entries = (List<?>) ((Map<?, ?>) reply).get("avoid");
            for (Object entry : entries == null ? Collections.emptyList() : entries) {
                Map<?, ?> target = (Map<?, ?>) ((Map<?, ?>) entry).get("target");
                avoided.add(Answer.toBounds((List<?>) target.get("bounds")));
            }
            return Answer.of((Map<?, ?>) reply);
        } catch (RuntimeException notAnAnswer) {
            pause("its reply is not Fillip's");
            return null;
        }
    }

    /** Whether a touch on the middle of these bounds would hit what Fillip holds back on the last screen. */
    public boolean avoids(int[] bounds) {
        int x = (bounds[0] + bounds[2]) / 2;
        int y = (bounds[1] + bounds[3]) / 2;
        for (int[] area : avoided) if (area[0] <= x && x < area[2] && area[1] <= y && y < area[3]) return isAvailable();
        return false;
    }

    /** Tells of an action of the explorer's own, such as "tap". With {@code instead}, it replaced Fillip's answer. */
    public void reportAction(String type, String direction, int[] bounds, String text, boolean instead) {
        Object target = bounds == null ? null : object("bounds", bounds);
        Object action = object("type", type, "direction", direction, "target", target, "text", text);
        post("/events", object("events", Collections.singletonList(
                object("type", "action", "action", action, "instead", instead))));
    }

    private Object post(String path, Object body) {
        if (!isAvailable()) return null;
        HttpURLConnection connection = null;
        try {
            byte[] request = Json.write(body).getBytes("UTF-8");
            Destination to = token == null ? Destination.find(url) : new Destination(url, token);
            connection = Http.open(to.url + "/v1/sessions/" + session + path);
            connection.setDoOutput(true);
            // A request of fixed length is never sent twice, which would be two steps of the session.
            connection.setFixedLengthStreamingMode(request.length);
            connection.setRequestProperty("Content-Type", "application/json");
            if (to.token != null) connection.setRequestProperty("Authorization", "Bearer " + to.token);
            try (OutputStream out = connection.getOutputStream()) {
                out.write(request);
            }
            int status = connection.getResponseCode();
            if (status / 100 == 2) return Json.read(Http.readAll(connection.getInputStream()));
            // One screen that Fillip cannot take says nothing of the next.
            if (status != 400 && status != 413) pause("it answered " + status);
        } catch (IOException | RuntimeException failure) {
            pause(failure.getClass().getSimpleName());
        } finally {
            if (connection != null) connection.disconnect();
        }
        return null;
    }

    private void pause(String why) {
        pausedUntil = System.nanoTime() + PAUSE_NS;
        System.err.println("[Fillip] Going on without Fillip for a minute: " + why);
    }

    /** From keys and values in turn. Null values are left out. */
    private static Map<Object, Object> object(Object... pairs) {
        Map<Object, Object> object = new LinkedHashMap<>();
        for (int at = 0; at < pairs.length; at += 2) if (pairs[at + 1] != null) object.put(pairs[at], pairs[at + 1]);
        return object;
    }
}

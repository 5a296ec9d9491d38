package fillip.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.InvocationTargetException;
import java.util.HashMap;
import java.util.Map;
import org.json.JSONObject;

/** The three answers that a request can get. */
final class Replies {
  private static final PrintStream OUT = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);

  private static volatile String crash;

  /** With no activity in it, the app has closed. */
  static void result(Object value) {
    var reply = new HashMap<String, Object>();
    reply.put("result", value);
    reply.put("activity", Task.topComponent());
    reply.put("toasts", Toasts.take());
    send(reply);
  }

  /** The rig could not do what was asked. The app goes on. */
  static void failure(Throwable cause) {
    send(Map.of("failure", traceOf(cause)));
  }

  /** The app's own code threw, which is the answer to everything until it starts again. */
  static synchronized void crash(Throwable cause) {
    if (crash == null) crash = traceOf(cause);
  }

  static boolean hasCrashed() {
    return crash != null;
  }

  static void forget() {
    crash = null;
  }

  private static void send(Map<String, ?> reply) {
    OUT.println(new JSONObject(crash == null ? reply : Map.of("crash", crash)));
  }

  private static String traceOf(Throwable thrown) {
    var trace = new StringWriter();
    Throwable cause = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
    cause.printStackTrace(new PrintWriter(trace));
    return trace.toString().strip();
  }
}

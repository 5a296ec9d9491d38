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

  /** With no activity in it, the app has closed. */
  static void result(Object value) {
    var reply = new HashMap<String, Object>();
    reply.put("result", value);
    reply.put("activity", Task.topComponent());
    reply.put("toasts", Toasts.take());
    OUT.println(new JSONObject(reply));
  }

  /** The rig could not do what was asked. The app goes on. */
  static void failure(Throwable cause) {
    OUT.println(new JSONObject(Map.of("failure", traceOf(cause))));
  }

  /** The app's own code threw, which ends its process. */
  static void crash(Throwable cause) {
    OUT.println(new JSONObject(Map.of("crash", traceOf(cause))));
    Runtime.getRuntime().halt(1);
  }

  private static String traceOf(Throwable thrown) {
    var trace = new StringWriter();
    Throwable cause = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
    cause.printStackTrace(new PrintWriter(trace));
    return trace.toString().strip();
  }
}

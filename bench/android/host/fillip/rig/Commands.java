package fillip.rig;

import android.graphics.PointF;
import org.json.JSONArray;
import org.json.JSONObject;

/** What the phone can ask of an app. bench/android/apk-app.ts is the other side. */
final class Commands {
  /** A stalled client is not worth simulating frame by frame. */
  private static final int LONGEST_PAUSE_MS = 5000;

  static Object run(JSONObject request) throws Exception {
    String command = request.getString("command");
    if (command.equals("launch")) return Startup.launch(request.getString("activity"));
    // The clock is virtual. A splash screen ends only if the time between requests passes here too.
    int elapsedMs = request.getInt("elapsedMs");
    if (elapsedMs > 0) MainThread.settle(Math.min(elapsedMs, LONGEST_PAUSE_MS));
    if (Replies.hasCrashed() || Task.topComponent() == null) return null;
    return switch (command) {
      case "wait" -> null;
      case "view" -> ViewTree.read();
      case "fields" -> ViewTree.readFields();
      case "stored" -> new JSONArray(Storage.read());
      case "reopen" -> Startup.open(request.getString("activity"));
      case "dump" -> ClassicDump.read();
      case "dump-windows" -> ClassicDump.readWindows();
      case "screenshot" -> Screenshot.take();
      case "appium" -> Appium.handle(request.getString("method"), request.getString("path"), request.getString("body"));
      default -> act(command, request);
    };
  }

  private static boolean act(String command, JSONObject request) throws Exception {
    boolean isTaken = true;
    switch (command) {
      case "touch" -> Touches.stroke(point(request, "from"), point(request, "to"), request.getInt("durationMs"));
      case "key" -> Keys.press(request.getString("key"), request.getBoolean("control"));
      case "type" -> Keys.type(request.getString("text"));
      case "set-text" -> isTaken = ViewTree.setText(request.getString("key"), request.getString("text"));
      default -> throw new IllegalArgumentException("There is no command " + command);
    }
    MainThread.settle(MainThread.ANIMATION_MS);
    return isTaken;
  }

  private static PointF point(JSONObject request, String name) throws Exception {
    var pair = request.getJSONArray(name);
    return new PointF((float) pair.getDouble(0), (float) pair.getDouble(1));
  }
}

package fillip.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import android.app.Application;
import fillip.rig.shadows.*;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import org.json.JSONObject;
import org.junit.Test;
import org.robolectric.annotation.Config;
import org.robolectric.annotation.ConscryptMode;
import org.robolectric.annotation.GraphicsMode;

/** Takes a line of JSON for each request, and answers each with one. */
@Config(
    sdk = 34,
    application = Application.class,
    qualifiers = "en-rUS-w411dp-h914dp-420dpi",
    shadows = {
      RigAccessibilityManager.class,
      RigContext.class,
      RigInstrumentation.class,
      RigKeyCharacterMap.class,
      RigLoadedApk.class,
      RigUiAutomation.class,
      RigWindowInfo.class
    })
@GraphicsMode(GraphicsMode.Mode.NATIVE)
@ConscryptMode(ConscryptMode.Mode.OFF)
public class AppProcess {
  private static final BufferedReader REQUESTS = new BufferedReader(new InputStreamReader(System.in, UTF_8));

  /** Returns when the app is to start again. */
  @Test
  public void serve() throws Exception {
    Thread.currentThread().setContextClassLoader(AppClasses.loader());
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, cause) -> {
          if (!AppClasses.isFromDiscarded(cause)) Replies.crash(cause);
        });
    while (true) {
      var request = new JSONObject(readLine());
      if (request.getString("command").equals("end")) break;
      try {
        Replies.result(Commands.run(request));
      } catch (Exception | LinkageError cause) {
        Replies.failure(cause);
      }
    }
    Task.forget();
    Services.forget();
    Toasts.forget();
    Windows.forget();
    AppClasses.discard();
    Replies.forget();
    Replies.result(null);
    // The data folder may be cleared before the next request, so no new Application is made until it comes.
    REQUESTS.mark(1 << 16);
    readLine();
    REQUESTS.reset();
  }

  private static String readLine() throws IOException {
    String line = REQUESTS.readLine();
    if (line == null) Runtime.getRuntime().halt(1);
    return line;
  }
}

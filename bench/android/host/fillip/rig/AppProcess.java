package fillip.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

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
    qualifiers = "en-rUS-w411dp-h914dp-420dpi",
    shadows = {
      RigAccessibilityManager.class,
      RigContext.class,
      RigInstrumentation.class,
      RigKeyCharacterMap.class,
      RigUiAutomation.class,
      RigWindowInfo.class
    })
@GraphicsMode(GraphicsMode.Mode.NATIVE)
@ConscryptMode(ConscryptMode.Mode.OFF)
public class AppProcess {
  @Test
  public void serve() throws IOException {
    Thread.setDefaultUncaughtExceptionHandler((thread, cause) -> Replies.crash(cause));
    var requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      try {
        Replies.result(Commands.run(new JSONObject(line)));
      } catch (Exception | LinkageError cause) {
        Replies.failure(cause);
      }
    }
  }
}

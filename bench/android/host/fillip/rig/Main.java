package fillip.rig;

import java.nio.file.Path;
import java.util.List;
import org.junit.runner.JUnitCore;
import org.junit.runner.Result;
import org.junit.runner.notification.Failure;
import org.junit.runners.model.InitializationError;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.annotation.Config;
import org.robolectric.internal.ManifestFactory;
import org.robolectric.internal.ManifestIdentifier;

/** Main APK: one process of one app. Robolectric only runs tests, so each start of the app poses as one. */
public final class Main extends RobolectricTestRunner {
  private static Path apk;

  private Main() throws InitializationError {
    super(AppProcess.class);
  }

  public static void main(String[] args) throws InitializationError {
    apk = Path.of(args[0]);
    // Standard output is kept for replies.
    System.setOut(System.err);
    Result result;
    do result = new JUnitCore().run(new Main());
    while (result.wasSuccessful());
    for (Failure failure : result.getFailures()) failure.getException().printStackTrace();
    Runtime.getRuntime().halt(1);
  }

  @Override
  protected ManifestFactory getManifestFactory(Config config) {
    return unused -> new ManifestIdentifier(null, null, null, null, List.of(), apk);
  }
}

package fillip.rig;

import java.nio.file.Path;
import java.util.List;
import org.junit.runner.JUnitCore;
import org.junit.runner.notification.Failure;
import org.junit.runners.model.FrameworkMethod;
import org.junit.runners.model.InitializationError;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.annotation.Config;
import org.robolectric.internal.ManifestFactory;
import org.robolectric.internal.ManifestIdentifier;
import org.robolectric.internal.bytecode.InstrumentationConfiguration;

/** Main APK: one process of one app. Robolectric only runs tests, so the process poses as a test that never ends. */
public final class Main extends RobolectricTestRunner {
  private static Path apk;

  private Main() throws InitializationError {
    super(AppProcess.class);
  }

  public static void main(String[] args) throws InitializationError {
    apk = Path.of(args[0]);
    // Standard output is kept for replies.
    System.setOut(System.err);
    for (Failure failure : new JUnitCore().run(new Main()).getFailures()) failure.getException().printStackTrace();
    Runtime.getRuntime().halt(1);
  }

  @Override
  protected ManifestFactory getManifestFactory(Config config) {
    return unused -> new ManifestIdentifier(null, null, null, null, List.of(), apk);
  }

  /** These libraries are the app's own code, though their names begin like the framework's. */
  @Override
  protected InstrumentationConfiguration createClassLoaderConfig(FrameworkMethod method) {
    return new InstrumentationConfiguration.Builder(super.createClassLoaderConfig(method))
        .doNotInstrumentPackage("android.support")
        .doNotInstrumentPackage("android.arch")
        .doNotInstrumentPackage("android.databinding")
        .build();
  }
}

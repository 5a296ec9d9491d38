package fillip.rig;

import static org.robolectric.Shadows.shadowOf;

import android.app.Application;
import android.content.ComponentName;
import android.content.ContentProvider;
import android.content.Intent;
import android.content.pm.PackageInfo;
import android.content.pm.PackageManager;
import android.content.pm.ProviderInfo;
import android.view.accessibility.AccessibilityManager;
import java.lang.reflect.Method;
import java.time.Duration;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.shadows.ShadowChoreographer;
import org.robolectric.shadows.ShadowContentResolver;
import org.robolectric.shadows.ShadowDisplay;
import org.robolectric.util.ReflectionHelpers;

/** Starts the app in Android's order: content providers, the application, then the first activity. */
final class Startup {
  static boolean launch(String component) throws Exception {
    Application app = RuntimeEnvironment.getApplication();
    ShadowChoreographer.setPaused(true);
    ShadowChoreographer.setFrameDelay(Duration.ofMillis(MainThread.FRAME_MS));
    shadowOf(app.getSystemService(AccessibilityManager.class)).setEnabled(true);
    sizeDisplay();
    showSystemBars();
    EmptyProvider.register();

    int parts = PackageManager.GET_PERMISSIONS | PackageManager.GET_PROVIDERS | PackageManager.GET_META_DATA;
    PackageInfo manifest = app.getPackageManager().getPackageInfo(app.getPackageName(), parts);
    if (manifest.requestedPermissions != null) shadowOf(app).grantPermissions(manifest.requestedPermissions);
    if (manifest.providers != null) for (ProviderInfo provider : manifest.providers) start(app, provider);
    MainThread.run(app::onCreate);
    return open(component);
  }

  /** In the place of every activity that is open. Says whether the app stayed. */
  static boolean open(String component) {
    RuntimeEnvironment.getApplication()
        .startActivity(Intent.makeRestartActivityTask(ComponentName.unflattenFromString(component)));
    MainThread.settle(MainThread.ANIMATION_MS);
    return Task.topComponent() != null;
  }

  /** One that fails usually wants Play services or a native library, and the app's screens can do without it. */
  private static void start(Application app, ProviderInfo info) {
    try {
      var provider = AppClasses.load(info.name, ContentProvider.class).getDeclaredConstructor().newInstance();
      provider.attachInfo(app, info);
      for (String authority : info.authority.split(";"))
        ShadowContentResolver.registerProviderInternal(authority, provider);
    } catch (Exception | LinkageError cause) {
      cause.printStackTrace();
    }
  }

  /** That of the virtual phone, which no whole number of dp gives. */
  @SuppressWarnings("deprecation")
  private static void sizeDisplay() {
    ShadowDisplay display = shadowOf(ShadowDisplay.getDefaultDisplay());
    display.setWidth(1080);
    display.setRealWidth(1080);
    display.setHeight(2400);
    display.setRealHeight(2400);
  }

  /** Robolectric has the bars' insets, but has not made them public. */
  private static void showSystemBars() throws ReflectiveOperationException {
    Class<?> systemUi = Class.forName("org.robolectric.shadows.SystemUi");
    Object bars = ReflectionHelpers.callStaticMethod(systemUi, "systemUiForDefaultDisplay");
    Object statusBar = ReflectionHelpers.getStaticField(systemUi, "STANDARD_STATUS_BAR");
    Object navigationBar = ReflectionHelpers.getStaticField(systemUi, "GESTURAL_NAVIGATION");
    for (Method method : systemUi.getMethods()) {
      if (!method.getName().equals("setBehavior")) continue;
      method.setAccessible(true);
      method.invoke(bars, statusBar, navigationBar);
    }
  }
}

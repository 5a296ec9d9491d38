package fillip.rig.shadows;

import android.app.AppComponentFactory;
import android.app.LoadedApk;
import fillip.rig.AppClasses;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.shadows.ShadowLoadedApk;

/** Makes the app's components from its own class loader. */
@Implements(LoadedApk.class)
public class RigLoadedApk extends ShadowLoadedApk {
  @Implementation
  @Override
  public ClassLoader getClassLoader() {
    return AppClasses.loader();
  }

  @Implementation
  protected AppComponentFactory getAppFactory() {
    return AppClasses.FACTORY;
  }
}

package fillip.rig.shadows;

import android.content.Intent;
import android.content.ServiceConnection;
import fillip.rig.AppClasses;
import fillip.rig.Services;
import java.io.File;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.shadows.ShadowContextImpl;

/** Keeps the app's data where it outlives the process, and lets the app bind to its own services. */
@Implements(className = ShadowContextImpl.CLASS_NAME)
public class RigContext extends ShadowContextImpl {
  @Implementation
  @Override
  protected ClassLoader getClassLoader() {
    return AppClasses.loader();
  }

  @Implementation
  protected File getDataDir() {
    return new File(System.getProperty("rig.data"));
  }

  @Implementation
  @Override
  protected boolean bindService(Intent intent, ServiceConnection connection, int flags) {
    return Services.bind(intent, connection);
  }

  @Implementation
  @Override
  protected void unbindService(ServiceConnection connection) {}
}

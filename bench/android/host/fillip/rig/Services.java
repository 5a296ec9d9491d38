package fillip.rig;

import android.app.Application;
import android.app.Service;
import android.content.ComponentName;
import android.content.Intent;
import android.content.ServiceConnection;
import android.content.pm.ResolveInfo;
import android.os.Handler;
import android.os.IBinder;
import android.os.Looper;
import java.util.HashMap;
import java.util.Map;
import org.robolectric.Robolectric;
import org.robolectric.RuntimeEnvironment;

/** The app's bound services. Robolectric alone would connect each with a null binder. */
public final class Services {
  private static final Map<String, IBinder> binders = new HashMap<>();

  /** False for another app's service. */
  public static boolean bind(Intent intent, ServiceConnection connection) {
    Application app = RuntimeEnvironment.getApplication();
    ResolveInfo found = app.getPackageManager().resolveService(intent, 0);
    if (found == null || !found.serviceInfo.packageName.equals(app.getPackageName())) return false;
    var component = new ComponentName(app, found.serviceInfo.name);
    new Handler(Looper.getMainLooper()).post(() -> MainThread.run(() -> connect(component, intent, connection)));
    return true;
  }

  static void forget() {
    binders.clear();
  }

  private static void connect(ComponentName component, Intent intent, ServiceConnection connection)
      throws ClassNotFoundException {
    String name = component.getClassName();
    if (!binders.containsKey(name))
      binders.put(name, Robolectric.setupService(AppClasses.load(name, Service.class)).onBind(intent));
    if (binders.get(name) != null) connection.onServiceConnected(component, binders.get(name));
  }
}

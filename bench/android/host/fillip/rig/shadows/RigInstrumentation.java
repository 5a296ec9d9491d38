package fillip.rig.shadows;

import android.app.Application;
import android.app.Instrumentation;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.shadows.ShadowInstrumentation;

/** Leaves the application's onCreate to Startup, which has the content providers to start first. */
@Implements(Instrumentation.class)
public class RigInstrumentation extends ShadowInstrumentation {
  @Implementation
  protected void callApplicationOnCreate(Application app) {}
}

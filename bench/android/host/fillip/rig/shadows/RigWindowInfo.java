package fillip.rig.shadows;

import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityWindowInfo;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.shadows.ShadowAccessibilityWindowInfo;

/** Holds a window's root, which the real class would ask the system server for. */
@Implements(AccessibilityWindowInfo.class)
public class RigWindowInfo extends ShadowAccessibilityWindowInfo {
  AccessibilityNodeInfo root;

  @Implementation
  @Override
  protected AccessibilityNodeInfo getRoot() {
    return root;
  }
}

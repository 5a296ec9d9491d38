package fillip.rig.shadows;

import android.view.accessibility.AccessibilityManager;
import android.view.accessibility.IAccessibilityManager;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.shadows.ShadowAccessibilityManager;

/** Robolectric's identity transform would make a dialog's bounds relative to the dialog, not to the screen. */
@Implements(AccessibilityManager.class)
public class RigAccessibilityManager extends ShadowAccessibilityManager {
  @Implementation
  @Override
  protected Object getWindowTransformationSpec(int windowId) {
    return new IAccessibilityManager.WindowTransformationSpec();
  }
}

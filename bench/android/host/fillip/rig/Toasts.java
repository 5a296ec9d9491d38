package fillip.rig;

import android.view.accessibility.AccessibilityEvent;
import android.widget.Toast;
import fillip.rig.shadows.RigUiAutomation;
import java.util.ArrayList;
import java.util.List;
import org.robolectric.shadows.ShadowToast;

/** Announces toasts, which the system's UI would show. Of several at once, Robolectric keeps the last one's text. */
final class Toasts {
  private static final List<String> unreported = new ArrayList<>();
  private static int seen;

  static void collect() {
    if (ShadowToast.shownToastCount() == seen) return;
    seen = ShadowToast.shownToastCount();
    String text = ShadowToast.getTextOfLatestToast();
    if (text == null) return;
    unreported.add(text);
    var event = new AccessibilityEvent(AccessibilityEvent.TYPE_NOTIFICATION_STATE_CHANGED);
    event.setClassName(Toast.class.getName());
    event.getText().add(text);
    RigUiAutomation.announce(event);
  }

  static void forget() {
    seen = 0;
  }

  static List<String> take() {
    List<String> texts = List.copyOf(unreported);
    unreported.clear();
    return texts;
  }
}

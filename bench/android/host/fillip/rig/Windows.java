package fillip.rig;

import static android.view.WindowManager.LayoutParams.FLAG_NOT_FOCUSABLE;
import static android.view.WindowManager.LayoutParams.FLAG_NOT_TOUCH_MODAL;

import android.app.Activity;
import android.content.Context;
import android.content.ContextWrapper;
import android.graphics.Rect;
import android.view.View;
import android.view.WindowManager;
import android.view.WindowManagerGlobal;
import android.view.accessibility.AccessibilityNodeInfo;
import java.util.ArrayList;
import java.util.List;

/** The order and focus of the app's windows, each known by its root view. The newest is on top. */
public final class Windows {
  private static View focused;

  /** Top first. */
  static List<View> all() {
    var windows = new ArrayList<View>();
    for (View root : WindowManagerGlobal.getInstance().getWindowViews())
      if (root.getVisibility() == View.VISIBLE && root.getViewRootImpl() != null) windows.add(0, root);
    return windows;
  }

  /** Top first, down to the first that takes every touch. Accessibility reports no others. */
  public static List<View> reachable() {
    List<View> windows = all();
    for (int index = 0; index < windows.size(); index++)
      if (isModal(windows.get(index))) return windows.subList(0, index + 1);
    return windows;
  }

  /** The one that gets keys, or null. */
  public static View active() {
    return all().stream().filter(window -> !has(window, FLAG_NOT_FOCUSABLE)).findFirst().orElse(null);
  }

  static boolean isModal(View window) {
    return !has(window, FLAG_NOT_FOCUSABLE | FLAG_NOT_TOUCH_MODAL);
  }

  static boolean has(View window, int anyOfFlags) {
    return (((WindowManager.LayoutParams) window.getLayoutParams()).flags & anyOfFlags) != 0;
  }

  public static Rect boundsOf(View window) {
    int[] corner = window.getLocationOnScreen();
    return new Rect(corner[0], corner[1], corner[0] + window.getWidth(), corner[1] + window.getHeight());
  }

  /** A root whose children can be asked for with no system server in between. */
  public static AccessibilityNodeInfo nodeOf(View window) {
    AccessibilityNodeInfo root = window.createAccessibilityNodeInfo();
    root.setQueryFromAppProcessEnabled(window, true);
    root.refresh();
    return root;
  }

  /** Android removes the dialogs that a destroyed activity has leaked. */
  static void closeThoseOf(Activity activity) {
    for (View window : all()) {
      // A decor view's own context is the application's.
      View content = window.findViewById(android.R.id.content);
      Context context = (content == null ? window : content).getContext();
      while (context != activity && context instanceof ContextWrapper wrapper) context = wrapper.getBaseContext();
      if (context == activity) WindowManagerGlobal.getInstance().removeView(window, true);
    }
  }

  static void forget() {
    focused = null;
  }

  /** Says whether the focus moved. */
  static boolean updateFocus() {
    View next = active();
    if (next == focused) return false;
    if (focused != null && focused.getViewRootImpl() != null) focused.getViewRootImpl().windowFocusChanged(false);
    if (next != null) next.getViewRootImpl().windowFocusChanged(true);
    focused = next;
    return true;
  }
}

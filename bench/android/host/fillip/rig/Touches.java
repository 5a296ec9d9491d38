package fillip.rig;

import static android.view.WindowManager.LayoutParams.FLAG_NOT_TOUCHABLE;
import static android.view.WindowManager.LayoutParams.FLAG_WATCH_OUTSIDE_TOUCH;

import android.graphics.PointF;
import android.graphics.Rect;
import android.os.SystemClock;
import android.view.InputDevice;
import android.view.MotionEvent;
import android.view.View;

/** Routes touches as the input dispatcher does. From the window on, the pipeline is Android's own. */
public final class Touches {
  /** The window that the finger came down on. */
  private static View touched;

  static void stroke(PointF from, PointF to, int durationMs) {
    long start = SystemClock.uptimeMillis();
    send(start, MotionEvent.ACTION_DOWN, from.x, from.y);
    for (int passed = MainThread.FRAME_MS; passed <= durationMs; passed += MainThread.FRAME_MS) {
      MainThread.advance(MainThread.FRAME_MS);
      float part = (float) passed / durationMs;
      send(start, MotionEvent.ACTION_MOVE, from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part);
    }
    send(start, MotionEvent.ACTION_UP, to.x, to.y);
    // A list flies on after the finger has left.
    if (!from.equals(to.x, to.y)) MainThread.advance(2 * MainThread.ANIMATION_MS);
  }

  public static void inject(MotionEvent event) {
    if (event.getActionMasked() == MotionEvent.ACTION_DOWN) touched = findTarget(event);
    if (touched != null) deliver(touched, event, event.getAction());
  }

  private static void send(long start, int action, float x, float y) {
    MotionEvent event = MotionEvent.obtain(start, SystemClock.uptimeMillis(), action, x, y, 0);
    event.setSource(InputDevice.SOURCE_TOUCHSCREEN);
    inject(event);
  }

  /** A drop-down above the target hears of the touch too, and closes. */
  private static View findTarget(MotionEvent down) {
    for (View window : Windows.all()) {
      boolean isInside = Windows.boundsOf(window).contains((int) down.getX(), (int) down.getY());
      if ((isInside || Windows.isModal(window)) && !Windows.has(window, FLAG_NOT_TOUCHABLE)) return window;
      if (Windows.has(window, FLAG_WATCH_OUTSIDE_TOUCH)) deliver(window, down, MotionEvent.ACTION_OUTSIDE);
    }
    return null;
  }

  private static void deliver(View window, MotionEvent event, int action) {
    if (window.getViewRootImpl() == null) return;
    Rect bounds = Windows.boundsOf(window);
    MotionEvent local = MotionEvent.obtain(event);
    local.setAction(action);
    local.offsetLocation(-bounds.left, -bounds.top);
    window.getViewRootImpl().dispatchInputEvent(local);
    MainThread.advance(0);
  }
}

package fillip.rig;

import android.graphics.Picture;
import android.os.SystemClock;
import android.view.View;
import org.robolectric.util.ReflectionHelpers;

/** Robolectric draws no frames, but drawers, pagers and view animations move on only as they are drawn. */
final class Drawing {
  /** They go by the clock, so a few frames are enough. */
  private static final int INTERVAL_MS = 5 * MainThread.FRAME_MS;

  private static long drawnAt;

  /** Records what has changed, and paints no pixel. */
  static void drawIfDue() {
    long now = SystemClock.uptimeMillis();
    if (Math.abs(now - drawnAt) < INTERVAL_MS) return;
    drawnAt = now;
    for (View window : Windows.all()) {
      if (!window.isDirty() || !window.isLaidOut()) continue;
      ReflectionHelpers.setField(ReflectionHelpers.getField(window, "mAttachInfo"), "mDrawingTime", now);
      var picture = new Picture();
      try {
        window.draw(picture.beginRecording(window.getWidth(), window.getHeight()));
      } catch (RuntimeException | LinkageError needsHardware) {
        // A phone would have drawn this with its GPU, so it is no crash of the app's.
      } finally {
        picture.close();
      }
    }
  }
}

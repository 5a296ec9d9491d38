package fillip.rig;

import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.Color;
import android.graphics.Point;
import android.graphics.Rect;
import android.hardware.display.DisplayManagerGlobal;
import android.view.Display;
import android.view.View;
import java.io.ByteArrayOutputStream;
import java.util.Base64;
import java.util.List;

/** Draws the windows in software, so there are no shadows and nothing is dimmed. */
final class Screenshot {
  /** A PNG in Base64. */
  static String take() {
    var size = new Point();
    DisplayManagerGlobal.getInstance().getRealDisplay(Display.DEFAULT_DISPLAY).getRealSize(size);
    Bitmap screen = Bitmap.createBitmap(size.x, size.y, Bitmap.Config.ARGB_8888);
    var canvas = new Canvas(screen);
    canvas.drawColor(Color.BLACK);
    List<View> windows = Windows.all();
    for (int index = windows.size() - 1; index >= 0; index--) {
      Rect bounds = Windows.boundsOf(windows.get(index));
      int untouched = canvas.save();
      canvas.clipRect(bounds);
      canvas.translate(bounds.left, bounds.top);
      windows.get(index).draw(canvas);
      canvas.restoreToCount(untouched);
    }
    var png = new ByteArrayOutputStream();
    screen.compress(Bitmap.CompressFormat.PNG, 100, png);
    screen.recycle();
    return Base64.getEncoder().encodeToString(png.toByteArray());
  }
}

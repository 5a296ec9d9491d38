package fillip.rig;

import android.os.SystemClock;
import android.view.InputDevice;
import android.view.KeyCharacterMap;
import android.view.KeyEvent;
import android.view.View;

/** Sends key events to the active window, as the input command does. */
public final class Keys {
  /** The name is that of a key code, such as BACK. */
  static void press(String name, boolean withControl) throws ReflectiveOperationException {
    int code = KeyEvent.class.getField("KEYCODE_" + name).getInt(null);
    int meta = withControl ? KeyEvent.META_CTRL_ON | KeyEvent.META_CTRL_LEFT_ON : 0;
    int device = KeyCharacterMap.VIRTUAL_KEYBOARD;
    long now = SystemClock.uptimeMillis();
    for (int action : new int[] {KeyEvent.ACTION_DOWN, KeyEvent.ACTION_UP})
      inject(new KeyEvent(now, now, action, code, 0, meta, device, 0, 0, InputDevice.SOURCE_KEYBOARD));
  }

  /** A character that has no key arrives as text, as it would from a keyboard app. */
  static void type(String text) {
    KeyCharacterMap keyboard = KeyCharacterMap.load(KeyCharacterMap.VIRTUAL_KEYBOARD);
    for (int character : text.codePoints().toArray()) {
      long now = SystemClock.uptimeMillis();
      KeyEvent[] events = keyboard.getEvents(Character.toChars(character));
      if (events == null) inject(new KeyEvent(now, Character.toString(character), KeyCharacterMap.VIRTUAL_KEYBOARD, 0));
      else for (KeyEvent event : events) inject(KeyEvent.changeTimeRepeat(event, now, 0));
    }
  }

  public static void inject(KeyEvent event) {
    View window = Windows.active();
    if (window != null) window.getViewRootImpl().dispatchInputEvent(new KeyEvent(event));
    MainThread.advance(0);
  }
}

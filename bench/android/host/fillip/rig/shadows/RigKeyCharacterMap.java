package fillip.rig.shadows;

import android.view.KeyCharacterMap;
import android.view.KeyEvent;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.shadows.ShadowKeyCharacterMap;

/** Robolectric's table types "a" for Ctrl+A, and gives events for characters that have no key. */
@Implements(KeyCharacterMap.class)
public class RigKeyCharacterMap extends ShadowKeyCharacterMap {
  @Implementation
  protected static char nativeGetCharacter(long map, int keyCode, int meta) {
    return (meta & KeyEvent.META_CTRL_ON) == 0 ? ShadowKeyCharacterMap.nativeGetCharacter(map, keyCode, meta) : 0;
  }

  @Implementation
  protected static KeyEvent[] nativeGetEvents(long map, char[] characters) {
    boolean hasKeys = new String(characters).chars().allMatch(character -> character <= '~');
    return hasKeys ? ShadowKeyCharacterMap.nativeGetEvents(map, characters) : null;
  }
}

package fillip.rig;

import android.text.Hyphenator;
import org.robolectric.nativeruntime.DefaultNativeRuntimeLoader;

/** Loads the graphics library and fonts that install has unpacked. Robolectric would inflate 200 MB at each start. */
public final class UnpackedRuntime extends DefaultNativeRuntimeLoader {
  @Override
  public synchronized void ensureLoaded() {
    if (loaded.getAndSet(true)) return;
    System.setProperty("robolectric.nativeruntime.fontdir", "/runtime/fonts/");
    System.setProperty("icu.data.path", "/runtime/icu/icudt68l.dat");
    System.setProperty("icu.locale.default", "en-US");
    System.setProperty("hyphen.data.dir", "/runtime/hyphen-data");
    System.load("/runtime/native/linux/x86_64/librobolectric-nativeruntime.so");
    Hyphenator.init();
  }
}

package fillip.rig;

import android.app.AppComponentFactory;
import android.app.Application;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.robolectric.shadows.ShadowPackageParser;
import org.robolectric.util.ReflectionHelpers;

/** The app's classes, in a loader of their own. With a new one the app starts afresh in a JVM that is warm. */
public final class AppClasses extends URLClassLoader {
  private static final Path APK = Path.of("/app/app.apk");
  private static final String NAME = "app-";
  private static int made;
  private static volatile AppClasses current;

  /** Robolectric cannot see the manifest's Application class, so it asks for a plain one. */
  public static final AppComponentFactory FACTORY =
      new AppComponentFactory() {
        @Override
        public Application instantiateApplication(ClassLoader loader, String plain)
            throws InstantiationException, IllegalAccessException, ClassNotFoundException {
          String declared = ShadowPackageParser.callParsePackage(APK).applicationInfo.className;
          return super.instantiateApplication(loader, declared == null ? plain : declared);
        }
      };

  private AppClasses() throws IOException {
    // Libraries read files of their own from the APK, such as META-INF/services.
    super(
        NAME + ++made,
        new URL[] {APK.resolveSibling("classes.jar").toUri().toURL(), APK.toUri().toURL()},
        AppClasses.class.getClassLoader());
  }

  public static synchronized ClassLoader loader() {
    try {
      if (current == null) current = new AppClasses();
      return current;
    } catch (IOException cause) {
      throw new UncheckedIOException(cause);
    }
  }

  static <T> Class<? extends T> load(String name, Class<T> type) throws ClassNotFoundException {
    return loader().loadClass(name).asSubclass(type);
  }

  static synchronized void discard() throws IOException, ClassNotFoundException {
    current.close();
    current = null;
    // The framework keeps these by name alone.
    ReflectionHelpers.<Map<?, ?>>getStaticField(Class.forName("android.app.Fragment"), "sClassMap").clear();
    ReflectionHelpers.<Map<?, ?>>getStaticField(Class.forName("android.preference.GenericInflater"), "sConstructorMap")
        .clear();
  }

  /** Whether a thread that an earlier start left behind threw this. */
  static boolean isFromDiscarded(Throwable thrown) {
    return Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
        .limit(10)
        .flatMap(cause -> Arrays.stream(cause.getStackTrace()))
        .map(StackTraceElement::getClassLoaderName)
        .anyMatch(name -> name != null && name.startsWith(NAME) && (current == null || !name.equals(current.getName())));
  }

  /** The app gets its own version of a library that Robolectric or Appium has too. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) return loaded;
      String file = name.replace('.', '/') + ".class";
      URL own = findResource(file);
      if (own == null || getPlatformClassLoader().getResource(file) != null) return super.loadClass(name, resolve);
      try (var stream = own.openStream()) {
        byte[] code = DatePatterns.rewrite(stream.readAllBytes());
        return defineClass(name, code, 0, code.length);
      } catch (IOException cause) {
        throw new ClassNotFoundException(name, cause);
      }
    }
  }
}

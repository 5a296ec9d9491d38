import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jf.dexlib2.DexFileFactory;
import org.jf.dexlib2.iface.ClassDef;
import org.jf.dexlib2.iface.Method;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The classes of an APK as its dex describes them, by their JVM names. */
final class DexClasses {
  private final Map<String, ClassDef> byName = new HashMap<>();
  private final Map<String, List<ClassDef>> byEnclosingClass = new HashMap<>();
  private final Map<String, Boolean> interfaces = new HashMap<>();
  private final ZipFile framework;

  DexClasses(File apk, ZipFile framework) throws IOException {
    this.framework = framework;
    var container = DexFileFactory.loadDexContainer(apk, null);
    for (String dex : container.getDexEntryNames()) {
      if (!dex.matches("classes\\d*\\.dex")) continue;
      for (ClassDef definition : container.getEntry(dex).getDexFile().getClasses()) add(definition);
    }
  }

  /** "Ljava/lang/String;" gives "java/lang/String". */
  static String nameOf(String descriptor) {
    return Type.getType(descriptor).getInternalName();
  }

  ClassDef get(String name) {
    return byName.get(name);
  }

  List<ClassDef> enclosedBy(String name) {
    return byEnclosingClass.getOrDefault(name, List.of());
  }

  boolean isInterface(String name) {
    return interfaces.computeIfAbsent(name, key -> (accessFlags(key) & Opcodes.ACC_INTERFACE) != 0);
  }

  /** R8 removes a constructor that only calls its parent's. ART then finds the parent's, and a JVM has to be told. */
  String declarerOfConstructor(String name, String descriptor) {
    ClassDef definition = byName.get(name);
    // R8 adds empty stand-ins for framework classes that an old Android lacks.
    if (definition == null || name.startsWith("java/") || framework.getEntry(name + ".class") != null) return name;
    for (Method method : definition.getDirectMethods())
      if (method.getName().equals("<init>") && ClassRestorer.descriptorOf(method).equals(descriptor)) return name;
    return declarerOfConstructor(nameOf(definition.getSuperclass()), descriptor);
  }

  private void add(ClassDef definition) {
    if (byName.putIfAbsent(nameOf(definition.getType()), definition) != null) return;
    String outer = new DexAnnotations(definition.getAnnotations()).enclosingClass();
    if (outer != null) byEnclosingClass.computeIfAbsent(outer, key -> new ArrayList<>()).add(definition);
  }

  private int accessFlags(String name) {
    try {
      if (name.startsWith("java/")) return Class.forName(name.replace('/', '.'), false, null).getModifiers();
      ZipEntry entry = framework.getEntry(name + ".class");
      if (entry != null) return new ClassReader(framework.getInputStream(entry)).getAccess();
      return byName.containsKey(name) ? byName.get(name).getAccessFlags() : 0;
    } catch (ClassNotFoundException notInThisJdk) {
      return 0;
    } catch (IOException cause) {
      throw new UncheckedIOException(cause);
    }
  }
}

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;

/** Restore APK BARE.jar FRAMEWORK.jar OUT.jar: makes Enjarify's classes into a jar that an app can run from. */
public final class Restore {
  /** What libraries read through their class loader. */
  private static final Pattern JAVA_RESOURCE =
      Pattern.compile("META-INF/services/.+|.+\\.(properties|kotlin_builtins)");

  public static void main(String[] args) throws IOException {
    try (var apk = new ZipFile(args[0]);
        var bare = new ZipFile(args[1]);
        var framework = new ZipFile(args[2]);
        var out = new ZipOutputStream(new BufferedOutputStream(new FileOutputStream(args[3])))) {
      var classes = new DexClasses(new File(args[0]), framework);
      for (ZipEntry entry : Collections.list(bare.entries())) {
        var writer = new ClassWriter(0);
        new ClassReader(bare.getInputStream(entry)).accept(new ClassRestorer(writer, classes), 0);
        out.putNextEntry(new ZipEntry(entry.getName()));
        out.write(writer.toByteArray());
      }
      for (ZipEntry entry : Collections.list(apk.entries())) {
        if (!JAVA_RESOURCE.matcher(entry.getName()).matches()) continue;
        out.putNextEntry(new ZipEntry(entry.getName()));
        apk.getInputStream(entry).transferTo(out);
      }
    }
  }
}

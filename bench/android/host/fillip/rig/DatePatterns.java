package fillip.rig;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Android's SimpleDateFormat has pattern letters that the JDK's refuses, so the app's patterns pass through here. */
public final class DatePatterns {
  private static final String FORMAT = "java/text/SimpleDateFormat";
  private static final Pattern QUOTED_OR_LETTER = Pattern.compile("'[^']*'|[cbB]");

  /** A weekday that stands alone becomes a weekday, and a period of the day becomes AM or PM. */
  public static String forJdk(String pattern) {
    return QUOTED_OR_LETTER
        .matcher(pattern)
        .replaceAll(
            found ->
                switch (found.group()) {
                  case "c" -> "E";
                  case "b", "B" -> "a";
                  default -> Matcher.quoteReplacement(found.group());
                });
  }

  static byte[] rewrite(byte[] code) {
    if (!new String(code, ISO_8859_1).contains(FORMAT)) return code;
    var writer = new ClassWriter(0);
    var visitor =
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] thrown) {
            return new Calls(super.visitMethod(access, name, type, signature, thrown));
          }
        };
    new ClassReader(code).accept(visitor, 0);
    return writer.toByteArray();
  }

  private static final class Calls extends MethodVisitor {
    Calls(MethodVisitor target) {
      super(Opcodes.ASM9, target);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String type, boolean isInterface) {
      if (owner.equals(FORMAT) && name.matches("<init>|applyPattern") && type.startsWith("(Ljava/lang/String;")) {
        boolean isUnderAnother = !type.equals("(Ljava/lang/String;)V");
        if (isUnderAnother) visitInsn(Opcodes.SWAP);
        super.visitMethodInsn(
            Opcodes.INVOKESTATIC, "fillip/rig/DatePatterns", "forJdk", "(Ljava/lang/String;)Ljava/lang/String;", false);
        if (isUnderAnother) visitInsn(Opcodes.SWAP);
      }
      super.visitMethodInsn(opcode, owner, name, type, isInterface);
    }
  }
}

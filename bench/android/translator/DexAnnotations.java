import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jf.dexlib2.AnnotationVisibility;
import org.jf.dexlib2.iface.Annotation;
import org.jf.dexlib2.iface.AnnotationElement;
import org.jf.dexlib2.iface.value.*;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.Type;

/** The annotations of a class or member. Dex also keeps generics and nesting in them, under dalvik.annotation. */
record DexAnnotations(Set<? extends Annotation> all) {
  /** Null when there is none. */
  EncodedValue system(String annotationName, String elementName) {
    for (Annotation annotation : all) {
      if (!annotation.getType().equals("Ldalvik/annotation/" + annotationName + ";")) continue;
      for (AnnotationElement element : annotation.getElements())
        if (element.getName().equals(elementName)) return element.getValue();
    }
    return null;
  }

  String signature() {
    if (!(system("Signature", "value") instanceof ArrayEncodedValue parts)) return null;
    return parts.getValue().stream().map(part -> ((StringEncodedValue) part).getValue()).collect(Collectors.joining());
  }

  String enclosingClass() {
    if (!(system("EnclosingClass", "value") instanceof TypeEncodedValue type)) return null;
    return DexClasses.nameOf(type.getValue());
  }

  /** Null for an anonymous class. */
  String innerName() {
    return system("InnerClass", "name") instanceof StringEncodedValue name ? name.getValue() : null;
  }

  /** Writes those that reflection can see, each to the visitor that is opened for its type. */
  void copyTo(Function<String, AnnotationVisitor> open) {
    for (Annotation annotation : all)
      if (annotation.getVisibility() == AnnotationVisibility.RUNTIME)
        write(open.apply(annotation.getType()), annotation.getElements());
  }

  static void write(AnnotationVisitor target, String name, EncodedValue value) {
    if (value instanceof ArrayEncodedValue array) {
      AnnotationVisitor items = target.visitArray(name);
      for (EncodedValue item : array.getValue()) write(items, null, item);
      items.visitEnd();
    } else if (value instanceof AnnotationEncodedValue nested) {
      write(target.visitAnnotation(name, nested.getType()), nested.getElements());
    } else if (value instanceof EnumEncodedValue constant) {
      target.visitEnum(name, constant.getValue().getType(), constant.getValue().getName());
    } else if (plain(value) != null) {
      target.visit(name, plain(value));
    }
  }

  private static void write(AnnotationVisitor target, Set<? extends AnnotationElement> elements) {
    for (AnnotationElement element : elements) write(target, element.getName(), element.getValue());
    target.visitEnd();
  }

  private static Object plain(EncodedValue value) {
    if (value instanceof TypeEncodedValue type) return Type.getType(type.getValue());
    if (value instanceof StringEncodedValue text) return text.getValue();
    if (value instanceof BooleanEncodedValue flag) return flag.getValue();
    if (value instanceof CharEncodedValue character) return character.getValue();
    if (value instanceof ByteEncodedValue number) return number.getValue();
    if (value instanceof ShortEncodedValue number) return number.getValue();
    if (value instanceof IntEncodedValue number) return number.getValue();
    if (value instanceof LongEncodedValue number) return number.getValue();
    if (value instanceof FloatEncodedValue number) return number.getValue();
    if (value instanceof DoubleEncodedValue number) return number.getValue();
    return null;
  }
}

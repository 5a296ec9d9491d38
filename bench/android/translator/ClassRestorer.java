import java.util.HashMap;
import java.util.Map;
import org.jf.dexlib2.iface.AnnotationElement;
import org.jf.dexlib2.iface.ClassDef;
import org.jf.dexlib2.iface.Field;
import org.jf.dexlib2.iface.Method;
import org.jf.dexlib2.iface.reference.MethodReference;
import org.jf.dexlib2.iface.value.AnnotationEncodedValue;
import org.jf.dexlib2.iface.value.IntEncodedValue;
import org.jf.dexlib2.iface.value.MethodEncodedValue;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Puts back into one class what Enjarify drops: annotations, generics, nesting, and which calls go to interfaces. */
final class ClassRestorer extends ClassVisitor {
  private final DexClasses classes;
  private final Map<String, Field> fields = new HashMap<>();
  private final Map<String, Method> methods = new HashMap<>();
  private DexAnnotations ofClass;

  ClassRestorer(ClassVisitor target, DexClasses classes) {
    super(Opcodes.ASM9, target);
    this.classes = classes;
  }

  @Override
  public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
    ClassDef definition = classes.get(name);
    ofClass = new DexAnnotations(definition.getAnnotations());
    for (Field field : definition.getFields()) fields.put(field.getName() + field.getType(), field);
    for (Method method : definition.getMethods()) methods.put(method.getName() + descriptorOf(method), method);

    // Interfaces have had code since Java 8.
    super.visit(Opcodes.V1_8, access, name, ofClass.signature(), parent, interfaces);
    super.visitSource(definition.getSourceFile(), null);
    declareEnclosure();
    ofClass.copyTo(type -> super.visitAnnotation(type, true));
    declareInner(definition);
    classes.enclosedBy(name).forEach(this::declareInner);
  }

  @Override
  public FieldVisitor visitField(int access, String name, String descriptor, String signature, Object value) {
    var annotations = new DexAnnotations(fields.get(name + descriptor).getAnnotations());
    FieldVisitor target = super.visitField(access, name, descriptor, annotations.signature(), value);
    annotations.copyTo(type -> target.visitAnnotation(type, true));
    return target;
  }

  @Override
  public MethodVisitor visitMethod(int access, String name, String descriptor, String signature, String[] thrown) {
    Method method = methods.get(name + descriptor);
    var annotations = new DexAnnotations(method.getAnnotations());
    MethodVisitor target = super.visitMethod(access, name, descriptor, annotations.signature(), thrown);
    annotations.copyTo(type -> target.visitAnnotation(type, true));
    var parameters = method.getParameters();
    for (int index = 0; index < parameters.size(); index++) {
      int place = index;
      new DexAnnotations(parameters.get(place).getAnnotations())
          .copyTo(type -> target.visitParameterAnnotation(place, type, true));
    }
    declareDefault(name, target);
    return new MethodVisitor(api, target) {
      @Override
      public void visitMethodInsn(int opcode, String owner, String called, String type, boolean isInterface) {
        boolean canBeEither = opcode == Opcodes.INVOKESTATIC || opcode == Opcodes.INVOKESPECIAL;
        String declarer = called.equals("<init>") ? classes.declarerOfConstructor(owner, type) : owner;
        super.visitMethodInsn(opcode, declarer, called, type, canBeEither ? classes.isInterface(owner) : isInterface);
      }
    };
  }

  /** Where a local or anonymous class was declared. */
  private void declareEnclosure() {
    if (ofClass.system("EnclosingMethod", "value") instanceof MethodEncodedValue value) {
      MethodReference method = value.getValue();
      super.visitOuterClass(DexClasses.nameOf(method.getDefiningClass()), method.getName(), descriptorOf(method));
    } else if (ofClass.innerName() == null && ofClass.enclosingClass() != null) {
      super.visitOuterClass(ofClass.enclosingClass(), null, null);
    }
  }

  private void declareInner(ClassDef inner) {
    var annotations = new DexAnnotations(inner.getAnnotations());
    if (!(annotations.system("InnerClass", "accessFlags") instanceof IntEncodedValue flags)) return;
    String outer = annotations.innerName() == null ? null : annotations.enclosingClass();
    super.visitInnerClass(DexClasses.nameOf(inner.getType()), outer, annotations.innerName(), flags.getValue());
  }

  /** An annotation type keeps the defaults of all its elements together. */
  private void declareDefault(String elementName, MethodVisitor target) {
    if (!(ofClass.system("AnnotationDefault", "value") instanceof AnnotationEncodedValue defaults)) return;
    for (AnnotationElement element : defaults.getElements()) {
      if (!element.getName().equals(elementName)) continue;
      AnnotationVisitor value = target.visitAnnotationDefault();
      DexAnnotations.write(value, null, element.getValue());
      value.visitEnd();
    }
  }

  static String descriptorOf(MethodReference method) {
    return "(" + String.join("", method.getParameterTypes()) + ")" + method.getReturnType();
  }
}

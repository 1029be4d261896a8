package whowins.compile.expr;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.LimitExceededException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import whowins.base.Span;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.analysis.ConstantFolding;

/** Builds one method: its instructions, its JVM locals, and the storage of each variable. */
public final class MethodBuilder implements ConstantFolding.Environment {

    final ClassBuilder owner;
    public final MethodVisitor out;
    private final String methodName;
    private final Class<? extends GeneratedCode> base;
    private final Map<Variable, VariableStorage> scope = new LinkedHashMap<>();
    private int nextLocal;

    MethodBuilder(
            ClassBuilder owner,
            Class<? extends GeneratedCode> base,
            MethodVisitor out,
            String name,
            String descriptor) {
        methodName = name;
        this.owner = owner;
        this.base = base;
        this.out = out;
        nextLocal = org.objectweb.asm.Type.getArgumentsAndReturnSizes(descriptor) >> 2;
        out.visitCode();
    }

    public VariableStorage storage(Variable variable) {
        return Objects.requireNonNull(storageIfAny(variable), variable.name());
    }

    @Override
    public @Nullable Object valueOf(Variable variable) {
        return storageIfAny(variable) instanceof VariableStorage.Constant constant ? constant.value() : null;
    }

    /** Null for a local whose declaration has not been emitted yet. */
    private @Nullable VariableStorage storageIfAny(Variable variable) {
        VariableStorage local = scope.get(variable);
        return local != null ? local : owner.shared(variable);
    }

    /** The variables that live in this method's locals. */
    public Map<Variable, VariableStorage> scope() {
        return scope;
    }

    /** Pops a value into a new local, which becomes the variable. */
    public void define(Variable variable) {
        scope.put(variable, new VariableStorage.Local(save(variable.type())));
    }

    /** Pops a value into a new local, and returns its slot. */
    public int save(Type type) {
        int slot = nextLocal;
        nextLocal += type.isScalar() ? 2 : 1;
        store(type, slot);
        return slot;
    }

    int saveInt() {
        out.visitVarInsn(Opcodes.ISTORE, nextLocal);
        return nextLocal++;
    }

    public void store(Type type, int slot) {
        out.visitVarInsn(type.isScalar() ? Opcodes.LSTORE : Opcodes.ASTORE, slot);
    }

    public void load(Type type, int slot) {
        out.visitVarInsn(type.isScalar() ? Opcodes.LLOAD : Opcodes.ALOAD, slot);
    }

    public void loadLong(int slot) {
        out.visitVarInsn(Opcodes.LLOAD, slot);
    }

    public void loadInt(int slot) {
        out.visitVarInsn(Opcodes.ILOAD, slot);
    }

    public void loadObject(int slot) {
        out.visitVarInsn(Opcodes.ALOAD, slot);
    }

    public void self() {
        loadObject(0);
    }

    public void op(int opcode) {
        out.visitInsn(opcode);
    }

    public void push(long value) {
        if (value == 0 || value == 1) {
            op(Opcodes.LCONST_0 + (int) value);
        } else {
            out.visitLdcInsn(value);
        }
    }

    public void pushInt(int value) {
        if (value >= -1 && value <= 5) {
            op(Opcodes.ICONST_0 + value);
        } else if (value == (byte) value) {
            out.visitIntInsn(Opcodes.BIPUSH, value);
        } else {
            out.visitLdcInsn(value);
        }
    }

    public void pushSite(Span span) {
        pushInt(owner.site(span));
    }

    void pushValue(Object value, Type type) {
        if (type.isScalar()) {
            push((Long) value);
        } else {
            pushStatic(value, JvmNames.descriptor(type));
        }
    }

    /** Pushes an object of the compiler's own, such as a type or a codec. */
    public void pushObject(Object value, Class<?> as) {
        pushStatic(value, JvmNames.descriptor(as));
    }

    /** Pushes a new array whose elements {@code element} pushes: longs when it is flat, and otherwise objects. */
    public void pushArray(boolean flat, int length, IntConsumer element) {
        pushInt(length);
        newArray(flat);
        for (int i = 0; i < length; i++) {
            op(Opcodes.DUP);
            pushInt(i);
            element.accept(i);
            op(flat ? Opcodes.LASTORE : Opcodes.AASTORE);
        }
    }

    void newArray(boolean flat) {
        if (flat) {
            out.visitIntInsn(Opcodes.NEWARRAY, Opcodes.T_LONG);
        } else {
            out.visitTypeInsn(Opcodes.ANEWARRAY, "java/lang/Object");
        }
    }

    /** Takes a list or tuple and an int index that is known to be valid, and pushes the element. */
    public void arrayElement(Type container, Type element) {
        op(container.isFlat() ? Opcodes.LALOAD : Opcodes.AALOAD);
        if (!container.isFlat()) {
            unbox(element);
        }
    }

    public void box(Type type) {
        if (type.isScalar()) {
            out.visitMethodInsn(Opcodes.INVOKESTATIC, "java/lang/Long", "valueOf", "(J)Ljava/lang/Long;", false);
        }
    }

    /** Turns an {@code Object} into a value of this type. */
    public void unbox(Type type) {
        if (type.isScalar()) {
            cast("Ljava/lang/Long;");
            out.visitMethodInsn(Opcodes.INVOKEVIRTUAL, "java/lang/Long", "longValue", "()J", false);
        } else {
            cast(JvmNames.descriptor(type));
        }
    }

    void cast(String descriptor) {
        out.visitTypeInsn(
                Opcodes.CHECKCAST, org.objectweb.asm.Type.getType(descriptor).getInternalName());
    }

    /**
     * Calls a method whose arguments are on the stack. A trailing {@link whowins.base.StepCounter} is supplied here: it
     * is the generated object itself.
     */
    public void call(Class<?> type, String name) {
        JvmNames.Callee callee = JvmNames.method(type, name);
        if (callee.isCharged()) {
            self();
        }
        out.visitMethodInsn(callee.opcode(), JvmNames.name(type), name, callee.descriptor(), type.isInterface());
    }

    /** The same for a method that can fail, whose last argument is the site to blame. */
    public void call(Class<?> type, String name, Span site) {
        pushSite(site);
        call(type, name);
    }

    /** Calls a method of the base class; {@link #self} goes before the arguments. */
    public void callBase(String name) {
        call(base, name);
    }

    public void callOwn(String name, String descriptor) {
        out.visitMethodInsn(Opcodes.INVOKESPECIAL, ClassBuilder.NAME, name, descriptor, false);
    }

    public void pushField(String name, String descriptor) {
        self();
        out.visitFieldInsn(Opcodes.GETFIELD, ClassBuilder.NAME, name, descriptor);
    }

    public void jump(int opcode, Label target) {
        out.visitJumpInsn(opcode, target);
    }

    /** Compares two long locals, and jumps as {@code opcode} would on their difference. */
    public void jumpOnLongs(int left, int opcode, int right, Label target) {
        loadLong(left);
        loadLong(right);
        op(Opcodes.LCMP);
        jump(opcode, target);
    }

    public void mark(Label label) {
        out.visitLabel(label);
    }

    /** Switches on the int on the stack to one of {@code count} branches, each of which must return; else goes on. */
    public void dispatch(int count, IntConsumer branch) {
        if (count == 0) {
            op(Opcodes.POP);
            return;
        }
        Label otherwise = new Label();
        Label[] branches = new Label[count];
        Arrays.setAll(branches, i -> new Label());
        out.visitTableSwitchInsn(0, count - 1, otherwise, branches);
        for (int i = 0; i < count; i++) {
            mark(branches[i]);
            branch.accept(i);
        }
        mark(otherwise);
    }

    static int returning(Type type) {
        return type.isScalar() ? Opcodes.LRETURN : Opcodes.ARETURN;
    }

    /** Ends the method with this instruction. */
    public void end(int opcode) {
        op(opcode);
        try {
            out.visitMaxs(0, 0);
        } catch (LimitExceededException large) {
            throw owner.tooLarge(methodName);
        }
        out.visitEnd();
    }

    private void pushStatic(Object value, String descriptor) {
        out.visitFieldInsn(Opcodes.GETSTATIC, ClassBuilder.NAME, owner.constant(value, descriptor), descriptor);
    }
}

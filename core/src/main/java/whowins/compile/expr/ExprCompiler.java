package whowins.compile.expr;

import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import whowins.compile.runtime.BagOps;
import whowins.compile.runtime.IntOps;
import whowins.compile.runtime.ListOps;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;

/** Code that leaves an expression's value on the stack. */
public final class ExprCompiler {
    private ExprCompiler() {}

    public static void push(MethodBuilder code, Expr expr) {
        Object known = ConstantFolding.value(code, expr);
        if (known != null) {
            code.pushValue(known, expr.type());
            return;
        }
        TraceCompiler.value(code, expr);
        if (PackedListCompiler.codec(code, expr) != null) {
            PackedListCompiler.pushValue(code, expr);
        } else if (expr instanceof Expr.Read read) {
            read(code, read.variable());
        } else if (expr instanceof Expr.Mover mover) {
            read(code, MethodBuilder.MOVER);
            if (mover.other()) {
                code.push(1);
                code.op(Opcodes.LXOR);
            }
        } else if (expr instanceof Expr.Compose compose) {
            pushAll(code, compose.elements(), compose.type().isFlat());
        } else if (expr instanceof Expr.Format format) {
            code.self();
            pushAll(code, format.pieces(), false);
            code.pushObject(format.pieces().stream().map(Expr::type).toList(), List.class);
            code.callBase("format");
            BuiltinCompiler.charge(code);
        } else if (expr instanceof Expr.Range range) {
            push(code, range.low());
            push(code, range.high());
            code.call(ListOps.class, "range");
            BuiltinCompiler.charge(code);
        } else if (expr instanceof Expr.Index index) {
            index(code, index);
        } else if (expr instanceof Expr.Slice slice) {
            pushSliceArguments(code, slice);
            code.pushSite(slice.span());
            code.call(ListOps.class, "slice");
            code.unbox(slice.type());
            BuiltinCompiler.charge(code);
        } else if (expr instanceof Expr.Arithmetic arithmetic) {
            arithmetic(code, arithmetic);
        } else if (expr instanceof Expr.Conditional choice) {
            choose(code, choice.condition(), () -> push(code, choice.then()), () -> push(code, choice.otherwise()));
        } else if (expr instanceof Expr.Let let) {
            bind(code, let.pattern(), let.value());
            push(code, let.body());
        } else if (expr instanceof Expr.Comprehension comprehension) {
            ComprehensionCompiler.push(code, comprehension);
        } else if (expr instanceof Expr.Call call) {
            MethodOutliner.call(code, call);
        } else if (expr instanceof Expr.Library library) {
            BuiltinCompiler.push(code, library);
        } else if (expr instanceof Expr.Ask ask) {
            code.self();
            code.pushObject(ask, Expr.Ask.class);
            pushAll(code, ask.values(), false);
            code.callBase("ask");
            code.unbox(ask.type());
        } else if (expr instanceof Expr.Probe probe) {
            code.pushObject(probe.observer(), Expr.Observer.class);
            pushAll(code, probe.operands(), false);
            code.call(Expr.Observer.class, "observe");
            code.unbox(probe.type());
        } else {
            choose(code, expr, () -> code.push(1), () -> code.push(0));
        }
    }

    /** Pushes a value that is fit to be compared: every bag in it is in order, even in the middle of a move. */
    public static void pushSettled(MethodBuilder code, Expr expr) {
        push(code, expr);
        settle(code, expr.type());
    }

    /** Puts every bag in the value on the stack in order. */
    public static void settle(MethodBuilder code, Type type) {
        if (type instanceof Type.BagOf && type.isFlat()) {
            code.call(BagOps.class, "sortedFlat");
        } else if (holdsBag(type)) {
            code.pushObject(type, Type.class);
            code.call(BagOps.class, "settled");
            code.unbox(type);
        }
    }

    public static boolean holdsBag(Type type) {
        if (type instanceof Type.TupleOf tuple) {
            return tuple.elements().stream().anyMatch(ExprCompiler::holdsBag);
        }
        return type instanceof Type.BagOf || (type instanceof Type.ListOf list && holdsBag(list.element()));
    }

    public static void read(MethodBuilder code, Variable variable) {
        Type type = variable.type();
        VariableStorage storage = code.storage(variable);
        if (storage instanceof VariableStorage.Local local) {
            code.load(type, local.slot());
        } else if (storage instanceof VariableStorage.Field field) {
            code.pushField(field.name(), JvmNames.descriptor(type));
        } else if (storage instanceof VariableStorage.Constant constant) {
            code.pushValue(constant.value(), type);
        } else {
            code.pushField("slots", JvmNames.NESTED);
            code.pushInt(variable.slot());
            code.op(Opcodes.AALOAD);
            code.unbox(type);
        }
    }

    /** Binds a pattern to an expression's value, without making a tuple only to take it apart. */
    public static void bind(MethodBuilder code, Pattern pattern, Expr value) {
        if (pattern instanceof Pattern.Tuple tuple && value instanceof Expr.Compose compose) {
            for (int i = 0; i < tuple.elements().size(); i++) {
                bind(code, tuple.elements().get(i), compose.elements().get(i));
            }
        } else {
            push(code, value);
            bindTop(code, pattern, value.type());
        }
    }

    /** Binds a pattern to the value on the stack. */
    static void bindTop(MethodBuilder code, Pattern pattern, Type type) {
        if (pattern instanceof Pattern.Name name) {
            code.define(name.variable());
            return;
        }
        List<Pattern> elements = ((Pattern.Tuple) pattern).elements();
        int tuple = code.save(type);
        for (int i = 0; i < elements.size(); i++) {
            code.loadObject(tuple);
            code.pushInt(i);
            code.arrayElement(type, type.at(i));
            bindTop(code, elements.get(i), type.at(i));
        }
    }

    /** Pushes the list, and the first and last index. */
    public static void pushSliceArguments(MethodBuilder code, Expr.Slice slice) {
        TraceCompiler.slice(code, slice);
        push(code, slice.target());
        code.op(Opcodes.DUP);
        int list = code.save(slice.target().type());
        if (slice.from() == null) {
            code.push(0);
        } else {
            push(code, slice.from());
        }
        if (slice.to() == null) {
            code.loadObject(list);
            code.op(Opcodes.ARRAYLENGTH);
            code.op(Opcodes.I2L);
            code.push(1);
            code.op(Opcodes.LSUB);
        } else {
            push(code, slice.to());
        }
    }

    public static void choose(MethodBuilder code, Expr condition, Runnable then, Runnable otherwise) {
        Label no = new Label();
        Label done = new Label();
        ConditionCompiler.jumpIf(code, condition, false, no);
        then.run();
        code.jump(Opcodes.GOTO, done);
        code.mark(no);
        otherwise.run();
        code.mark(done);
    }

    private static void pushAll(MethodBuilder code, List<Expr> elements, boolean flat) {
        code.pushArray(flat, elements.size(), i -> {
            push(code, elements.get(i));
            if (!flat) {
                code.box(elements.get(i).type());
            }
        });
    }

    private static void index(MethodBuilder code, Expr.Index index) {
        boolean flat = index.target().type().isFlat();
        push(code, index.target());
        push(code, index.index());
        code.pushSite(index.span());
        code.call(ListOps.class, flat ? "flatAt" : "nestedAt");
        if (!flat) {
            code.unbox(index.type());
        }
    }

    private static void arithmetic(MethodBuilder code, Expr.Arithmetic expr) {
        push(code, expr.left());
        push(code, expr.right());
        TraceCompiler.arithmetic(code, expr.operator());
        switch (expr.operator()) {
            case AND -> code.op(Opcodes.LAND);
            case OR -> code.op(Opcodes.LOR);
            case XOR -> code.op(Opcodes.LXOR);
            case ADD -> checked(code, expr, "add");
            case SUBTRACT -> checked(code, expr, "subtract");
            case MULTIPLY -> checked(code, expr, "multiply");
            case DIVIDE -> checked(code, expr, "divide");
            case REMAINDER -> checked(code, expr, "remainder");
            case POWER -> checked(code, expr, "power");
            case SHIFT_LEFT -> checked(code, expr, "shiftLeft");
            case SHIFT_RIGHT -> checked(code, expr, "shiftRight");
        }
    }

    private static void checked(MethodBuilder code, Expr expr, String method) {
        code.pushSite(expr.span());
        code.call(IntOps.class, method);
    }
}

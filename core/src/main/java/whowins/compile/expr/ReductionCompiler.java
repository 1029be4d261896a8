package whowins.compile.expr;

import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import whowins.base.Span;
import whowins.compile.runtime.IntOps;
import whowins.compile.runtime.NumberTheory;
import whowins.compile.runtime.RuleFault;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;

/** Emits folds such as {@code sum} and {@code any}, fused with their generator so that no list is allocated. */
final class ReductionCompiler {
    /** Written values up to this many are folded without a loop. */
    private static final int FEW = 16;

    private ReductionCompiler() {}

    /** For LEN, SUM, XOR, GCD, LCM, MIN, MAX, ALL and ANY. */
    static void push(MethodBuilder caller, Builtin fold, Expr source, Span span) {
        boolean decidesEarly = fold == Builtin.ALL || fold == Builtin.ANY;
        if (source instanceof Expr.Compose values
                && !decidesEarly
                && !values.elements().isEmpty()
                && values.elements().size() <= FEW) {
            caller.push(start(fold));
            for (Expr value : values.elements()) {
                ExprCompiler.push(caller, value);
                combine(caller, fold, span);
            }
            return;
        }
        Expr.Comprehension each = eachOf(source);
        MethodOutliner.outline(caller, each, Type.INT, code -> {
            if (decidesEarly) {
                search(code, each, fold == Builtin.ANY);
            } else {
                accumulate(code, each, fold, span);
            }
        });
    }

    /** {@code count(xs, x)} of scalars. */
    static void pushCount(MethodBuilder code, Expr source, Expr wanted) {
        Span span = wanted.span();
        Variable kept = Variable.local("wanted", wanted.type(), span);
        ExprCompiler.bind(code, new Pattern.Name(kept), wanted);
        Expr.Comprehension each = eachOf(source);
        List<Expr> operands = List.of(each.element(), kept.read());
        Expr matches = new Expr.Compare(operands, List.of(Expr.Relation.EQUAL), Type.BOOL, span);
        push(
                code,
                Builtin.SUM,
                new Expr.Comprehension(each.clauses(), matches, new Type.ListOf(Type.BOOL), span),
                span);
    }

    /** See {@link Primitive#FIRST}. */
    static void pushFirst(MethodBuilder caller, Expr.Intrinsic call) {
        Expr.Comprehension each = (Expr.Comprehension) call.arguments().get(0);
        MethodOutliner.outline(caller, call, Type.INT, code -> {
            Label found = new Label();
            code.push(0);
            int first = code.save(Type.INT);
            LoopCompiler.nest(code, each.clauses(), () -> {
                ExprCompiler.push(code, each.element());
                code.store(Type.INT, first);
                code.jump(Opcodes.GOTO, found);
            });
            ExprCompiler.push(code, call.arguments().get(1));
            code.store(Type.INT, first);
            code.mark(found);
            code.loadLong(first);
        });
    }

    private static Expr.Comprehension eachOf(Expr list) {
        if (list instanceof Expr.Comprehension written) {
            return written;
        }
        Variable element = Variable.local("element", list.type().at(0), list.span());
        List<Clause> loop = List.of(new Clause.For(new Pattern.Name(element), list));
        return new Expr.Comprehension(loop, element.read(), list.type(), list.span());
    }

    private static void search(MethodBuilder code, Expr.Comprehension each, boolean decisive) {
        Label found = new Label();
        LoopCompiler.nest(code, each.clauses(), () -> ConditionCompiler.jumpIf(code, each.element(), decisive, found));
        code.push(decisive ? 0 : 1);
        code.op(Opcodes.LRETURN);
        code.mark(found);
        code.push(decisive ? 1 : 0);
    }

    private static void accumulate(MethodBuilder code, Expr.Comprehension each, Builtin fold, Span span) {
        code.push(start(fold));
        int total = code.save(Type.INT);
        code.pushInt(0);
        int met = code.saveInt();
        boolean needsOne = fold == Builtin.MIN || fold == Builtin.MAX;
        LoopCompiler.nest(code, each.clauses(), () -> {
            code.loadLong(total);
            ExprCompiler.push(code, each.element());
            if (fold == Builtin.LEN) {
                code.op(each.element().type().isScalar() ? Opcodes.POP2 : Opcodes.POP);
                code.push(1);
            }
            combine(code, fold, span);
            code.store(Type.INT, total);
            if (needsOne) {
                code.pushInt(1);
                code.out.visitVarInsn(Opcodes.ISTORE, met);
            }
        });
        if (needsOne) {
            Label some = new Label();
            code.loadInt(met);
            code.jump(Opcodes.IFNE, some);
            code.out.visitLdcInsn(fold == Builtin.MIN ? "min" : "max");
            code.call(RuleFault.class, "ofNothing", span);
            code.op(Opcodes.ATHROW);
            code.mark(some);
        }
        code.loadLong(total);
    }

    private static long start(Builtin fold) {
        return fold == Builtin.MIN
                ? Long.MAX_VALUE
                : fold == Builtin.MAX ? Long.MIN_VALUE : fold == Builtin.LCM ? 1 : 0;
    }

    private static void combine(MethodBuilder code, Builtin fold, Span span) {
        switch (fold) {
            case LEN -> code.op(Opcodes.LADD);
            case XOR -> code.op(Opcodes.LXOR);
            case MIN -> code.call(IntOps.class, "min");
            case MAX -> code.call(IntOps.class, "max");
            case GCD -> code.call(GeneratedCode.class, "gcd");
            case LCM -> code.call(NumberTheory.class, "lcm", span);
            default -> code.call(IntOps.class, "add", span);
        }
    }
}

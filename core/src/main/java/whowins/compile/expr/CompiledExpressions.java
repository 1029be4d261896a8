package whowins.compile.expr;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.compile.runtime.RuleFault;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;
import whowins.passes.lookups.LoopTables;

/** Expressions that are evaluated outside play, compiled into one class. Thread-safe. */
public final class CompiledExpressions {
    /** Where an expression's answers come from. */
    @FunctionalInterface
    public interface Answers {
        Object answer(Expr.Ask question, Object[] replacements);
    }

    /**
     * What an expression may read.
     *
     * @param mover the value of {@code me}
     */
    public record Scope(Case theCase, long mover, @Nullable Answers answers, Meter meter) {}

    private static final long TICKS_PER_RUN = 50;

    private final IdentityHashMap<Expr, Integer> indices = new IdentityHashMap<>();
    /** The quicker forms of some expressions. Where one fails, the original says whether that is an error. */
    private final IdentityHashMap<Expr, Expr> withTables = new IdentityHashMap<>();

    private final GeneratedExpressions prototype;

    public CompiledExpressions(Rules rules, List<Expr> expressions) {
        List<Expr> computed = new ArrayList<>();
        for (Expr expr : expressions) {
            Expr quicker = LoopTables.mayGain(expr) ? LoopTables.of(expr, rules) : null;
            if (quicker != null) {
                withTables.put(expr, quicker);
                computed.add(quicker);
            }
            if (!(expr instanceof Expr.Literal)) {
                computed.add(expr);
            }
        }
        ClassBuilder builder = new ClassBuilder(rules, GeneratedExpressions.class);
        Uses.of(computed).globals().forEach(variable -> builder.share(variable, new VariableStorage.Global()));
        builder.share(Variable.MOVER, new VariableStorage.Field("mover"));
        prototype = (GeneratedExpressions) builder.define(() -> writeMethods(builder, computed));
    }

    private void writeMethods(ClassBuilder builder, List<Expr> computed) {
        MethodBuilder setter = builder.override("setMover");
        setter.self();
        setter.loadLong(1);
        setter.out.visitFieldInsn(Opcodes.PUTFIELD, ClassBuilder.NAME, "mover", JvmNames.LONG);
        setter.end(Opcodes.RETURN);

        MethodBuilder code = builder.override("evaluate");
        code.loadInt(1);
        code.dispatch(computed.size(), i -> {
            Expr expr = computed.get(i);
            indices.put(expr, i);
            MethodOutliner.outline(code, expr, expr.type(), inner -> ExprCompiler.push(inner, expr));
            code.box(expr.type());
            code.op(Opcodes.ARETURN);
        });
        code.op(Opcodes.ACONST_NULL);
        code.end(Opcodes.ARETURN);
    }

    /** Evaluates expressions that name no answer and no mover. */
    public Evaluator evaluator(Meter meter) {
        return (expr, theCase) -> evaluate(expr, new Scope(theCase, 0, null, meter));
    }

    /** Throws {@link Mistake} on overflow, an index out of range and the like */
    public Object evaluate(Expr expr, Scope scope) {
        return evaluate(expr, scope, mistake -> mistake);
    }

    /** Throws what {@code failure} makes when the expression itself fails; an answer's failure goes through as it is */
    public Object evaluate(Expr expr, Scope scope, Function<Mistake, RuntimeException> failure) {
        if (expr instanceof Expr.Literal literal) {
            return literal.value();
        }
        Expr quicker = withTables.isEmpty() ? null : withTables.get(expr);
        if (quicker != null) {
            try {
                return run(quicker, scope, mistake -> new TableFailed());
            } catch (TableFailed failed) {
                return run(expr, scope, failure);
            }
        }
        return run(expr, scope, failure);
    }

    private static final class TableFailed extends RuntimeException {
        private static final long serialVersionUID = 1L;

        TableFailed() {
            super(null, null, false, false);
        }
    }

    private Object run(Expr expr, Scope scope, Function<Mistake, RuntimeException> failure) {
        GeneratedExpressions run = (GeneratedExpressions) prototype.copy();
        run.slots = scope.theCase().slots();
        run.answers = scope.answers();
        run.chargeTo(scope.meter());
        run.setMover(scope.mover());
        try {
            Object value = run.evaluate(Objects.requireNonNull(indices.get(expr)));
            run.settle(TICKS_PER_RUN);
            return value;
        } catch (RuleFault fault) {
            throw failure.apply(run.mistake(fault));
        } catch (StackOverflowError full) {
            throw failure.apply(run.mistake(run.fault(full)));
        }
    }
}

package whowins.formula;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.base.Ticks;
import whowins.compile.expr.CompiledExpressions;
import whowins.engine.game.Query;
import whowins.formula.learn.Example;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.lang.types.TypeChecker;

/** A formula's text, compiled as any claim is, so that what is tested and used is exactly what is printed. */
public final class CompiledFormula {
    private static final long TICKS_PER_FAILURE = 10 * Ticks.THOUSAND;

    private final FormulaContext context;
    private final Expr expr;
    private final IdentityHashMap<Expr, Query> compiled = new IdentityHashMap<>();

    /** @param extra names for the text beside the rules' own */
    public CompiledFormula(FormulaContext context, String text, List<Variable> extra) {
        this.context = context;
        expr = TypeChecker.expression(context.rules, new Source("formula", text), null, extra);
    }

    /** Null where the formula fails, as by dividing by zero. */
    public @Nullable Long at(Case values) {
        try {
            return (Long) run(expr, values);
        } catch (Mistake failed) {
            context.meter.spend(TICKS_PER_FAILURE);
            try {
                return BigIntegerEvaluator.evaluate(expr, part -> run(part, values))
                        .longValueExact();
            } catch (Mistake | ArithmeticException again) {
                return null;
            }
        }
    }

    public List<Example> misses(List<Example> examples) {
        return examples.stream().filter(example -> !isRight(example)).toList();
    }

    private boolean isRight(Example example) {

        return Objects.equals(at(example.values()), example.answer());
    }

    private Object run(Expr part, Case values) {
        Query query = compiled.computeIfAbsent(part, context.game::query);
        CompiledExpressions.Answers bySearch = (question, replacements) ->
                context.session.analyse(values).answers(1).answer(question, replacements);
        return query.expressions()
                .evaluate(part, new CompiledExpressions.Scope(values, Values.FIRST, bySearch, context.meter));
    }
}

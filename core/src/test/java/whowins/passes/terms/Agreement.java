package whowins.passes.terms;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.compile.expr.CompiledExpressions;
import whowins.compile.expr.Evaluator;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.oracle.NoAnswer;
import whowins.oracle.Plain;

/** Holds transformed code to the contract of {@link Safety}, and counts how often it was put to the test. */
public final class Agreement {
    private int values;
    private int failures;
    private int addedFailures;

    /** The value of an expression, as lists and numbers. Throws {@link Mistake} where it fails. */
    public static Function<Case, Object> compiled(Rules rules, Expr expr) {
        Evaluator evaluator = new CompiledExpressions(rules, List.of(expr)).evaluator(Meter.unlimited(1));
        return values -> Plain.of(evaluator.evaluate(expr, values), expr.type());
    }

    /** The written side may throw {@link Mistake} or {@link NoAnswer}. */
    public void check(Supplier<?> written, Supplier<?> transformed, Supplier<String> context) {
        Object expected;
        try {
            expected = written.get();
        } catch (Mistake | NoAnswer failure) {
            if (mustBeKept(failure)) {
                failures++;
                assertThat(fails(transformed))
                        .as(() -> failure.getMessage() + "\n" + context.get())
                        .isTrue();
            }
            return;
        }
        try {
            assertThat(transformed.get()).as(context).isEqualTo(expected);
            values++;
        } catch (Mistake added) {
            addedFailures++;
        }
    }

    static boolean fails(Supplier<?> code) {
        try {
            return code.get() == null;
        } catch (Mistake failure) {
            return true;
        }
    }

    private static boolean mustBeKept(RuntimeException failure) {
        return failure instanceof NoAnswer none
                ? none.why != NoAnswer.Why.TOO_HARD
                        && !String.valueOf(none.getMessage()).contains("overflow")
                : !((Mistake) failure).kind().isSizeLimit();
    }

    /** How many values were the same on both sides. */
    public int values() {
        return values;
    }

    /** Failing always would meet the contract, so added failures must be rare; and both outcomes must have been met. */
    public void assertTested(int valuesPerAddedFailure) {
        assertThat(values).as("values").isGreaterThan(valuesPerAddedFailure * addedFailures);
        assertThat(failures).as("failures").isPositive();
    }
}

package whowins.formula.trust;

import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import whowins.engine.CaseAnalysis;
import whowins.formula.CandidateFormula;
import whowins.formula.FormulaContext;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Case;

/**
 * Moves a case across a formula's decision boundary, by a line search along one int. One outcome is often too rare to
 * sample.
 */
public final class BoundarySearch {
    private static final int MOST_STEPS = 1000;
    private static final int MOST_VALUES = 3000;

    private final FormulaContext context;
    private final Function<CaseAnalysis, @Nullable Long> outcome;
    private final Random random;

    public BoundarySearch(FormulaContext context, Function<CaseAnalysis, @Nullable Long> outcome, Random random) {
        this.context = context;
        this.outcome = outcome;
        this.random = random;
    }

    BoundarySearch(CandidateFormula rule, Random random) {
        this(rule.context(), analysis -> outcome(rule, analysis), random);
    }

    /** A case that differs in one int and has another winner by the formula; or the same case, if none is near. */
    public Case across(Case theCase) {
        Long winner = winner(theCase);
        LongFunction<@Nullable Case> line = line(theCase);
        CaseAnalysis start = context.open(theCase);
        long pieces = start == null ? 1 : start.position().pieces().size();
        long steps = Math.min(MOST_STEPS, MOST_VALUES / (1 + Math.max(pieces, context.space.values(theCase))));
        for (long i = 1; i <= steps; i++) {

            Case moved = line.apply(i % 2 == 0 ? i / 2 : -(i + 1) / 2);
            if (moved == null) {
                break;
            }
            Long other = winner(moved);
            if (other != null && !other.equals(winner)) {
                return valid(moved, theCase);
            }
        }
        return theCase;
    }

    /** A case in which one int differs by a little. */
    Case beside(Case theCase) {
        return valid(
                line(theCase).apply(random.nextBoolean() ? 1 + random.nextInt(2) : -1 - random.nextInt(2)), theCase);
    }

    private static @Nullable Long outcome(CandidateFormula rule, CaseAnalysis analysis) {
        Long printed =
                rule.goal() == null && rule.extra().isEmpty() ? rule.whole().at(analysis.theCase()) : null;
        return printed != null ? Long.valueOf(Long.signum(printed)) : rule.answer(Answer.WINNER, analysis);
    }

    private Case valid(@Nullable Case changed, Case original) {
        return Objects.requireNonNullElse(context.valid(changed), original);
    }

    private @Nullable Long winner(Case theCase) {
        CaseAnalysis analysis = context.open(theCase);
        return analysis == null ? null : outcome.apply(analysis);
    }

    /** The cases in which one int, chosen at random, is moved by some amount; null where the choice holds no int. */
    private LongFunction<@Nullable Case> line(Case theCase) {
        CaseCoordinate along = CaseCoordinate.random(context, random);
        return amount -> along.isOfInts() ? along.moved(theCase, amount) : null;
    }
}

package whowins.formula.trust;

import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import whowins.base.Allowance;
import whowins.base.Ticks;
import whowins.formula.CandidateFormula;
import whowins.formula.FormulaContext;
import whowins.formula.PrintedValue;
import whowins.formula.SolvedCases;
import whowins.formula.learn.Example;
import whowins.formula.model.AnswerModel;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Case;

/** Tries a fixed formula on new cases: small random ones, ones near a rare answer or its own boundary, large ones, and the next by size. */
final class HeldOutTest {
    static final int LEAST_FRESH = 150;

    private static final Allowance ALLOWANCE = new Allowance(400_000, 60 * Ticks.MILLION);
    private static final Allowance CROSSING = Allowance.ofWork(5 * Ticks.MILLION);
    private static final int SCATTERED = 3_000;
    private static final long SCATTERING_WORK = 50 * Ticks.MILLION;
    private static final int VARIED = 1_500;
    private static final long VARYING_WORK = 35 * Ticks.MILLION;
    private static final int DRAWN = 300;
    private static final long DRAWING_WORK = 100 * Ticks.MILLION;
    private static final int LISTED = 4_000;
    private static final long LISTING_WORK = 40 * Ticks.MILLION;

    private final FormulaContext context;
    private final SolvedCases solved;
    private final CandidateFormula rule;
    private final Random random;
    private int tested;

    HeldOutTest(SolvedCases solved, CandidateFormula rule, Random random) {
        context = rule.context();
        this.solved = solved;
        this.rule = rule;
        this.random = random;
    }

    /** Whether the formula is right in new cases, of which there are so many times the least. They join the solved ones. */
    boolean passes(AnswerModel model, int effort) {
        solved.scatter(effort * SCATTERED, context.meter.quota(effort * SCATTERING_WORK));
        solved.varyRare(effort * VARIED, context.meter.quota(effort * VARYING_WORK));
        if (!holds()) {
            return false;
        }
        BoundarySearch boundary = new BoundarySearch(rule, random);
        UnaryOperator<Case> across = theCase -> Objects.requireNonNullElse(
                context.solver
                        .<Case>attempt(CROSSING, () -> boundary.across(theCase))
                        .value(),
                theCase);
        BooleanSupplier mayGoOn = context.meter.quota(effort * DRAWING_WORK);
        for (int i = 0; i < effort * DRAWN && !solved.isComplete() && mayGoOn.getAsBoolean(); i++) {
            Example drawn = solved.draw(ALLOWANCE.scaled(effort), i % 2 == 0 ? across : theCase -> theCase);
            if (drawn != null && i % 4 == 0) {
                solved.solve(boundary.beside(drawn.values()), ALLOWANCE);
            } else if (drawn != null && i % 2 == 1 && rule.part() == null) {
                solved.follow(drawn, ALLOWANCE);
            }
            if (!holds()) {
                return false;
            }
        }
        // A pattern in one int may break late, and such cases are cheap.
        int more = context.isOneInt() ? 5 : 1;
        model.extend(more * effort * LISTED, LISTING_WORK * more * effort);
        return holds();
    }

    /** Whether it is right in the solved cases that it has not met yet. */
    boolean holds() {
        List<Example> rows = solved.rows(tested);
        tested = solved.examples().size();
        Answer goal = solved.target().answer();
        if (goal == null) {
            long modulus = ((PrintedValue) solved.target()).modulus();
            return rows.stream().allMatch(row -> row.agrees(rule.whole().at(row.values()), modulus));
        }
        boolean needsMover = goal != rule.goal();
        return rows.stream()
                .allMatch(row -> Objects.equals(
                        row.answer(),
                        needsMover
                                ? rule.answer(goal, context.session.analyse(row.values()))
                                : rule.answer(goal, row.values(), 0)));
    }
}

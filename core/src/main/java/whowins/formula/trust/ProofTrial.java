package whowins.formula.trust;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Source;
import whowins.base.Ticks;
import whowins.formula.CandidateFormula;
import whowins.formula.FormulaContext;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Expr;
import whowins.lang.types.TypeChecker;
import whowins.passes.terms.Terms;
import whowins.prove.FormulaSource;
import whowins.prove.ProofResult;
import whowins.prove.Prover;
import whowins.prove.smt.SmtScript;
import whowins.prove.smt.SmtSolver;

/** Tries to prove the formulas of one search, within a small amount of work for all of them. */
final class ProofTrial {
    private static final long ALL_WORK = 1_000 * Ticks.MILLION;

    /** Finds no counterexample to anything. */
    private static final class Credulous implements SmtSolver {
        @Override
        public Reply check(SmtScript script, long ticks, Meter meter) {
            return new Reply(Status.UNSATISFIABLE, null);
        }

        @Override
        public void close() {}
    }

    private final FormulaContext context;

    /** Where sampling alone breaks a step, the real solver need not be started. Only its failures count. */
    private final Prover rehearsal;

    private long spent;

    ProofTrial(FormulaContext context) {
        this.context = context;
        rehearsal = new Prover(context.solver, new Credulous(), Prover.Effort.SMALL);
    }

    /** Of the equation between the answer and the very expression that will give it, which implies the claim. Null if none is tried. */
    @Nullable
    ProofResult attempt(CandidateFormula rule) {
        Answer goal = rule.goal();
        if (goal == null || spent > ALL_WORK) {
            return null;
        }
        long before = context.meter.work();
        Expr answer = TypeChecker.expression(
                context.rules, new Source("formula", goal.name().toLowerCase(Locale.ROOT)), null);
        Expr equation = Terms.equal(answer, rule.whole().expr());
        ProofResult result = rehearsal.prove(equation, FormulaSource.NONE);
        if (result.status() != ProofResult.Status.UNKNOWN) {
            result = context.prover.prove(equation, FormulaSource.NONE);
        }
        spent += context.meter.work() - before;
        return result;
    }
}

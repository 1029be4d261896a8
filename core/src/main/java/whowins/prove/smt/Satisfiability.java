package whowins.prove.smt;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;

/** Decides conditions: by sampling where that finds a model, and otherwise by the solver, in each form that suits them. */
public final class Satisfiability {
    private static final int DRAWS = 350;

    /**
     * The answer for one condition.
     *
     * @param model null unless it can be satisfied
     * @param script what the solver was asked, if it was
     */
    public record Finding(
            SmtTerm condition,
            SmtSolver.Status status,
            @Nullable Assignment model,
            @Nullable SmtScript script) {
        public static Finding satisfied(SmtTerm condition, Assignment model) {
            return new Finding(condition, SmtSolver.Status.SATISFIABLE, model, null);
        }

        public boolean isImpossible() {
            return status == SmtSolver.Status.UNSATISFIABLE;
        }

        public String smtLib() {
            return (script != null ? script : SmtScript.of(condition).get(0)).text();
        }
    }

    private final SmtSolver solver;
    private final List<Long> rounds;
    private final boolean persistsIfNonlinear;

    /**
     * @param rounds the ticks that each script gets, in one round after another
     * @param persistsIfNonlinear whether a product of variables gets the later rounds too, which seldom helps
     */
    public Satisfiability(SmtSolver solver, List<Long> rounds, boolean persistsIfNonlinear) {
        this.persistsIfNonlinear = persistsIfNonlinear;
        this.solver = solver;
        this.rounds = rounds;
    }

    public Finding check(SmtTerm condition) {
        if (condition.isFalse()) {
            return new Finding(condition, SmtSolver.Status.UNSATISFIABLE, null, null);
        }
        Meter meter = condition.table.meter();
        boolean isQuantified = condition.isQuantified();
        if (!isQuantified) {
            ModelSampler sampler = new ModelSampler(condition);
            List<Assignment> found = sampler.near(Assignment.ORIGIN, 1, DRAWS);
            found = found.isEmpty() ? sampler.atEdges(DRAWS) : found;
            if (!found.isEmpty()) {
                return Finding.satisfied(condition, found.get(0));
            }
        }
        List<SmtScript> scripts = SmtScript.of(condition);
        for (long round : rounds) {
            for (SmtScript script : scripts) {
                SmtSolver.Reply reply = solver.check(script, round, meter);
                Assignment model = reply.model();
                if (reply.status() != SmtSolver.Status.UNKNOWN
                        && (model == null || isQuantified || model.satisfies(condition))) {
                    return new Finding(condition, reply.status(), model, script);
                }
            }
            scripts = scripts.stream()
                    .filter(script -> persistsIfNonlinear || script.isLinear())
                    .toList();
        }
        return new Finding(condition, SmtSolver.Status.UNKNOWN, null, null);
    }
}

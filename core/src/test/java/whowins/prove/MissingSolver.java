package whowins.prove;

import whowins.base.Meter;
import whowins.prove.smt.SmtScript;
import whowins.prove.smt.SmtSolver;

/** As on a platform without Z3. With it, a formula is trusted by its tests alone. */
public final class MissingSolver implements SmtSolver {
    @Override
    public Reply check(SmtScript script, long ticks, Meter meter) {
        throw new Unavailable("There is no solver.");
    }

    @Override
    public void close() {}
}

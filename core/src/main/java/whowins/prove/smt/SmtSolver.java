package whowins.prove.smt;

import org.jspecify.annotations.Nullable;
import whowins.base.Meter;

/** Decides whether a script can be satisfied. For one thread. */
public interface SmtSolver extends AutoCloseable {
    /** What a solver says. It is also unknown after a time-out or a crash. */
    enum Status {
        SATISFIABLE,
        UNSATISFIABLE,
        UNKNOWN
    }

    /** Its model is null unless the script is satisfiable. */
    record Reply(Status status, @Nullable Assignment model) {
        public static final Reply UNKNOWN = new Reply(Status.UNKNOWN, null);
        static final Reply UNSATISFIABLE = new Reply(Status.UNSATISFIABLE, null);
    }

    /** The solver is not installed, or does not run here. The message says what is missing. */
    final class Unavailable extends RuntimeException {
        private static final long serialVersionUID = 1;

        public Unavailable(String reason) {
            super(reason, null, false, false);
        }
    }

    /** Gives up after about so many ticks, and charges the meter for those that it took. Throws {@link Unavailable}. */
    Reply check(SmtScript script, long ticks, Meter meter);

    @Override
    void close();
}

package whowins.prove.encode;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import whowins.base.Span;
import whowins.prove.smt.Assignment;
import whowins.prove.smt.NotEncodable;
import whowins.prove.smt.SmtTerm;
import whowins.prove.smt.TermRange;
import whowins.prove.smt.TermTable;

/** The path condition of a symbolic execution, and the faults met so far. After a fault, values are arbitrary. */
public final class PathState {
    /** A way in which the rules fail, if its condition holds. */
    public record Fault(SmtTerm condition, Span span, String what) {
        public String describe() {
            return "`" + span.text().replaceAll("\\s+", " ") + "` " + what;
        }
    }

    final TermTable table;
    private final List<Fault> faults = new ArrayList<>();
    private SmtTerm condition;
    private Span span;

    public PathState(TermTable table, Span span) {
        this.table = table;
        this.span = span;
        condition = table.truth(true);
    }

    public static SmtTerm any(TermTable table, List<Fault> faults) {
        return table.any(faults.stream().map(Fault::condition).toList());
    }

    /** Of those that happen in a model. The later ones may be its consequences. */
    public static Fault first(List<Fault> faults, Assignment model) {
        return faults.stream()
                .filter(fault -> model.satisfies(fault.condition))
                .findFirst()
                .orElseThrow();
    }

    /** Hands over the faults so far, and forgets them. */
    public List<Fault> takeFaults() {
        List<Fault> taken = List.copyOf(faults);
        faults.clear();
        return taken;
    }

    public void require(SmtTerm needed, String otherwise) {
        SmtTerm fails = condition.and(needed.not());
        if (!fails.isFalse()) {
            faults.add(new Fault(fails, span, otherwise));
        }
    }

    SmtTerm condition() {
        return condition;
    }

    /** The result of an operation, which is a fault beyond 64 bits. */
    SmtTerm fitted(SmtTerm value) {
        require(value.within(TermRange.LONG), "overflows");
        return value;
    }

    /** Whether code under this guard can run. */
    boolean reaches(SmtTerm guard) {
        return !condition.and(guard).isFalse();
    }

    <T> T under(SmtTerm guard, Supplier<T> code) {
        SmtTerm outer = condition;
        condition = condition.and(guard);
        try {
            return code.get();
        } finally {
            condition = outer;
        }
    }

    void runUnder(SmtTerm guard, Runnable code) {
        if (reaches(guard)) {
            under(guard, () -> {
                code.run();
                return true;
            });
        }
    }

    /** Blames this text for what goes wrong in the code. */
    <T> T at(Span place, Supplier<T> code) {
        Span outer = span;
        span = place;
        try {
            return code.get();
        } catch (NotEncodable beyond) {
            throw beyond.at(place);
        } finally {
            span = outer;
        }
    }
}

package whowins.compile.runtime;

import java.util.List;
import whowins.base.Mistake;
import whowins.base.Span;

/** An error in a running rule. The compiled class knows which span its {@code site} stands for. */
public final class RuleFault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Mistake.Kind kind;
    private final int site;

    public RuleFault(int site, String reason) {
        this(Mistake.Kind.RULES, site, reason);
    }

    public RuleFault(Mistake.Kind kind, int site, String reason) {
        super(reason, null, false, false);
        this.kind = kind;
        this.site = site;
    }

    public Mistake at(List<Span> sites) {
        return Mistake.of(kind, sites.get(site), String.valueOf(getMessage()));
    }

    public static RuleFault index(long index, int length, int site) {
        String valid = length == 0 ? "the list is empty" : "it must be from 0 to " + (length - 1);
        String hint = index < 0 ? " (for the last element, write last(xs))" : "";
        return new RuleFault(site, "index " + index + " is out of range: " + valid + hint);
    }

    public static RuleFault ofNothing(String function, int site) {
        return new RuleFault(site, function + " of an empty list has no value; test for len(...) > 0 first");
    }
}

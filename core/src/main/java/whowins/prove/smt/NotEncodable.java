package whowins.prove.smt;

import org.jspecify.annotations.Nullable;
import whowins.base.Span;

/** Something has no term. */
public final class NotEncodable extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String what;
    private final transient @Nullable Span place;

    /** @param what a noun phrase, such as "a list of any length" */
    public NotEncodable(String what) {
        this(what, null);
    }

    private NotEncodable(String what, @Nullable Span place) {
        super(what, null, false, false);
        this.what = what;
        this.place = place;
    }

    /** The same with a place, unless it has one. */
    public NotEncodable at(Span span) {
        return place != null ? this : new NotEncodable(what, span);
    }

    public String reason() {
        return "The prover cannot reason about " + what + (place == null ? "" : ", at " + place.place()) + ".";
    }
}

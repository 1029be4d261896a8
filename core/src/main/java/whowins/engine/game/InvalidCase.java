package whowins.engine.game;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.SourceLocation;
import whowins.lang.ir.Expr;

/**
 * The givens are within their bounds, but the case is not valid: a {@code require} fails, or a {@code played} move is
 * illegal.
 */
public final class InvalidCase extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Expr cause;
    private final transient Supplier<String> reason;

    /** The message is built lazily, as a search for valid cases throws this millions of times. */
    public InvalidCase(Expr cause, Supplier<String> reason) {
        super(null, null, false, false);
        this.cause = cause;
        this.reason = reason;
    }

    /** The condition, or the list of {@code played}. */
    public Expr expr() {
        return cause;
    }

    @Override
    public String getMessage() {
        return reason.get();
    }

    /** As a mistake in the input, at this place if it has one. */
    public Mistake at(@Nullable SourceLocation place) {
        return place == null ? Mistake.inInput(reason.get()) : Mistake.inInput(place, reason.get());
    }
}

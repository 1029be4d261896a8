package whowins.solve.simultaneous;

import java.util.OptionalInt;
import org.apache.commons.numbers.fraction.BigFraction;

/** The true value is certain to be within {@code error} of {@code value}. */
public record BoundedValue(BigFraction value, double error) {
    public boolean exact() {
        return error == 0;
    }

    /** The sign of the true value, where the error leaves no doubt of it. */
    public OptionalInt sign() {
        boolean certain =
                exact() || value.abs().subtract(BigFraction.from(error)).signum() > 0;
        return certain ? OptionalInt.of(value.signum()) : OptionalInt.empty();
    }
}

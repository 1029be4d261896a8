package whowins.solve.simultaneous;

import java.util.OptionalInt;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.base.FractionBounds;
import whowins.base.Fractions;

/** The true value is certain to be within {@code error} of {@code value}. */
public record BoundedValue(BigFraction value, double error) {
    /** The middle of finite bounds. */
    public static BoundedValue of(FractionBounds bounds) {
        if (bounds.isExact()) {
            return new BoundedValue(bounds.low(), 0);
        }
        BigFraction radius = bounds.high().subtract(bounds.low()).divide(2);
        double error = Fractions.quotient(Fractions.numerator(radius), Fractions.denominator(radius));
        return new BoundedValue(bounds.low().add(radius), Math.nextUp(error * (1 + 0x1p-48)));
    }

    public FractionBounds bounds() {
        return exact() ? FractionBounds.of(value) : FractionBounds.around(value, BigFraction.from(error));
    }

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

package whowins.engine.explain;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import whowins.engine.method.GameValue;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;

/** How the API and JSON write a value, and how far that text can be from the truth. */
public final class WrittenValues {
    private WrittenValues() {}

    /** A word has no quotes. */
    public static String text(GameValue value) {
        return value instanceof GameValue.Ordinal ordinal && ordinal.type().equals(Type.WORD)
                ? Values.text((long[]) ordinal.inRules())
                : value.text();
    }

    /** 0 unless the value is an estimate. It covers the rounding to decimals too, and is itself rounded up to one digit. */
    public static double error(GameValue value) {
        if (!(value instanceof GameValue.Expectation) || value.asFraction().exact()) {
            return 0;
        }
        return new BigDecimal(value.asFraction().error())
                .add(BigDecimal.valueOf(51, GameValue.Expectation.DECIMALS + 2))
                .round(new MathContext(1, RoundingMode.UP))
                .doubleValue();
    }
}

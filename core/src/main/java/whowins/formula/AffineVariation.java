package whowins.formula;

import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Case;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/**
 * Shifts and scales many ints of a case at once. An outcome that needs several ints to be equal, or in one ratio, survives that,
 * where a change to one int loses it; and a scale of 0 makes them all equal.
 */
public final class AffineVariation {
    private static final long[] SCALES = {0, 0, 1, 1, 1, 2, 3};

    private AffineVariation() {}

    /** Null where the result is no case. */
    public static @Nullable Case of(FormulaContext context, Case theCase, long largestShift, Random random) {
        long scale = SCALES[random.nextInt(SCALES.length)];
        long shift = scale > 1 && random.nextBoolean() ? 0 : 1 + random.nextLong(largestShift);
        boolean changesAll = random.nextInt(3) > 0;
        Case varied = theCase;
        for (Variable given : context.freeGivens()) {
            if (changesAll || random.nextBoolean()) {
                varied = varied.with(given, mapped(theCase.get(given), given.type(), scale, shift));
            }
        }
        return context.valid(varied);
    }

    private static Object mapped(Object value, Type type, long scale, long shift) {
        if (value instanceof Long number) {
            return type == Type.INT ? scale * number + shift : number;
        }
        return Values.compose(
                type,
                IntStream.range(0, Values.length(value))
                        .mapToObj(i -> mapped(Values.element(value, i), type.at(i), scale, shift))
                        .toList());
    }
}

package whowins.formula;

import java.util.List;
import java.util.function.ToLongFunction;
import whowins.base.SaturatingMath;
import whowins.lang.ir.Case;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/** The extremes of the values and lengths of one variable over some cases. */
public record ValueRange(long least, long magnitude, int shortest, int longest, long size) {
    private static final ValueRange NONE = new ValueRange(Long.MAX_VALUE, 0, Integer.MAX_VALUE, 0, 0);
    /** So many inputs must go as far for that to count as reached. */
    private static final int WITNESSES = 4;

    /** The extremes over all the inputs. */
    public static ValueRange of(Variable variable, List<Case> inputs) {
        return each(variable, inputs).stream().reduce(NONE, ValueRange::with);
    }

    /** The extremes that several inputs reach, since one outlier may have been solved by luck. */
    public static ValueRange reached(Variable variable, List<Case> inputs) {
        List<ValueRange> each = each(variable, inputs);
        ValueRange all = each.stream().reduce(NONE, ValueRange::with);
        return new ValueRange(
                all.least,
                high(each, ValueRange::magnitude),
                all.shortest,
                (int) high(each, ValueRange::longest),
                high(each, ValueRange::size));
    }

    /** The size of some variables together, in one input. */
    public static long size(List<Variable> variables, Case values) {
        return variables.stream()
                .mapToLong(each -> of(values.get(each), each.type()).size)
                .reduce(0, SaturatingMath::plus);
    }

    /** Whether a value is nowhere below this range. A formula says nothing of what lies below all its cases. */
    boolean admits(Object value, Type type) {
        ValueRange own = of(value, type);
        return own.least >= least && own.shortest >= shortest;
    }

    private static List<ValueRange> each(Variable variable, List<Case> inputs) {
        return inputs.stream()
                .map(values -> of(values.get(variable), variable.type()))
                .toList();
    }

    private static long high(List<ValueRange> extents, ToLongFunction<ValueRange> measure) {
        long[] sorted = extents.stream().mapToLong(measure).sorted().toArray();
        return sorted.length < WITNESSES ? 0 : sorted[sorted.length - WITNESSES];
    }

    private static ValueRange of(Object value, Type type) {
        if (value instanceof Long number) {
            long magnitude = type == Type.INT ? Math.abs(number) : 0;
            return new ValueRange(number, magnitude, Integer.MAX_VALUE, 0, magnitude);
        }
        int length = Values.length(value);
        ValueRange all = type instanceof Type.Sequence ? new ValueRange(Long.MAX_VALUE, 0, length, length, 0) : NONE;
        long size = length;
        for (int i = 0; i < length; i++) {
            ValueRange element = of(Values.element(value, i), type.at(i));
            size = SaturatingMath.plus(size, element.size);
            all = all.with(element);
        }
        return new ValueRange(all.least, all.magnitude, all.shortest, all.longest, size);
    }

    private ValueRange with(ValueRange other) {
        return new ValueRange(
                Math.min(least, other.least),
                Math.max(magnitude, other.magnitude),
                Math.min(shortest, other.shortest),
                Math.max(longest, other.longest),
                Math.max(size, other.size));
    }
}

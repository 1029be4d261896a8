package whowins.input.generate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.SaturatingMath;
import whowins.input.shape.GivenShapes;
import whowins.input.shape.OverallSums;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Case;
import whowins.lang.ir.Variable;

/** How near to the limits of the input a set of cases has come. Adding a case costs O(its values). */
public final class LimitCoverage {
    private final GivenShapes shapes;
    private final InputDimensions dimensions;
    private final long[] least;
    private final long[] most;

    /** The widest bounds that any of the cases had. */
    private final long[] lows;

    private final long[] highs;

    /** The most of each dimension in the case that is being added. */
    private final long[] latest;

    private boolean allAtOnce;

    /** Each given as it was when it last set a record. Together they need be no valid case. */
    private @Nullable Case records;

    public LimitCoverage(GivenShapes shapes, InputDimensions dimensions) {
        this.shapes = shapes;
        this.dimensions = dimensions;
        int count = dimensions.all().size();
        least = new long[count];
        Arrays.fill(least, Long.MAX_VALUE);
        lows = least.clone();
        most = new long[count];
        Arrays.fill(most, Long.MIN_VALUE);
        highs = most.clone();
        latest = most.clone();
    }

    public LimitCoverage add(Case theCase) {
        Arrays.fill(latest, Long.MIN_VALUE);
        dimensions.read(theCase, (index, value, bounds) -> {
            latest[index] = Math.max(latest[index], value);
            least[index] = Math.min(least[index], value);
            lows[index] = Math.min(lows[index], bounds.low());
            highs[index] = Math.max(highs[index], bounds.high());
        });
        boolean rose = false;
        boolean matches = true;
        for (int i = 0; i < most.length; i++) {
            if (latest[i] > most[i]) {
                rose = true;
                Variable given = shapes.variable(dimensions.all().get(i).given());
                records = records == null ? theCase : records.with(given, theCase.get(given));
            }
            matches &= latest[i] >= most[i];
            most[i] = Math.max(most[i], latest[i]);
        }
        allAtOnce = matches || (allAtOnce && !rose);
        return this;
    }

    /** What stayed short of its limit, in the order of the givens. */
    public List<LimitShortfall> shortfalls() {
        List<LimitShortfall> found = new ArrayList<>();
        for (int i = 0; i < most.length; i++) {
            InputDimension dimension = dimensions.all().get(i);
            if (most[i] == Long.MIN_VALUE && least[i] == Long.MAX_VALUE) {
                continue; // It belongs to a list that was always empty, and the length says so.
            }
            // Interval arithmetic may overstate a bound that reads other givens. Once those have been at their limits,
            // the bounds that were met are the better guide.
            boolean widens = !found.isEmpty();
            long high = widens && dimension.high() != Long.MAX_VALUE ? dimension.high() : highs[i];
            long low = widens && dimension.low() != Long.MIN_VALUE ? dimension.low() : lows[i];
            String given = shapes.variable(dimension.given()).name();
            if (most[i] < high) {
                found.add(new LimitShortfall(given, dimension.name(), most[i], high));
            }
            if (least[i] > low && low < 0) {
                found.add(new LimitShortfall(given, dimension.name(), least[i], low));
            }
        }
        return found;
    }

    /** Whether every number reached its upper limit, and all in one case unless {@code overall} has no room for that. */
    public boolean hasAllLimitsAtOnce() {
        return (allAtOnce || areRecordsPastOverall()) && shortfalls().isEmpty();
    }

    private boolean areRecordsPastOverall() {
        try {
            return records != null
                    && new OverallSums(shapes.format()).add(records, 1).excess(records, false) != null;
        } catch (Mistake mismatched) {
            return false;
        }
    }

    /** For each dimension in turn, the farthest from 0 that it was. */
    public long[] extents() {
        return IntStream.range(0, most.length)
                .mapToLong(
                        i -> most[i] < least[i] ? 0 : Math.max(SaturatingMath.of(least[i]), SaturatingMath.of(most[i])))
                .toArray();
    }

    /** For each given, the least scale that covers the cases. */
    public List<SampleScale> scales() {
        return dimensions.scales(i -> most[i] < least[i] ? 0 : new ValueShape.Int(lows[i], most[i]).reach());
    }
}

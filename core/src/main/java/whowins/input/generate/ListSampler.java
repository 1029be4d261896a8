package whowins.input.generate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import whowins.base.SaturatingMath;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Values;

/**
 * Draws the elements of lists. Independent elements seldom show a pattern or meet a {@code require}, so each list is
 * filled in one of several styles, and then left as it is, sorted or reversed.
 */
final class ListSampler {
    private enum Style {
        UNIFORM,
        /** Each at a scale of its own. */
        MIXED,
        DISTINCT,
        /** An arithmetic progression. */
        STEPS,
        CONSTANT,
        /** All at the end of the range that is farthest from 0. */
        EXTREME,
        /** All at the other end, or as near 0 as can be. */
        LEAST,
        /** Each at one end of the range or the other. */
        ENDS,
        FEW,
        CLOSE,
        /** Constant, but for one. */
        OUTLIER,
        PERIODIC,
        PALINDROME,
        MULTIPLES
    }

    private enum Order {
        ANY,
        RISING,
        FALLING
    }

    private record Kind(Style style, Order order) {}

    /** In the order of a tour: the likeliest to expose a fault come first. */
    private static final List<Kind> KINDS = List.of(
            new Kind(Style.UNIFORM, Order.ANY),
            new Kind(Style.EXTREME, Order.ANY),
            new Kind(Style.DISTINCT, Order.RISING),
            new Kind(Style.DISTINCT, Order.FALLING),
            new Kind(Style.LEAST, Order.ANY),
            new Kind(Style.STEPS, Order.RISING),
            new Kind(Style.ENDS, Order.ANY),
            new Kind(Style.CONSTANT, Order.ANY),
            new Kind(Style.PERIODIC, Order.ANY),
            new Kind(Style.PALINDROME, Order.ANY),
            new Kind(Style.OUTLIER, Order.ANY),
            new Kind(Style.STEPS, Order.FALLING),
            new Kind(Style.DISTINCT, Order.ANY),
            new Kind(Style.UNIFORM, Order.RISING),
            new Kind(Style.UNIFORM, Order.FALLING),
            new Kind(Style.MIXED, Order.ANY),
            new Kind(Style.FEW, Order.ANY),
            new Kind(Style.CLOSE, Order.ANY),
            new Kind(Style.MULTIPLES, Order.ANY));

    /** The length of a tour, which covers the kinds of tree too. */
    static final int TOUR = KINDS.size();

    private final Random random;
    private final StyleChooser styles;
    private final IntSampler numbers;
    private final boolean large;

    /** @param large whether the ints are to reach the top of their scale */
    ListSampler(Random random, StyleChooser styles, IntSampler numbers, boolean large) {
        this.random = random;
        this.styles = styles;
        this.numbers = numbers;
        this.large = large;
    }

    /** Ints within a magnitude, or beyond it where it leaves too few for them all to differ. */
    long[] ints(ValueShape.Int bounds, long magnitude, int length) {
        Kind kind = kind();
        Style style = kind.style;
        boolean narrows = styles.nextInt(3) == 0 && !large;
        ValueShape.Int range = narrows ? numbers.narrowed(bounds.within(magnitude)) : bounds.within(magnitude);
        if (style == Style.DISTINCT || style == Style.STEPS) {
            range = bounds.within(Math.max(range.reach(), length - 1L));
        }
        long[] list = length == 0 ? new long[0] : fill(style, range, new long[length]);
        if (kind.order != Order.ANY) {
            Arrays.sort(list);
        }
        for (int i = 0; kind.order == Order.FALLING && i < length / 2; i++) {
            swap(list, i, length - 1 - i);
        }
        if (length > 0) {
            numbers.remember(list[random.nextInt(length)]);
        }
        return list;
    }

    /** Ints that all differ, in random order. The range must have enough. */
    long[] distinct(ValueShape.Int range, int length) {
        long[] list = new long[length];
        Arrays.setAll(list, i -> numbers.uniform(range));
        separate(list, range);
        return list;
    }

    /** Elements of any other kind. */
    List<Object> others(Supplier<Object> element, int length) {
        Kind kind = kind();
        Style style = kind.style;
        int fresh = switch (style) {
            case CONSTANT, EXTREME, LEAST -> 1;
            case FEW, PERIODIC -> 2 + random.nextInt(2);
            case PALINDROME -> (length + 1) / 2;
            default -> length;
        };
        List<Object> list = new ArrayList<>();
        Set<Object> seen = new TreeSet<>(Values::compare);
        for (long spare = style == Style.DISTINCT ? 2L * length + 8 : 0; list.size() < Math.min(fresh, length); ) {
            Object next = element.get();
            if (spare == 0 || seen.add(next)) {
                list.add(next);
            } else {
                spare--;
            }
        }
        for (int i = list.size(); i < length; i++) {
            list.add(list.get(
                    style == Style.PALINDROME
                            ? length - 1 - i
                            : style == Style.FEW ? random.nextInt(fresh) : i % fresh));
        }
        if (kind.order != Order.ANY) {
            list.sort(kind.order == Order.RISING ? Values::compare : Collections.reverseOrder(Values::compare));
        }
        return list;
    }

    /** Whether a tour is at the stop where every int is at one end of its range, those in tuples too. */
    boolean isAtExtremeStop() {
        return styles.isTour() && (kind().style == Style.EXTREME || kind().style == Style.LEAST);
    }

    /** That end. */
    long extreme(ValueShape.Int range) {
        return kind().style == Style.EXTREME ? range.farthest() : least(range);
    }

    private static long least(ValueShape.Int range) {
        return range.low() < 0 && range.farthest() == range.high() ? range.low() : range.nearestZero();
    }

    /** Off a tour, independent elements are the most common, and any style may come in any order. */
    private Kind kind() {
        Kind kind = styles.among(KINDS);
        if (styles.isTour()) {
            return kind;
        }
        Style style = styles.nextInt(4) == 0 ? Style.UNIFORM : kind.style;
        return new Kind(style, styles.nextInt(4) == 0 ? styles.among(List.of(Order.values())) : kind.order);
    }

    private long[] fill(Style style, ValueShape.Int range, long[] list) {
        int length = list.length;
        long base = large ? numbers.nearFarthest(range, range.reach() / 2) : numbers.any(range);
        long[] few = {base, numbers.any(range), numbers.any(range)};
        int period = 2 + random.nextInt(2);
        long factor = Math.max(2, SaturatingMath.of(numbers.uniform(numbers.narrowed(range))));
        Arrays.setAll(list, i -> switch (style) {
            case UNIFORM, DISTINCT, STEPS -> numbers.uniform(range);
            case MIXED -> i == 0 ? base : numbers.any(range);
            case CONSTANT -> base;
            case EXTREME -> range.farthest();
            case LEAST -> least(range);
            case ENDS -> numbers.end(range);
            case FEW -> few[random.nextInt(period)];
            case CLOSE -> within(range, base + random.nextInt(3) - 1, base);
            case OUTLIER -> few[period == 2 ? 0 : 1];
            case PERIODIC -> few[i % period];
            case PALINDROME -> i > length - 1 - i ? list[length - 1 - i] : numbers.uniform(range);
            case MULTIPLES -> within(range, numbers.uniform(range) / factor * factor, within(range, factor, base));
        });
        if (style == Style.OUTLIER) {
            int at = random.nextBoolean() ? random.nextInt(length) : random.nextInt(2) * (length - 1);
            list[at] = few[period == 2 ? 1 : 0];
        } else if (style == Style.DISTINCT) {
            separate(list, range);
        } else if (style == Style.STEPS) {
            progression(list, range);
        }
        return list;
    }

    /** Makes the elements differ, as far as the range has room. */
    private void separate(long[] list, ValueShape.Int range) {
        if (Long.compareUnsigned(range.high() - range.low(), 2L * list.length) < 0) {
            long[] all = new long[(int) (range.high() - range.low()) + 1];
            Arrays.setAll(all, i -> range.low() + i);
            for (int i = 0; i < Math.min(all.length, list.length); i++) {
                swap(all, i, i + random.nextInt(all.length - i));
                list[i] = all[i];
            }
            return;
        }
        Set<Long> seen = new HashSet<>();
        for (int i = 0; i < list.length; i++) {
            while (!seen.add(list[i])) {
                list[i] = numbers.uniform(range);
            }
        }
    }

    /** It starts at one end of the range, and stays at the other if it gets there. */
    private void progression(long[] list, ValueShape.Int range) {
        long widest = Math.max(1, range.reach() / Math.max(1, list.length - 1));
        long step = random.nextBoolean() ? 1 : numbers.uniform(new ValueShape.Int(1, widest));
        boolean falls = random.nextBoolean();
        for (int i = 0; i < list.length; i++) {
            list[i] = falls
                    ? within(range, range.high() - i * step, range.low())
                    : within(range, range.low() + i * step, range.high());
        }
    }

    private static long within(ValueShape.Int range, long number, long otherwise) {
        return range.contains(number) ? number : otherwise;
    }

    static void swap(long[] list, int i, int j) {
        long kept = list[i];
        list[i] = list[j];
        list[j] = kept;
    }
}

package whowins.formula.learn;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.formula.learn.IntOperations.Binary;
import whowins.formula.learn.IntOperations.Unary;

/** Every int expression over some features, cheapest first, with those of equal values merged into one. */
final class TermEnumerator {
    private static final int DEAREST = 12;
    private static final int PLAIN = 3;
    private static final long LARGEST = 1L << 61;
    private static final int MODULI = 12;
    private static final long TICKS_PER_ROW = 10;

    private final List<IntTerm> all = new ArrayList<>();
    private final List<List<IntTerm>> byCost = new ArrayList<>();
    private final Map<Long, IntTerm> byFingerprint = new HashMap<>();
    private final int most;
    private final Meter meter;
    private long[] scratch;

    /** @param most how many to build, beside the features */
    TermEnumerator(Features features, Set<Long> constants, int most, FreeNames names, Meter meter) {
        this.most = most;
        this.meter = meter;
        scratch = new long[features.rows()];
        List<Unary> unary = unary(constants);
        unary.removeIf(operation -> names.hides(operation.template()));
        List<Binary> binary = new ArrayList<>(IntOperations.BINARY);
        binary.add(IntOperations.HALVED_WITH);
        binary.removeIf(operation -> names.hides(operation.template()));
        byCost.add(List.of());
        for (int cost = 1; cost <= DEAREST; cost++) {
            byCost.add(new ArrayList<>());
            for (IntTerm feature : features.terms()) {
                if (feature.cost() == cost && isNew(feature.values())) {
                    keep(feature);
                }
            }
            for (Binary operation : binary) {
                combine(operation, cost);
            }
            for (Unary operation : unary) {
                apply(operation, cost);
            }
        }
    }

    List<IntTerm> all() {
        return all;
    }

    List<IntTerm> costing(int cost) {
        return cost < byCost.size() ? byCost.get(cost) : List.of();
    }

    @Nullable
    IntTerm withFingerprint(long fingerprint) {
        return byFingerprint.get(fingerprint);
    }

    private static List<Unary> unary(Set<Long> constants) {
        List<Unary> unary = new ArrayList<>(IntOperations.UNARY);
        for (long constant : constants) {
            if (constant > 2) {
                unary.add(IntOperations.remainder(constant, 2));
                unary.add(IntOperations.remainder(constant + 1, 2));
                unary.add(IntOperations.quotient(constant, 2));
            }
        }
        for (int modulus = 5; modulus <= MODULI; modulus++) {
            unary.add(IntOperations.remainder(modulus, 3));
        }
        return unary;
    }

    private void apply(Unary operation, int cost) {
        int inner = cost - operation.cost();
        if (inner < 1 || (operation.isSlow() && inner > PLAIN)) {
            return;
        }
        LongUnaryOperator function = operation.function();
        for (IntTerm term : costing(inner)) {
            if (all.size() >= most) {
                return;
            }
            long[] values = term.values();
            int row = 0;
            for (; row < values.length; row++) {
                scratch[row] = function.applyAsLong(values[row]);
                if (!isFit(scratch[row])) {
                    break;
                }
            }
            if (row == values.length && isNew(scratch)) {
                keepScratch(Phrase.of(operation.level(), operation.template(), term.phrase()), cost);
            }
        }
    }

    private void combine(Binary operation, int cost) {
        int both = cost - operation.cost();
        for (int leftCost = both - 1; leftCost >= (operation.commutes() ? (both + 1) / 2 : 1); leftCost--) {
            List<IntTerm> lefts = costing(leftCost);
            List<IntTerm> rights = costing(both - leftCost);
            for (int i = 0; i < lefts.size(); i++) {
                for (int j = operation.commutes() && 2 * leftCost == both ? i : 0; j < rights.size(); j++) {
                    if (all.size() >= most) {
                        return;
                    }
                    combine(operation, lefts.get(i), rights.get(j), cost);
                }
            }
        }
    }

    private void combine(Binary operation, IntTerm left, IntTerm right, int cost) {
        LongBinaryOperator function = operation.function();
        long[] xs = left.values();
        long[] ys = right.values();
        for (int row = 0; row < xs.length; row++) {
            scratch[row] = function.applyAsLong(xs[row], ys[row]);
            if (!isFit(scratch[row])) {
                return;
            }
        }
        if (isNew(scratch)) {
            keepScratch(Phrase.of(operation.level(), operation.template(), left.phrase(), right.phrase()), cost);
        }
    }

    private static boolean isFit(long value) {
        return value > -LARGEST && value < LARGEST;
    }

    /** A term with one value throughout would only be a constant in disguise. */
    private boolean isNew(long[] values) {
        meter.spend(TICKS_PER_ROW * values.length);
        for (long value : values) {
            if (value != values[0]) {
                return !byFingerprint.containsKey(IntTerm.fingerprint(values));
            }
        }
        return false;
    }

    private void keepScratch(Phrase phrase, int cost) {
        keep(new IntTerm(phrase, cost, scratch));
        scratch = new long[scratch.length];
    }

    private void keep(IntTerm term) {

        all.add(term);
        byCost.get(term.cost()).add(term);
        byFingerprint.put(IntTerm.fingerprint(term.values()), term);
    }
}

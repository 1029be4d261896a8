package whowins.oracle;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.oracle.PlainGraph.Node;
import whowins.oracle.PlainGraph.Step;

/**
 * Values a game with chance whose positions repeat, by Condon's reduction: before each move, play stops with a tiny
 * probability, and then pays what endless play would. That game has no end components, so its equations have one
 * solution, and switching to better choices finds it. The true value is the short fraction that lies very near. A huge
 * payoff stands in for an infinite one. All arithmetic is in fixed point.
 */
final class StoppingGame {
    /** Each of these is a power of 2, given by its exponent. */
    private static final int UNIT = 1600;

    private static final int STOP_ODDS = 400;
    private static final int HUGE = 130;
    private static final int LARGEST_VALUE = 66;
    private static final int LARGEST_DENOMINATOR = 80;
    private static final int NEARNESS = 220;
    private static final int LEAST_IMPROVEMENT = -900;

    private static final int MOST_NODES = 150;

    private final List<Integer> order;
    private final List<Node> nodes;
    private final Map<Integer, Integer> places = new HashMap<>();
    private final BigInteger onStopping;
    private final int[] strategy;
    private BigInteger[] values;

    StoppingGame(PlainGraph graph, Object endless) {
        order = graph.farthestFirst();
        NoAnswer.tooHardUnless(order.size() <= MOST_NODES, "many equations");
        nodes = order.stream().map(graph.nodes()::get).toList();
        order.forEach(at -> places.put(at, places.size()));
        onStopping = fixed(Plain.compare(endless, 0L)).shiftLeft(endless instanceof Double ? HUGE : 0);
        strategy = new int[nodes.size()];
    }

    Map<Integer, Object> values() {
        do {
            do {
                values = evaluate();
            } while (improve(-1));
        } while (improve(1));
        Map<Integer, Object> exact = new HashMap<>();
        places.forEach((at, place) -> exact.put(at, recognised(values[place])));
        return exact;
    }

    private boolean improve(int sign) {
        boolean changed = false;
        for (int i = 0; i < nodes.size(); i++) {
            List<List<Step>> choices = nodes.get(i).choices();
            for (int choice = 0; nodes.get(i).sign() == sign && choice < choices.size(); choice++) {
                BigInteger lead = worth(choices.get(choice)).subtract(worth(choices.get(strategy[i])));
                if (lead.signum() == sign && lead.bitLength() > UNIT + LEAST_IMPROVEMENT) {
                    strategy[i] = choice;
                    changed = true;
                }
            }
        }
        return changed;
    }

    /** If play does not stop first. */
    private BigInteger worth(List<Step> choice) {
        return choice.stream()
                .map(step -> times(weight(step), fixed(step.gain()).add(values[places.get(step.target())])))
                .reduce(ZERO, BigInteger::add);
    }

    /** Gauss-Jordan elimination. The matrix is diagonally dominant, so no rows are swapped. */
    private BigInteger[] evaluate() {
        int size = nodes.size();
        BigInteger[][] rows = new BigInteger[size][];
        Arrays.setAll(rows, this::equation);
        for (int i = 0; i < size; i++) {
            BigInteger[] row = rows[i];
            BigInteger pivot = row[i];
            Arrays.setAll(row, j -> row[j].shiftLeft(UNIT).divide(pivot));
            for (int k = 0; k < size; k++) {
                BigInteger[] other = rows[k];
                BigInteger factor = other[i];
                if (k != i && factor.signum() != 0) {
                    Arrays.setAll(other, j -> other[j].subtract(times(factor, row[j])));
                }
            }
        }
        return Arrays.stream(rows).map(row -> row[size]).toArray(BigInteger[]::new);
    }

    /** The coefficient of each node's value, and then the right side. */
    private BigInteger[] equation(int i) {
        int size = nodes.size();
        BigInteger[] row = new BigInteger[size + 1];
        Arrays.fill(row, ZERO);
        row[i] = fixed(1);
        if (nodes.get(i).result() instanceof Long result) {
            row[size] = fixed(result);
            return row;
        }
        row[size] = onStopping.shiftRight(STOP_ODDS);
        for (Step step : nodes.get(i).choices().get(strategy[i])) {
            int target = places.get(step.target());
            row[target] = row[target].subtract(weight(step));
            row[size] = row[size].add(times(weight(step), fixed(step.gain())));
        }
        return row;
    }

    /** The first convergent of the continued fraction that is near enough. */
    private static Object recognised(BigInteger value) {
        if (value.bitLength() > UNIT + LARGEST_VALUE) {
            return Plain.infinity(value.signum());
        }
        BigInteger[] before = {ZERO, ONE};
        BigInteger[] now = {ONE, ZERO};
        BigInteger[] rest = {value.abs(), fixed(1)};
        do {
            BigInteger[] term = rest[0].divideAndRemainder(rest[1]);
            BigInteger[] next = {
                term[0].multiply(now[0]).add(before[0]),
                term[0].multiply(now[1]).add(before[1])
            };
            before = now;
            now = next;
            rest = new BigInteger[] {rest[1], term[1]};
            NoAnswer.tooHardUnless(now[1].bitLength() < LARGEST_DENOMINATOR, "long fractions");
        } while (now[0].shiftLeft(UNIT).divide(now[1]).subtract(value.abs()).bitLength() > UNIT - NEARNESS);
        return Plain.number(BigFraction.of(now[0], now[1]).multiply(value.signum()));
    }

    private static BigInteger weight(Step step) {
        BigFraction probability = step.probability();
        BigInteger whole = probability.getNumerator().shiftLeft(UNIT).divide(probability.getDenominator());
        return whole.subtract(whole.shiftRight(STOP_ODDS));
    }

    private static BigInteger fixed(long number) {
        return BigInteger.valueOf(number).shiftLeft(UNIT);
    }

    private static BigInteger times(BigInteger a, BigInteger b) {
        return a.multiply(b).shiftRight(UNIT);
    }
}

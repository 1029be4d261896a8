package whowins.oracle;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.oracle.PlainGraph.Node;
import whowins.oracle.PlainGraph.Step;

/** Exact expected values of games with chance or simultaneous moves. Where nothing repeats, it is plain recursion. */
public final class NaiveExpectation {
    private static final int LONGEST_FRACTION_BITS = 10_000;

    private final PlainGraph graph;
    private final IntUnaryOperator columns;
    private final Map<Integer, Object> values = new HashMap<>();

    private NaiveExpectation(PlainGraph graph, IntUnaryOperator columns) {
        this.graph = graph;
        this.columns = columns;
        value(graph.root());
    }

    /** Each is a {@code Long} if it is whole, a {@code Double} if it is infinite, and otherwise a {@link BigFraction}. */
    public static Map<Integer, Object> ofTurns(PlainGraph graph, Object endless) {
        return graph.repeats() ? new StoppingGame(graph, endless).values() : new NaiveExpectation(graph, null).values;
    }

    /** The same where a node's choices are the cells of a matrix with so many columns, row by row. Nothing may repeat. */
    public static Map<Integer, Object> ofMatrices(PlainGraph graph, IntUnaryOperator columns) {
        return new NaiveExpectation(graph, columns).values;
    }

    static Object worth(List<Step> choice, Map<Integer, Object> values) {
        BigFraction sum = BigFraction.ZERO;
        for (Step step : choice) {
            if (values.get(step.target()) instanceof Double infinity) {
                return infinity;
            }
            sum = sum.add(
                    Plain.fraction(values.get(step.target())).add(step.gain()).multiply(step.probability()));
        }
        NoAnswer.tooHardUnless(sum.getDenominator().bitLength() < LONGEST_FRACTION_BITS, "long fractions");
        return Plain.number(sum);
    }

    private void value(int at) {
        Node node = graph.nodes().get(at);
        if (node.result() != null) {
            values.put(at, node.result());
        } else if (!values.containsKey(at)) {
            node.steps().forEach(step -> value(step.target()));
            List<Object> worths =
                    node.choices().stream().map(choice -> worth(choice, values)).toList();
            values.put(
                    at,
                    columns == null
                            ? NaiveMinimax.preferred(node.sign(), worths.stream())
                            : matrixValue(worths, columns.applyAsInt(at)));
        }
    }

    private static Object matrixValue(List<Object> cells, int columns) {
        BigFraction[][] payoffs = new BigFraction[cells.size() / columns][columns];
        for (int i = 0; i < cells.size(); i++) {
            payoffs[i / columns][i % columns] = Plain.fraction(cells.get(i));
        }
        return Plain.number(NaiveMatrixGame.value(payoffs));
    }
}

package whowins.oracle;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import whowins.lang.ir.Expr.Operator;
import whowins.oracle.PlainGraph.Node;
import whowins.oracle.PlainGraph.Step;

/** Games of turns without chance, by iterating the defining equations. An infinity is a {@code Double}. */
public final class NaiveMinimax {
    private NaiveMinimax() {}

    /** Starting from the worth of endless play leaves just that where no side can force an end. */
    public static Map<Integer, Object> values(PlainGraph graph, Object endless) {
        return graph.fixedPoint(
                endless,
                (node, values) -> node.result() != null
                        ? node.result()
                        : preferred(node.sign(), node.steps().map(step -> worth(step, values))));
    }

    static Object worth(Step step, Map<Integer, Object> values) {
        return values.get(step.target()) instanceof Long finite
                ? (Object) NaiveLibrary.arithmetic(Operator.ADD, step.gain(), finite)
                : values.get(step.target());
    }

    /** How many moves are left if both keep the values, and the player of this sign hurries while the other delays. */
    public static Map<Integer, Object> lengths(PlainGraph graph, Map<Integer, Object> values, int hurrier) {
        Map<Integer, Node> optimal = new HashMap<>();
        graph.nodes().forEach((at, node) -> {
            List<List<Step>> moves = node.steps()
                    .filter(step -> worth(step, values).equals(values.get(at)))
                    .map(step -> List.of(new Step(step.target(), 1, step.probability())))
                    .toList();
            optimal.put(at, new Node(-hurrier * node.sign(), moves, moves.isEmpty() ? 0L : null));
        });
        return values(new PlainGraph(graph.root(), optimal), Plain.infinity(1));
    }

    /** The greatest for 1, and the least for -1. */
    static Object preferred(int sign, Stream<Object> worths) {
        return worths.max((a, b) -> sign * Plain.compare(a, b)).orElseThrow();
    }
}

package whowins.oracle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;

/** Every node of a game that can be reached from a root, by number. Each gain, result and value is first's. */
public record PlainGraph(int root, Map<Integer, Node> nodes) {
    public record Step(int target, long gain, BigFraction probability) {}

    /**
     * A position with its mover.
     *
     * @param sign 1 if first is to move, and -1 if second is
     * @param choices each as the steps that chance picks from; none where play is over
     * @param result null unless play is over
     */
    public record Node(int sign, List<List<Step>> choices, Object result) {
        public Stream<Step> steps() {
            return choices.stream().flatMap(List::stream);
        }
    }

    /** Asks for each node once. */
    public static PlainGraph from(int root, IntFunction<Node> rules) {
        Map<Integer, Node> nodes = new LinkedHashMap<>();
        List<Integer> queue = new ArrayList<>(List.of(root));
        for (int i = 0; i < queue.size(); i++) {
            if (!nodes.containsKey(queue.get(i))) {
                Node node = rules.apply(queue.get(i));
                nodes.put(queue.get(i), node);
                node.steps().forEach(step -> queue.add(step.target));
            }
        }
        return new PlainGraph(root, nodes);
    }

    public boolean repeats() {
        return canStay((choice, kept) -> choice.stream().anyMatch(step -> kept.contains(step.target)));
    }

    /** Whether the players together can keep play going for ever, however chance falls. */
    public boolean allowsEndlessPlay() {
        return canStay((choice, kept) -> choice.stream().allMatch(step -> kept.contains(step.target)));
    }

    private boolean canStay(BiPredicate<List<Step>, Set<Integer>> stays) {
        Set<Integer> kept = new HashSet<>(nodes.keySet());
        for (boolean shrank = true; shrank; ) {
            shrank = false;
            for (int at : farthestFirst()) {
                shrank |=
                        nodes.get(at).choices.stream().noneMatch(choice -> stays.test(choice, kept)) && kept.remove(at);
            }
        }
        return !kept.isEmpty();
    }

    /** Whether play must end, or no gain favours anyone but the winner of endless play, who has this sign. */
    public boolean hasValue(int endlessSign) {
        return !allowsEndlessPlay()
                || nodes.values().stream()
                        .flatMap(Node::steps)
                        .allMatch(step -> step.gain == 0 || Long.signum(step.gain) == endlessSign);
    }

    /** One node's value, from those of all nodes. */
    interface Equation {
        Object value(Node node, Map<Integer, Object> values);
    }

    /** Gives every node the same value, and applies the equation until nothing changes. */
    Map<Integer, Object> fixedPoint(Object start, Equation equation) {
        Map<Integer, Object> values = new HashMap<>();
        nodes.keySet().forEach(at -> values.put(at, start));
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int at : farthestFirst()) {
                Object value = equation.value(nodes.get(at), values);
                changed |= !value.equals(values.put(at, value));
            }
        }
        return values;
    }

    List<Integer> farthestFirst() {
        List<Integer> order = new ArrayList<>(nodes.keySet());
        Collections.reverse(order);
        return order;
    }
}

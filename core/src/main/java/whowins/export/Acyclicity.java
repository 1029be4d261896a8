package whowins.export;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Facts;
import whowins.passes.terms.LinearSum;
import whowins.passes.terms.Simplifier;
import whowins.passes.terms.Terms;
import whowins.passes.terms.TooIntricate;
import whowins.passes.transitions.Transition;

/**
 * Proves that no position repeats, by a lexicographic ranking function. Each component is an int or bool of the position, or a list's
 * length or sum, that no remaining move raises and some lower; or the reverse. It needs no bound, since play need not end.
 */
final class Acyclicity {
    /** One position, and one that a move makes of it. */
    private record Edge(Facts facts, Map<Variable, Expr> updates) {}

    private enum Measure {
        /** Of an int or a bool, itself; of a list of ints, its sum. */
        TOTAL,
        LENGTH
    }

    private Acyclicity() {}

    static boolean isProved(@Nullable FlatMoves moves) {
        try {
            List<Edge> edges = moves == null ? null : edges(moves);
            return moves != null
                    && edges != null
                    && isRanked(edges, moves.system().state());
        } catch (TooIntricate | ArithmeticException tooMuch) {
            return false;
        }
    }

    private static @Nullable List<Edge> edges(FlatMoves moves) {
        List<Edge> edges = new ArrayList<>();
        for (Transition move : moves.system().transitions()) {
            Facts facts = moves.within(move.head()).after(move.checks());
            List<Expr> pieces = move.split() == null ? List.of() : Terms.writtenElements(move.split());
            if (!move.opaque().isEmpty() || pieces == null) {
                return null;
            } else if (move.split() == null) {
                edges.add(new Edge(facts, move.updates()));
            }
            for (Expr piece : pieces) {
                Map<Variable, Expr> updates = new HashMap<>();
                Objects.requireNonNull(moves.system().parts()).pattern().bind(piece, Terms::component, updates::put);
                edges.add(new Edge(facts, updates));
            }
        }
        return edges;
    }

    private static boolean isRanked(List<Edge> edges, List<Variable> state) {
        for (int before = -1; !edges.isEmpty() && edges.size() != before; ) {
            before = edges.size();
            for (Variable variable : state) {
                for (Measure measure : Measure.values()) {
                    for (long sign : new long[] {1, -1}) {
                        Function<Edge, Integer> change = edge -> signOfChange(edge, variable, measure, sign);
                        if (edges.stream().allMatch(edge -> change.apply(edge) <= 0)) {
                            edges.removeIf(edge -> change.apply(edge) < 0);
                        }
                    }
                }
            }
        }
        return edges.isEmpty();
    }

    /** -1 if the measure times the sign falls, 0 if it does not rise, and 1 if it may. */
    private static int signOfChange(Edge edge, Variable variable, Measure measure, long sign) {
        Expr after = edge.updates.get(variable);
        List<Expr> terms = after == null ? List.of() : changes(variable, after, measure);
        if (terms == null) {
            return 1;
        }
        int change = 0;
        for (Expr term : terms) {
            Expr signed = LinearSum.of(Terms.unchecked(new Simplifier().rewrite(term, edge.facts), new ArrayList<>()))
                    .times(sign)
                    .toExpr();
            if (edge.facts.proves(Terms.less(signed, Terms.ZERO))) {
                change = -1;
            } else if (!edge.facts.proves(Terms.atMost(signed, Terms.ZERO))) {
                return 1;
            }
        }
        return change;
    }

    private static Expr length(Expr list) {
        List<Expr> operands = Traversal.children(list);
        if (Terms.operandOf(list, Builtin.REMOVE) != null) {
            return Terms.minus(length(operands.get(0)), length(operands.get(1)));
        } else if (Terms.operandOf(list, Builtin.CONCAT) != null) {
            return Terms.plus(length(operands.get(0)), length(operands.get(1)));
        }
        return Terms.operandOf(list, Builtin.BAG) != null ? length(operands.get(0)) : Terms.length(list);
    }

    /** Terms whose sum is the measure's change; null if it has none. */
    private static @Nullable List<Expr> changes(Variable variable, Expr after, Measure measure) {
        if (measure == Measure.LENGTH) {
            return variable.type() instanceof Type.Sequence
                    ? List.of(Terms.minus(length(after), Terms.length(variable.read())))
                    : null;
        } else if (variable.type() == Type.INT) {
            return List.of(Terms.minus(after, variable.read()));
        } else if (variable.type() == Type.BOOL) {
            return List.of(Terms.minus(Terms.indicator(after), Terms.indicator(variable.read())));
        } else if (!(variable.type() instanceof Type.Sequence)) {
            return null;
        }
        List<Expr> terms = new ArrayList<>();
        Expr rest = Objects.requireNonNullElse(Terms.operandOf(after, Builtin.BAG), after);
        while (variable.type().at(0) == Type.INT
                && !Terms.argumentsOf(rest, Primitive.WITH).isEmpty()) {
            List<Expr> edit = Traversal.children(rest);
            rest = edit.get(0);
            terms.add(Terms.minus(edit.get(2), Terms.at(rest, edit.get(1))));
        }
        return rest.is(variable) ? terms : null;
    }
}

package whowins.oracle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToLongFunction;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Operator;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Values;
import whowins.oracle.NaiveGame.Move;
import whowins.oracle.NaiveGame.Position;
import whowins.oracle.NoAnswer.Why;

/**
 * Lists every position that can be reached from one, then applies the defining equation until nothing changes. In a
 * {@code both} game it solves a matrix game in each position instead, from the ends back.
 */
final class NaiveSolver {
    private static final int LONGEST_FRACTION_BITS = 10_000;

    private record Edge(Move move, int target) {}

    private final Rules rules;
    private final List<Position> positions = new ArrayList<>();
    private final List<List<Edge>> edges = new ArrayList<>();
    private final Map<Integer, Long> outcomes = new HashMap<>();
    private final long[] values;
    private final boolean repeats;
    private final Map<Integer, BigFraction> expectations = new HashMap<>();

    NaiveSolver(Rules rules, Position root, int mostPositions) {

        this.rules = rules;
        try {
            explore(root, mostPositions);
            repeats = hasCycle();
            NoAnswer.faultUnless(!(repeats && rules.simultaneous()), "a simultaneous game repeats");
            if (repeats && rules.scored()) {
                throw new NoAnswer(Why.UNDEFINED, "a scored game repeats");
            }
            // Starting from the worth of endless play leaves just that where no side can force an end.
            values = new long[positions.size()];
            Arrays.fill(values, NaiveGame.sign(rules.forever()));
            if (rules.simultaneous()) {
                expectation(0);
            } else {
                iterate(values, this::minimax);
            }
        } catch (NoAnswer failure) {
            // A matrix game needs every cell, so no search of one can pass over a fault.
            throw failure.why == Why.FAULT && !rules.simultaneous()
                    ? new NoAnswer(Why.FAULT_IN_PLAY, failure.getMessage())
                    : failure;
        }
    }

    private void explore(Position root, int mostPositions) {
        NaiveGame game = new NaiveGame(rules);
        Map<Position, Integer> numbers = new HashMap<>(Map.of(root.inAnyOrder(), 0));
        positions.add(root);
        for (int at = 0; at < positions.size(); at++) {
            NoAnswer.tooHardUnless(positions.size() <= mostPositions, "many positions");
            List<Edge> out = new ArrayList<>();
            for (Move move : game.moves(positions.get(at))) {
                int target = numbers.computeIfAbsent(move.after().inAnyOrder(), fresh -> {
                    positions.add(fresh);
                    return positions.size() - 1;
                });
                out.add(new Edge(move, target));
            }
            edges.add(out);
            if (out.isEmpty()) {
                outcomes.put(at, game.outcome(positions.get(at)));
            }
        }
    }

    private static void iterate(long[] values, IntToLongFunction equation) {
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int at = values.length - 1; at >= 0; at--) {
                long value = equation.applyAsLong(at);
                changed |= value != values[at];
                values[at] = value;
            }
        }
    }

    private boolean hasCycle() {
        long[] finite = new long[positions.size()];
        iterate(finite, at -> Plain.truth(edges.get(at).stream().allMatch(edge -> finite[edge.target] == 1)));
        return finite[0] == 0;
    }

    private long minimax(int at) {
        if (edges.get(at).isEmpty()) {
            return outcomes.get(at);
        }
        var worths = edges.get(at).stream().mapToLong(this::worth).summaryStatistics();
        return positions.get(at).mover() == Values.FIRST ? worths.getMax() : worths.getMin();
    }

    private long worth(Edge edge) {
        long margin = NaiveLibrary.arithmetic(Operator.SUBTRACT, edge.move.firstGains(), edge.move.secondGains());
        return NaiveLibrary.arithmetic(Operator.ADD, margin, values[edge.target]);
    }

    private BigFraction expectation(int at) {
        List<Edge> cells = edges.get(at);
        if (cells.isEmpty()) {
            return BigFraction.of((long) outcomes.get(at));
        } else if (!expectations.containsKey(at)) {
            int columns = new NaiveGame(rules).columns(positions.get(at));
            BigFraction[][] payoffs = new BigFraction[cells.size() / columns][columns];
            for (int i = 0; i < cells.size(); i++) {
                Move move = cells.get(i).move;
                payoffs[i / columns][i % columns] = expectation(cells.get(i).target)
                        .add(NaiveLibrary.arithmetic(Operator.SUBTRACT, move.firstGains(), move.secondGains()));
            }
            BigFraction value = NaiveMatrixGame.value(payoffs);
            NoAnswer.tooHardUnless(value.getDenominator().bitLength() < LONGEST_FRACTION_BITS, "long fractions");
            expectations.put(at, value);
        }
        return expectations.get(at);
    }

    /** First's margin from here on, plus a lead. */
    Object value(long lead) {
        return rules.simultaneous()
                ? Plain.number(expectation(0).add(lead))
                : (Object) NaiveLibrary.arithmetic(Operator.ADD, lead, values[0]);
    }

    List<Object> best() {
        long goal = rules.scored() ? values[0] : NaiveGame.sign(positions.get(0).mover());
        return edges.get(0).stream()
                .filter(edge -> worth(edge) == goal)
                .map(edge -> edge.move.key())
                .toList();
    }

    long grundy() {
        if (repeats || !isImpartialAndNormal()) {
            throw new NoAnswer(Why.UNDEFINED, "no Grundy value");
        }
        long[] grundy = new long[positions.size()];
        iterate(grundy, at -> {
            List<Long> options =
                    edges.get(at).stream().map(edge -> grundy[edge.target]).toList();
            return (Long) NaiveLibrary.call(Builtin.MEX, List.of(options));
        });
        return grundy[0];
    }

    private boolean isImpartialAndNormal() {
        boolean impartial = rules.moves().stream()
                .noneMatch(move -> Uses.of(Traversal.expressions(move)).mover()
                        || Traversal.statements(move.body()).stream().anyMatch(Stmt.Again.class::isInstance));
        boolean normalEnds = rules.ends().stream()
                .allMatch(end -> rules.parts() == null
                        && moverLoses(end.result())
                        && !Uses.of(end.condition()).mover());
        return impartial && normalEnds && moverLoses(rules.stuck());
    }

    private static boolean moverLoses(Rules.Result result) {
        return result.value() instanceof Expr.Mover mover && mover.other();
    }
}

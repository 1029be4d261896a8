package whowins.oracle;

import static whowins.oracle.NoAnswer.faultUnless;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Operator;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Uses;
import whowins.oracle.NaiveGame.Move;
import whowins.oracle.NaiveGame.Outcome;
import whowins.oracle.NaiveGame.Position;
import whowins.oracle.NoAnswer.Why;
import whowins.oracle.PlainGraph.Node;
import whowins.oracle.PlainGraph.Step;

/** Lists and values every position that can be reached from one, and reads the answers off that graph. */
final class NaiveSolver {
    private static final long OUTCOMES_PER_POSITION = 8;

    private final Rules rules;
    private final NaiveGame game;
    private final Position root;
    private final int mostPositions;
    private final int endlessSign;
    private final boolean hasExpectations;
    private final List<Position> positions = new ArrayList<>();
    private final Map<Position, Integer> numbers = new HashMap<>();
    private final PlainGraph graph;
    private final Map<Integer, Object> values;
    private long outcomes;

    NaiveSolver(Rules rules, Position root, int mostPositions) {
        this.rules = rules;
        this.root = root;
        this.mostPositions = mostPositions;
        game = new NaiveGame(rules);
        endlessSign = NaiveGame.sign(rules.forever());
        hasExpectations = rules.chance() || rules.simultaneous();
        try {
            graph = PlainGraph.from(number(root), this::node);
        } catch (NoAnswer failure) {
            // Only a search for the winner prunes, and so may pass over a fault.
            throw failure.why == Why.FAULT && !hasExpectations && !rules.scored()
                    ? new NoAnswer(Why.FAULT_IN_PLAY, failure.getMessage())
                    : failure;
        }
        faultUnless(!((rules.simultaneous() || rules.hasOrdinalScores()) && graph.repeats()), "the game repeats");
        faultUnless(graph.hasValue(endlessSign), "endless play has no value");
        values = solve();
    }

    private Map<Integer, Object> solve() {
        Object endless = rules.hasOrdinalScores()
                ? List.of()
                : rules.scored() && endlessSign != 0 ? Plain.infinity(endlessSign) : (Object) (long) endlessSign;
        if (rules.simultaneous()) {
            return NaiveExpectation.ofMatrices(graph, at -> game.columns(positions.get(at)));
        }
        return rules.chance() ? NaiveExpectation.ofTurns(graph, endless) : NaiveMinimax.values(graph, endless);
    }

    private int number(Position position) {
        return numbers.computeIfAbsent(position.inAnyOrder(), fresh -> {
            NoAnswer.tooHardUnless(positions.size() < mostPositions, "many positions");
            positions.add(fresh);
            return positions.size() - 1;
        });
    }

    private Node node(int at) {
        Position position = positions.get(at);
        List<List<Step>> choices =
                game.moves(position).stream().map(this::steps).toList();
        if (rules.chance()) {
            outcomes += choices.stream().mapToInt(List::size).sum();
            NoAnswer.tooHardUnless(outcomes <= OUTCOMES_PER_POSITION * mostPositions, "many outcomes");
        }
        return new Node(NaiveGame.sign(position.mover()), choices, choices.isEmpty() ? game.result(position) : null);
    }

    private List<Step> steps(Move move) {
        return move.outcomes().stream()
                .map(each -> new Step(
                        number(each.after()),
                        NaiveLibrary.arithmetic(Operator.SUBTRACT, each.firstGains(), each.secondGains()),
                        each.probability()))
                .toList();
    }

    /** First's margin from here on, plus a lead. */
    Object value(long lead) {
        Object value = values.get(graph.root());
        if (value instanceof List || value instanceof Double) {
            return value;
        }
        return hasExpectations
                ? Plain.number(Plain.fraction(value).add(lead))
                : (Object) NaiveLibrary.arithmetic(Operator.ADD, lead, (Long) value);
    }

    List<Move> best() {
        boolean isWon = value(0).equals((long) NaiveGame.sign(root.mover()));
        return isWon || rules.scored() || rules.chance() ? optimal(root) : List.of();
    }

    private List<Move> optimal(Position position) {
        return game.moves(position).stream()
                .filter(move -> worth(steps(move)).equals(values.get(number(position))))
                .toList();
    }

    private Object worth(List<Step> choice) {
        return hasExpectations ? NaiveExpectation.worth(choice, values) : NaiveMinimax.worth(choice.get(0), values);
    }

    Object length() {
        int winner = Plain.compare(value(0), 0L);
        faultUnless(winner != 0, "a draw has no length");
        Object length = NaiveMinimax.lengths(graph, values, winner).get(graph.root());
        faultUnless(length instanceof Long, "only endless play wins");
        return length;
    }

    /** Each player's points from here on. */
    long[] totals() {
        if (!rules.scored()) {
            return new long[2];
        }
        faultUnless(value(0) instanceof Long, "best play never ends");
        long[] totals = totalsAlong((from, to) -> true);
        if (totals != null) {
            return totals;
        } else if (endlessSign == 0) {
            // Play repeats, so nothing is gained before the end.
            return new long[] {(Long) value(0), 0};
        }
        Map<Integer, Object> lengths = NaiveMinimax.lengths(graph, values, -endlessSign);
        return totalsAlong((from, to) -> lengths.get(number(to)).equals((Long) lengths.get(number(from)) - 1));
    }

    /** Takes the first optimal move that is allowed, again and again; null if that circles. */
    private long[] totalsAlong(BiPredicate<Position, Position> allowed) {
        long[] totals = new long[2];
        Set<Position> seen = new HashSet<>();
        for (Position now = root; seen.add(now); ) {
            Position from = now;
            Outcome next = optimal(now).stream()
                    .map(Move::certain)
                    .filter(each -> allowed.test(from, each.after()))
                    .findFirst()
                    .orElse(null);
            if (next == null) {
                totals[0] += (Long) game.result(now);
                return totals;
            }
            totals[0] += next.firstGains();
            totals[1] += next.secondGains();
            now = next.after();
        }
        return null;
    }

    long grundy() {
        if (graph.repeats() || !isImpartialAndNormal()) {
            throw new NoAnswer(Why.UNDEFINED, "no Grundy value");
        }
        PlainGraph.Equation mex = (node, grundy) -> NaiveLibrary.call(
                Builtin.MEX,
                List.of(node.steps().map(step -> grundy.get(step.target())).toList()));
        return (Long) graph.fixedPoint(0L, mex).get(graph.root());
    }

    private boolean isImpartialAndNormal() {
        boolean impartial = rules.moves().stream()
                .noneMatch(move -> Uses.of(Traversal.expressions(move)).mover()
                        || Traversal.statements(move.body()).stream().anyMatch(Stmt.Again.class::isInstance));
        boolean normalEnds = rules.ends().stream()
                .allMatch(end -> rules.parts() == null
                        && moverLoses(end.result())
                        && !Uses.of(end.condition()).mover());
        return impartial && normalEnds && !hasExpectations && moverLoses(rules.stuck());
    }

    private static boolean moverLoses(Rules.Result result) {
        return result.value() instanceof Expr.Mover mover && mover.other();
    }
}

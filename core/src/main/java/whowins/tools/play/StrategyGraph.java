package whowins.tools.play;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import whowins.base.Mistake;
import whowins.engine.CaseAnalysis;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.engine.method.GameValue;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Values;

/**
 * An optimal strategy as a graph: one move wherever it is to move, and every move of the other side. It is built breadth
 * first, and truncated at {@link #MOST_POSITIONS} and {@link #MOST_MOVES}.
 *
 * @param side the winner, or in a drawn game the player to move
 * @param winner as a player's value
 * @param value for first
 * @param nodes the start first
 */
public record StrategyGraph(Rules rules, int side, int winner, long value, List<Node> nodes, List<Edge> edges) {
    public static final int MOST_POSITIONS = 300;
    public static final int MOST_MOVES = 1000;

    /** How much of a position's future the strategy shows. */
    public enum State {
        OPEN,
        OVER,
        CUT_OFF
    }

    public record Node(String position, int mover, State state) {}

    /** Between indices of {@link #nodes}. */
    public record Edge(int from, int to, String move) {}

    public static StrategyGraph of(CaseAnalysis analysis) {
        Referee referee = analysis.referee();
        Rules rules = referee.notation().rules();
        if (!referee.game().kind().isSequential()) {
            throw Mistake.inInput("a `both` game has no one winning move to draw; solve shows its optimal mixes");
        }
        long value = analysis.value().asLong();
        int winner = GameValue.winner(value, 0);
        int side = winner == Values.NOBODY ? analysis.position().mover() : winner;
        List<Position> found = new ArrayList<>(List.of(analysis.position()));
        Map<Position, Integer> indices = new HashMap<>();
        indices.put(analysis.position(), 0);
        List<Node> nodes = new ArrayList<>();
        List<Edge> edges = new ArrayList<>();
        for (int from = 0; from < found.size(); from++) {
            Position position = found.get(from);
            State state = referee.result(position).isPresent() ? State.OVER : State.OPEN;
            List<Move> moves = state == State.OPEN && position.mover() == side
                    ? List.of(Objects.requireNonNull(analysis.bestPlay().choose(position)))
                    : referee.moves(position, MOST_MOVES + 1 - edges.size());
            for (Move move : moves) {
                Position after = position.after(move);
                if (edges.size() == MOST_MOVES || (found.size() == MOST_POSITIONS && !indices.containsKey(after))) {
                    state = State.CUT_OFF;
                    continue;
                }
                if (indices.putIfAbsent(after, found.size()) == null) {
                    found.add(after);
                }
                int to = Objects.requireNonNull(indices.get(after));
                edges.add(new Edge(from, to, referee.notation().move(position, move)));
            }
            nodes.add(new Node(referee.notation().position(position), position.mover(), state));
        }
        return new StrategyGraph(rules, side, winner, value, List.copyOf(nodes), List.copyOf(edges));
    }

    public boolean isWhole() {
        return nodes.stream().noneMatch(node -> node.state == State.CUT_OFF);
    }
}

package whowins.tools.play;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.engine.CaseAnalysis;
import whowins.engine.game.Move;
import whowins.engine.game.Notation;
import whowins.engine.game.PlayState;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.engine.method.GameValue;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Values;

/**
 * An optimal strategy as a graph: one move wherever it is to move, and every move of the other side. With chance it has
 * all its optimal moves, since always taking the same one may circle. It is built breadth first, and truncated at {@link
 * #MOST_POSITIONS} nodes and {@link #MOST_MOVES} edges.
 *
 * @param side the winner, or where nobody is sure to win the player to move
 * @param value for first
 * @param nodes the start first
 */
public record StrategyGraph(
        Rules rules, boolean chance, int side, GameValue value, List<Node> nodes, List<Edge> edges) {
    public static final int MOST_POSITIONS = 300;
    public static final int MOST_MOVES = 1000;

    /** The mover of a node at which a move has been chosen, and chance has yet to fall. */
    public static final int CHANCE = -1;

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
        if (!analysis.referee().game().kind().isSequential()) {
            throw Mistake.inInput("a `both` game has no one winning move to draw; solve shows its optimal mixes");
        }
        return new Builder(analysis).build();
    }

    public boolean isWhole() {
        return nodes.stream().noneMatch(node -> node.state == State.CUT_OFF);
    }

    private static final class Builder {
        /** A position, and at a node of chance the outcomes of the move that was chosen in it. */
        private record Place(Position position, List<Move.Outcome> outcomes) {}

        private final CaseAnalysis analysis;
        private final Referee referee;
        private final Notation notation;
        private final boolean chance;
        private final List<Place> found = new ArrayList<>();
        private final Map<Position, Integer> indices = new HashMap<>();
        private final List<Edge> edges = new ArrayList<>();

        Builder(CaseAnalysis analysis) {
            this.analysis = analysis;
            referee = analysis.referee();
            notation = referee.notation();
            chance = referee.game().kind().chance();
        }

        StrategyGraph build() {
            GameValue value = analysis.value();
            int winner = GameValue.winner(value.sign(), 0);
            int side = chance || winner == Values.NOBODY ? analysis.position().mover() : winner;
            found.add(new Place(analysis.position(), List.of()));
            indices.put(analysis.position(), 0);
            List<Node> nodes = new ArrayList<>();
            for (int from = 0; from < found.size(); from++) {
                nodes.add(found.get(from).outcomes.isEmpty() ? addMoves(from, side) : addOutcomes(from));
            }
            return new StrategyGraph(notation.rules(), chance, side, value, List.copyOf(nodes), List.copyOf(edges));
        }

        private Node addMoves(int from, int side) {
            Position position = found.get(from).position;
            State state = referee.result(position).isPresent() ? State.OVER : State.OPEN;
            List<Move> moves = state == State.OPEN && position.mover() == side
                    ? best(position)
                    : referee.moves(position, MOST_MOVES + 1 - edges.size());
            for (Move move : moves) {
                Place to = move.outcomes().size() > 1
                        ? new Place(position, move.outcomes())
                        : new Place(position.after(move), List.of());
                state = link(from, to, notation.move(position, move)) ? state : State.CUT_OFF;
            }
            return new Node(new PlayState(referee, position, new long[2]).brief(), position.mover(), state);
        }

        private List<Move> best(Position position) {
            return chance
                    ? analysis.bestPlay().nearlyBest(position)
                    : List.of(Objects.requireNonNull(analysis.bestPlay().choose(position)));
        }

        private Node addOutcomes(int from) {
            Place place = found.get(from);
            State state = State.OPEN;
            for (Move.Outcome outcome : place.outcomes) {
                Place to = new Place(place.position.after(outcome.result()), List.of());
                String label = Notation.drawn(outcome.drawn()) + " (1 in " + Phrases.number(outcome.odds()) + ")";
                state = link(from, to, label) ? state : State.CUT_OFF;
            }
            return new Node("", CHANCE, state);
        }

        /** False if the graph has no room for it. */
        private boolean link(int from, Place to, String label) {
            Integer index = to.outcomes.isEmpty() ? indices.get(to.position) : null;
            if (edges.size() == MOST_MOVES || (index == null && found.size() == MOST_POSITIONS)) {
                return false;
            } else if (index == null) {
                index = found.size();
                found.add(to);
                if (to.outcomes.isEmpty()) {
                    indices.put(to.position, index);
                }
            }
            return edges.add(new Edge(from, index, label));
        }
    }
}

package whowins.export;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import whowins.base.Meter;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;

/** What a depth-first search of the first few thousand positions shows. */
enum Reachability {
    FEW,
    MANY,
    CYCLIC;

    private static final int MOST = 10_000;
    private static final long TICKS_PER_MOVE = 1_000;

    private record Frame(Position position, Iterator<Position> children) {}

    /** {@link #CYCLIC} if it meets a cycle, however many positions there are. */
    static Reachability of(Referee referee, Position start, Meter meter) {
        Map<Position, Boolean> isOnPath = new HashMap<>();
        Deque<Frame> path = new ArrayDeque<>();
        path.push(new Frame(new Position(List.of(), -1), List.of(start.sorted()).iterator()));
        boolean hasSeenAll = true;
        while (!path.isEmpty() && isOnPath.size() < MOST) {
            if (!path.element().children.hasNext()) {
                isOnPath.put(path.pop().position, false);
                continue;
            }
            Position next = path.element().children.next();
            meter.spend(TICKS_PER_MOVE);
            Boolean repeats = isOnPath.putIfAbsent(next, true);
            if (repeats == null) {
                List<Move> moves = referee.moves(next, MOST);
                hasSeenAll &= moves.size() < MOST;
                path.push(new Frame(
                        next,
                        moves.stream()
                                .flatMap(move -> move.outcomesOrItself().stream())
                                .map(outcome -> next.after(outcome.result()).sorted())
                                .iterator()));
            } else if (repeats) {
                return CYCLIC;
            }
        }
        return path.isEmpty() && hasSeenAll ? FEW : MANY;
    }
}

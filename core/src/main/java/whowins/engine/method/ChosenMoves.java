package whowins.engine.method;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.OutOfBudget;
import whowins.base.Ticks;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.engine.tables.CaseTables;

/**
 * The moves that a winner has chosen without knowing the length of play, in one class of cases. A search that stops at the first
 * winning move may never meet a game's cycles, and then a move that keeps the win may only circle. The invariant is that no
 * replies lead these moves round a cycle, so a winner who keeps to them does win.
 */
final class ChosenMoves implements CaseTables.Memo {
    /** A cycle that takes more than this to find goes unnoticed. */
    private static final Allowance FOR_ONE_TEST = Allowance.ofWork(200 * Ticks.MILLION);

    private final Map<Position, Move> chosen = new HashMap<>();

    /** Whether every winning move of some position has closed a cycle. From then on only the length of play helps. */
    boolean isStuck;

    @Nullable
    Move in(Position position) {
        return chosen.get(position);
    }

    /** Adds the move unless it closes a cycle. O(replies to the chosen moves that it can lead to). */
    boolean add(MethodContext context, Position position, Move move) {
        // A cycle may consist of this move and a reply, so even the first is tested.
        boolean circles = Boolean.TRUE.equals(context.cache
                .meter()
                .attempt(FOR_ONE_TEST, () -> leadsBack(context.referee, position, move), OutOfBudget.Limit.TIME));
        if (!circles) {
            chosen.put(position, move);
        }
        return !circles;
    }

    @Override
    public void release() {
        chosen.clear();
    }

    private boolean leadsBack(Referee referee, Position start, Move first) {
        Set<Position> met = new HashSet<>();
        Deque<Position> open = new ArrayDeque<>();
        Consumer<Position> reach = position -> {
            boolean goesOn =
                    position.mover() != start.mover() || position.equals(start) || chosen.containsKey(position);
            if (goesOn && met.add(position)) {
                open.add(position);
            }
        };
        reach.accept(start.after(first));
        while (!open.isEmpty() && !met.contains(start)) {
            Position now = open.remove();
            if (now.mover() == start.mover()) {
                reach.accept(now.after(Objects.requireNonNull(chosen.get(now))));
            } else {
                referee.moves(now, reply -> {
                    reach.accept(now.after(reply));
                    return false;
                });
            }
        }
        return met.contains(start);
    }
}

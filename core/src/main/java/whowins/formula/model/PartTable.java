package whowins.formula.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Ticks;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.lang.ir.Piece;

/**
 * Memoised depth-first search over the parts of a sum, in which a subclass combines the values of a part's options into its
 * own. It lists moves through the {@link Referee}: O(moves), at a far higher price each than a solver on keys pays.
 */
abstract class PartTable {
    private static final int MOST_MOVES = 20_000;
    private static final int MOST_PARTS = 500_000;
    /** How many moves the parts on the path of the search may have in all. */
    private static final int MOST_HELD = 1_000_000;

    private final Meter meter;
    private final boolean isPartisan;

    private final Map<Piece, Map<Piece, Long>> tables = new HashMap<>();

    /** A move, with the values of the parts that it leaves. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    protected record Option(int mover, long[] leaves) {}

    PartTable(Meter meter, boolean isPartisan) {
        this.meter = meter;
        this.isPartisan = isPartisan;
    }

    /** A part's value from its options, or null if it has none. */
    protected abstract @Nullable Long combine(List<Option> options);

    /** Null where some part on the way has no value, repeats, or is too large. */
    public final @Nullable Long value(Referee referee, Piece piece) {
        Piece fixed = referee.theCase().select(referee.game().traits().fixed());
        Map<Piece, Long> table = tables.computeIfAbsent(fixed, key -> new HashMap<>());
        Set<Piece> entered = new HashSet<>();
        Deque<Visit> path = new ArrayDeque<>();
        long held = 0;
        Piece wanted = table.containsKey(piece) ? null : piece;
        while (wanted != null || !path.isEmpty()) {
            meter.spend(2 * Ticks.THOUSAND);
            if (wanted != null) {
                path.push(new Visit(referee, wanted));
                int moves = path.getFirst().moves.size();
                held += moves;

                if (!entered.add(wanted) || moves >= MOST_MOVES || held > MOST_HELD || table.size() > MOST_PARTS) {
                    return null;
                }
            }
            Visit visit = path.getFirst();
            wanted = visit.advance(table);
            if (wanted == null) {
                Long value = combine(visit.options);
                if (value == null) {
                    return null;
                }
                table.put(visit.part, value);
                held -= path.pop().moves.size();
            }
        }
        return table.get(piece);
    }

    /** A part on the path of the search, with the options of its moves so far. */
    private final class Visit {
        final Piece part;
        final List<Move> moves = new ArrayList<>();
        final List<Option> options = new ArrayList<>();
        private final int movesOfFirst;

        Visit(Referee referee, Piece part) {
            this.part = part;
            moves.addAll(referee.moves(alone(part, 0), MOST_MOVES));
            movesOfFirst = moves.size();
            moves.addAll(isPartisan ? referee.moves(alone(part, 1), MOST_MOVES) : List.of());
        }

        /** The next part that a move leaves and whose value is unknown; null once there is none. */
        @Nullable
        Piece advance(Map<Piece, Long> table) {
            while (options.size() < moves.size()) {
                List<Piece> left = leaves(moves.get(options.size()));
                long[] leaves = new long[left.size()];
                for (int i = 0; i < leaves.length; i++) {
                    Long value = table.get(left.get(i));
                    if (value == null) {
                        return left.get(i);
                    }
                    leaves[i] = value;
                }
                options.add(new Option(options.size() < movesOfFirst ? 0 : 1, leaves));
            }
            return null;
        }
    }

    /** The parts that take the place of the one that a move acts on. */
    protected List<Piece> leaves(Move move) {
        return move.leaves();
    }

    protected Position alone(Piece part, int mover) {
        return new Position(List.of(part), mover);
    }
}

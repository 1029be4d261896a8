package whowins.engine.method;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.base.Ticks;
import whowins.engine.CaseAnalysis;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.formula.FormulaContext;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Walk;

/** A number for each part, worked out from those of the parts that its moves leave. For sums that xor does not solve. */
public abstract class PartTable {
    private static final int MOST_MOVES = 20_000;
    private static final int MOST_PARTS = 500_000;
    /** How many moves the parts on the path of the search may have in all. */
    private static final int MOST_HELD = 1_000_000;

    final FormulaContext context;
    private final boolean isPartisan;
    private final Map<Piece, Map<Piece, Long>> tables = new HashMap<>();

    /** A move, with the numbers of the parts that it leaves. */
    @SuppressWarnings("ArrayRecordComponent") public // Never compared.
    record Option(int mover, long[] leaves) {}

    public PartTable(FormulaContext context, boolean isPartisan) {
        this.context = context;
        this.isPartisan = isPartisan;
    }

    /** A part's number from its options, or null if it has none. */
    public abstract @Nullable Long combine(List<Option> options, boolean hasEnded);

    /** Null where some part on the way has no number, repeats, or is too large. */
    public final @Nullable Long worth(CaseAnalysis analysis, Piece piece) {
        Map<Piece, Long> table = tables.computeIfAbsent(
                analysis.theCase().select(context.game.traits().fixed()), key -> new HashMap<>());
        Set<Piece> entered = new HashSet<>();
        Deque<Visit> path = new ArrayDeque<>();
        long held = 0;
        Piece wanted = table.containsKey(piece) ? null : piece;
        while (wanted != null || !path.isEmpty()) {
            context.meter.spend(Ticks.THOUSAND);
            if (wanted != null) {
                path.push(new Visit(analysis.referee(), wanted));
                int moves = path.getFirst().moves.size();
                held += moves;
                if (!entered.add(wanted) || moves >= MOST_MOVES || held > MOST_HELD || table.size() > MOST_PARTS) {
                    return null;
                }
            }
            Visit visit = path.getFirst();
            wanted = visit.advance(table);
            if (wanted == null) {
                Long worth = combine(visit.options, analysis.referee().hasEnded(alone(visit.part, 0)));
                if (worth == null) {
                    return null;
                }
                table.put(visit.part, worth);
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

        /** The next part that a move leaves and whose number is still wanting; null once there is none. */
        @Nullable
        Piece advance(Map<Piece, Long> table) {
            while (options.size() < moves.size()) {
                List<Piece> left = leaves(moves.get(options.size()));
                long[] leaves = new long[left.size()];
                for (int i = 0; i < leaves.length; i++) {
                    Long worth = table.get(left.get(i));
                    if (worth == null) {
                        return left.get(i);
                    }
                    leaves[i] = worth;
                }
                options.add(new Option(options.size() < movesOfFirst ? 0 : 1, leaves));
            }
            return null;
        }
    }

    /** Whether the game is a sum of parts in which turns alternate, and whoever cannot move loses. */
    public static boolean isAlternatingSum(Rules rules) {
        return rules.parts() != null
                && !rules.scored()
                && isWonBy(rules.stuck(), true)
                && rules.moves().stream()
                        .flatMap(move -> Walk.statements(move.body()).stream())
                        .noneMatch(Stmt.Again.class::isInstance);
    }

    static boolean isWonBy(Rules.Result result, boolean other) {
        return result.value() instanceof Expr.Mover mover && mover.other() == other;
    }

    /** The parts that take the place of the one that a move acts on. */
    public List<Piece> leaves(Move move) {
        return move.leaves();
    }

    public Position alone(Piece part, int mover) {
        return new Position(List.of(part), mover);
    }
}

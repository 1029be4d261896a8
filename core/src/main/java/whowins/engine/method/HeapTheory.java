package whowins.engine.method;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.tables.SolverOption;
import whowins.engine.tables.SolverStats;
import whowins.lang.ir.Piece;
import whowins.passes.analysis.GameKind;
import whowins.passes.recognise.HeapCandidate;

/**
 * Grundy values of a take-and-break game from the heap solver, which proves periods and so reaches heaps of any size. The
 * first position with a large heap triggers the attempt to recognise the rules; until that succeeds, the method declines.
 * In misère play xor does not value a sum, so it also declines any position with more than one heap.
 */
final class HeapTheory extends GrundyXor {
    /** Search values heaps up to this size sooner than the rules can be recognised. */
    private static final long SMALL_HEAP = 200;

    private final boolean misere;
    private @Nullable HeapPlay recognised;
    private boolean mayTry;

    /** The last position that had only small heaps. */
    private @Nullable Position small;

    HeapTheory(MethodContext context) {
        super(context);
        misere = !context.cache.game().kind().hasGrundyValues();
        mayTry = !context.cache.has(SolverOption.EVERY_POSITION) && isCandidate();
    }

    @Override
    public boolean appliesTo(GameKind kind) {
        return mayTry;
    }

    @Override
    public @Nullable GameValue value(Position position) {
        if (!misere) {
            return super.value(position);
        }
        return takes(position)
                ? GameValue.Outcome.ofSign(
                        Objects.requireNonNull(recognised).grundy(largestHeap(position)) == 0 ? -1 : 1)
                : null;
    }

    @Override
    public @Nullable GameValue valueOf(Position position, Move move) {
        if (!misere) {
            return super.valueOf(position, move);
        }
        GameValue after = takes(position) ? value(position.after(move)) : null;
        return after == null ? null : GameValue.Outcome.ofSign(-after.sign());
    }

    /** In a position that the mover wins, a winning move that is found without listing the moves; or null. */
    @Nullable
    Move winningMove(Position position) {
        HeapPlay play = isBeyondSearch(position) ? recognised : null;
        for (int part = 0; play != null && part < position.pieces().size(); part++) {
            Piece piece = position.pieces().get(part);
            if (misere && HeapPlay.size(piece) <= 0) {
                continue;
            }
            long wanted = misere ? 0 : xor(position) ^ grundy(piece);
            if (wanted < grundy(piece) && play.covers(HeapPlay.size(piece))) {
                return play.moveTo(position, part, wanted);
            }
        }
        return null;
    }

    @Override
    public SolverStats stats() {
        return Objects.requireNonNull(recognised).stats();
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Each move of a position asks, and must not read all its parts.
    boolean takes(Position position) {
        if (misere && (!(mayTry || recognised != null) || hasSeveralHeaps(position))) {
            return false;
        }
        if (recognised != null && recognised.isReleased()) {
            recognised = play(Long.MAX_VALUE);
        }
        if (mayTry && position != small) {
            long largest = largestHeap(position);
            small = position;
            mayTry = largest <= SMALL_HEAP;
            HeapPlay play = mayTry ? null : play(largest);
            recognised = play != null && play.covers(largest) ? play : null;
        }
        HeapPlay play = recognised;
        return play != null
                && (!misere || position.pieces().stream().allMatch(piece -> play.covers(HeapPlay.size(piece))));
    }

    @Override
    long grundy(Piece piece) {
        long heap = HeapPlay.size(piece);
        return recognised != null && recognised.covers(heap) ? recognised.grundy(heap) : super.grundy(piece);
    }

    /** Whether the position has a large heap, and is valued by this method. */
    boolean isBeyondSearch(Position position) {
        return takes(position) && largestHeap(position) > SMALL_HEAP;
    }

    /** Null unless the rules are recognised, with an effort that suits a heap of this size, and values decide every position. */
    @Nullable
    HeapPlay recognise(long heap) {
        return misere && context.cache.game().kind().sum() ? null : play(heap);
    }

    private @Nullable HeapPlay play(long heap) {
        HeapPlay play = isCandidate() ? context.tables().memo(HeapPlay.class, HeapPlay::new) : null;
        return play != null && play.isRecognised(heap) ? play : null;
    }

    private boolean isCandidate() {
        return HeapCandidate.isPossible(context.rules, context.cache.game().traits());
    }

    private static boolean hasSeveralHeaps(Position position) {
        int heaps = 0;
        for (Piece piece : position.pieces()) {
            if (HeapPlay.size(piece) > 0 && ++heaps > 1) {
                return true;
            }
        }
        return false;
    }

    private static long largestHeap(Position position) {
        long largest = 0;
        for (Piece piece : position.pieces()) {
            largest = Math.max(largest, HeapPlay.size(piece));
        }
        return largest;
    }
}

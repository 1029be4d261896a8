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
 */
final class HeapTheory extends GrundyXor {
    /** Search values heaps up to this size sooner than the rules can be recognised. */
    private static final long SMALL_HEAP = 200;

    private @Nullable HeapPlay recognised;
    private boolean mayTry;

    /** The last position that had only small heaps. */
    private @Nullable Position small;

    HeapTheory(MethodContext context) {
        super(context);
        mayTry = !context.cache.has(SolverOption.EVERY_POSITION) && isCandidate();
    }

    @Override
    public boolean appliesTo(GameKind kind) {
        return mayTry;
    }

    @Override
    public @Nullable Move winningMove(Position position) {
        HeapPlay play = isBeyondSearch(position) ? recognised : null;
        for (int part = 0; play != null && part < position.pieces().size(); part++) {
            Piece piece = position.pieces().get(part);
            long wanted = xor(position) ^ grundy(piece);
            if (wanted < grundy(piece) && play.covers(HeapPlay.size(piece))) {
                return play.moveTo(position, part, (int) wanted);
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
        if (recognised != null && recognised.isReleased()) {
            recognised = recognise(Long.MAX_VALUE);
        }
        if (mayTry && position != small) {
            long largest = largestHeap(position);
            small = position;
            mayTry = largest <= SMALL_HEAP;
            HeapPlay play = mayTry ? null : recognise(largest);
            recognised = play != null && play.covers(largest) ? play : null;
        }
        return recognised != null;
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

    /** Null unless the rules are recognised, with an effort that suits a heap of this size. */
    @Nullable
    HeapPlay recognise(long heap) {
        HeapPlay play = isCandidate() ? context.tables().memo(HeapPlay.class, HeapPlay::new) : null;
        return play != null && play.isRecognised(heap) ? play : null;
    }

    private boolean isCandidate() {
        return HeapCandidate.isPossible(context.rules, context.cache.game().traits());
    }

    private static long largestHeap(Position position) {
        long largest = 0;
        for (Piece piece : position.pieces()) {
            largest = Math.max(largest, HeapPlay.size(piece));
        }
        return largest;
    }
}

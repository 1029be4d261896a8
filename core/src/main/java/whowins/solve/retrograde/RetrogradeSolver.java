package whowins.solve.retrograde;

import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.solve.EndlessPlayRule;
import whowins.solve.GameGraph;
import whowins.solve.PositionCounter;
import whowins.solve.Solver;
import whowins.solve.TableEntries;
import whowins.solve.store.KeyIndex;
import whowins.solve.store.RankedBitSet;

/**
 * Retrograde analysis: whether the mover wins (1), draws (0) or loses (-1), in a game in which positions may repeat.
 * O(reachable positions and moves). Unless it must be complete, it first tries the {@link PartialSolver}s.
 *
 * <p>When the graph or the meter throws, the table is dropped: half an analysis proves nothing, and the next root must
 * not inherit its frontier.
 */
public final class RetrogradeSolver implements Solver {
    /** A {@link DenseForwardPass} pays once one key in 2 to this power is a position. */
    private static final int DENSE_SHARE_BITS = 11;

    private static final int LEAST_DENSE_POSITIONS = 64;

    /** A {@link SparseForwardPass} may always store so many moves. */
    private static final long FREE_SPARSE_MOVES = 1 << 22;

    /** The arrays of a dense pass take as much for so many keys as a sparse pass does for a move. */
    private static final int KEYS_PER_SPARSE_MOVE = 16;

    private static final long DEEPENING_WORK_PER_POSITION = 256;
    private static final long MAX_TRIAL_POSITIONS = 1 << 13;

    /** Up to here a {@link TokenFixedPoint} costs little more than {@link IterativeDeepening} may, so it goes first. */
    private static final int MOST_CHEAP_TOKEN_BITS = 26;

    private final GameGraph graph;
    private final EndlessPlayRule endless;
    private final Meter meter;
    private final PositionCounter counter;
    private final long denseFrom;
    private SolvedPositions solved;

    /** What the last dense pass stored, and so the least that the next would. */
    private long denseBytes;

    /** Null once the analysis is complete. */
    private @Nullable PartialSolver shortcut;

    private int shortcutsTried;
    private boolean mayShare = true;
    private boolean reachedSharing;

    /** How many positions had a pass when the last question was answered; 0 while one is in hand. */
    private long settled;

    /**
     * @param foreverWinner who wins endless play: 0 for first or 1 for second, which need a mover bit, or 2 for nobody
     * @param complete whether it must store every reachable position, or may stop when the value is proved
     */
    public RetrogradeSolver(GameGraph graph, Meter meter, long foreverWinner, boolean complete) {
        endless = new EndlessPlayRule(foreverWinner);
        if (endless.hasWinner() && !graph.hasMoverBit()) {
            throw new IllegalArgumentException("endless play has a winner, so the keys need a mover bit");
        }
        this.graph = graph;
        this.meter = meter;
        counter = new PositionCounter(meter);
        denseFrom = graph.isNumbered() || graph.keyBits() > RankedBitSet.MAX_KEY_BITS
                ? Long.MAX_VALUE
                : Math.max(LEAST_DENSE_POSITIONS, 1L << graph.keyBits() >> DENSE_SHARE_BITS);
        solved = new SolvedPositions(graph, null);
        shortcut = complete ? null : shortcut(0);
    }

    @Override
    public long value(long key) {
        try {
            while (shortcut != null) {
                OptionalInt value = shortcut.value(key);
                if (value.isPresent()) {
                    return value.getAsInt();
                }
                counter.lower(0);
                shortcut = shortcut(++shortcutsTried);
            }
            return RankedOutcome.value(verdict(key));
        } catch (RuntimeException | Error failure) {
            release();
            throw failure;
        }
    }

    /**
     * The number of moves to the end when the winner hurries and the loser stalls, or -1 when best play is endless. A
     * position of rank {@code r > 0} has a move that keeps its value and leads to rank {@code r - 1}. In a draw both
     * hurry, except that a player who would win endless play stalls. From this call on the analysis is complete.
     */
    public long rank(long key) {
        try {
            return RankedOutcome.rank(verdict(key));
        } catch (RuntimeException | Error failure) {
            release();
            throw failure;
        }
    }

    /** The same as {@link #rank}, but it runs the backward pass to its end, so that stored positions need no more work. */
    public long finish(long key) {
        long rank = rank(key);
        try {
            settled = 0;
            solved.endSolving();
            settled = solved.size();
            return rank;
        } catch (RuntimeException | Error failure) {
            release();
            throw failure;
        }
    }

    @Override
    public void keepToOneThread() {
        mayShare = false;
    }

    @Override
    public boolean hasReachedSharing() {
        return reachedSharing;
    }

    @Override
    public long positions() {
        return shortcut == null ? solved.size() : shortcut.positions();
    }

    @Override
    public long bytes() {
        return shortcut == null ? solved.bytes() : shortcut.bytes();
    }

    @Override
    public String table() {
        return shortcut == null ? solved.describe() : shortcut.describe();
    }

    @Override
    public TableEntries entries() {
        return new TableEntries() {
            @Override
            public Content content() {
                return Content.RANKED_OUTCOMES;
            }

            @Override
            public long size() {
                return settled;
            }

            @Override
            public void forEach(Visitor visitor) {
                solved.forEachSettled(visitor);
            }
        };
    }

    @Override
    public void release() {
        settled = 0;
        counter.lower(0);
        solved = new SolvedPositions(graph, null);
        denseBytes = 0;
        shortcutsTried = 0;
        shortcut = shortcut == null ? null : shortcut(0);
    }

    /**
     * The partial solvers, in the order in which they are tried. They get small budgets, since a dense pass costs far
     * less for each position. Where there can be none, the last has no limit, as the game may be infinite.
     */
    private @Nullable PartialSolver shortcut(int index) {
        long trial = Math.min(denseFrom, MAX_TRIAL_POSITIONS);
        int tokensAt = index == 0 || !suitsTokens() ? -1 : graph.keyBits() <= MOST_CHEAP_TOKEN_BITS ? 1 : 2;
        if (index == tokensAt) {
            return new TokenFixedPoint(graph, endless, counter, meter);
        }
        return switch (tokensAt >= 0 && index > tokensAt ? index - 1 : index) {
            case 0 -> new LocalFixedPoint(graph, endless, counter, trial);
            case 1 -> new IterativeDeepening(graph, counter, DEEPENING_WORK_PER_POSITION * trial);
            case 2 -> denseFrom == Long.MAX_VALUE ? new LocalFixedPoint(graph, endless, counter, Long.MAX_VALUE) : null;
            default -> null;
        };
    }

    /** It counts positions that cannot be reached, so it is not for work that has a limit on them. */
    private boolean suitsTokens() {
        return graph.tokenBits(0) != 0 && !meter.hasPositionCeiling();
    }

    private int verdict(long key) {
        settled = 0;
        if (shortcut != null) {
            shortcut = null;
            counter.lower(0);
        }
        if (solved.find(key) == KeyIndex.ABSENT) {
            OptionalLong moves = addSparsely(key);
            if (moves.isPresent()) {
                redoDensely(moves.getAsLong());
            }
        }
        int verdict = solved.verdict(solved.find(key));
        settled = solved.size();
        return verdict;
    }

    /** Empty when done. If the root adds so much that it pays to start again with a dense pass: about how many moves. */
    private OptionalLong addSparsely(long root) {
        solved.endSolving();
        SparseForwardPass forward = new SparseForwardPass(graph, endless, counter, solved);
        if (!forward.reach(root, Math.max(denseFrom, 2L * solved.size()), maxSparseMoves())) {
            return OptionalLong.of(forward.estimateMoves());
        }
        solved.beginSolving(forward.reverse());
        return OptionalLong.empty();
    }

    /** It grows with the dense table, so that the dense passes of many roots grow geometrically. */
    private long maxSparseMoves() {
        if (denseFrom == Long.MAX_VALUE) {
            return Long.MAX_VALUE;
        }
        long byKeys = (1L << graph.keyBits()) / KEYS_PER_SPARSE_MOVE;
        return Math.max(FREE_SPARSE_MOVES, Math.max(byKeys, denseBytes / Integer.BYTES));
    }

    private void redoDensely(long estimatedMoves) {
        int lanes = mayShare ? WordScan.mostLanes(graph, estimatedMoves) : 1;
        reachedSharing |= lanes > 1;
        DenseForwardPass forward =
                new DenseForwardPass(graph, endless, meter, counter, Math.min(lanes, meter.threads()));
        solved.addAllTo(forward);
        solved = new SolvedPositions(graph, forward.reach());
        solved.beginSolving(forward.reverse());
        denseBytes = solved.bytes();
    }
}

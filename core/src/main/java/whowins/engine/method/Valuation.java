package whowins.engine.method;

import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.base.Span;
import whowins.base.Ticks;
import whowins.engine.Session;
import whowins.engine.game.Move;
import whowins.engine.game.Notation;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.engine.tables.DeterministicSearch;
import whowins.engine.tables.SolverOption;
import whowins.engine.tables.SolverStats;
import whowins.engine.tables.SolverTables;
import whowins.lang.ir.Case;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Values;
import whowins.passes.recognise.HeapCandidate;

/**
 * The worth of any position of one case of a turn-based game, by the solver that the rules call for. A value is from the
 * mover's side: the points still to be won in a scored game, and otherwise 1, 0 or -1.
 */
public final class Valuation {
    /** The length of play is a nicety, so it gets no more than this. */
    private static final long PACE_POSITIONS = 300_000;

    private static final long CHEAP_PACE_POSITIONS = 2_000;
    private static final long PACE_WORK = 3_000 * Ticks.MILLION;

    private final Session session;
    private final Case theCase;
    private final Rules rules;
    private final Notation notation;
    private boolean byXor;
    private Method method;
    private boolean paceIsTooCostly;

    /** Set once a large heap has been asked about, and the rules are shown to be a take-and-break game. */
    private @Nullable HeapPlay heaps;

    private boolean mayBeHeaps;
    private @Nullable Position small;

    /** The xor of the parts of one position, which the value of each of its moves starts from. */
    private @Nullable Position summed;

    private long sum;

    public Valuation(Session session, Case theCase, Notation notation) {
        this.session = session;
        this.theCase = theCase;
        this.notation = notation;
        rules = session.game().rules();
        byXor = rules.parts() != null && session.game().kind().hasGrundyValues();
        mayBeHeaps =
                HeapCandidate.isPossible(rules, session.game().traits()) && !session.has(SolverOption.EVERY_POSITION);
        method = rules.scored() ? Method.SCORE : Method.OUTCOME;
    }

    public long value(Position position) {
        tryHeaps(position);
        if (byXor) {
            try {
                return xor(position) != 0 ? 1 : -1;
            } catch (SolverTables.Repeats repeats) {
                byXor = false;
                session.table(theCase, false).release(Method.GRUNDY);
            }
        }
        return rules.scored() ? score(position) : outcome(position);
    }

    /** The value, to the mover of {@code position}, of making this move. */
    public long valueOf(Position position, Move move) {
        tryHeaps(position);
        if (byXor) {
            value(position);
        }
        if (byXor) {
            long rest = xor(position) ^ pieceGrundy(position.pieces().get(move.part()));
            return rest == xorOf(move.leaves()) ? 1 : -1;
        }
        long after = value(position.after(move));
        try {
            return move.nextMover() == position.mover()
                    ? Math.addExact(move.gain(), after)
                    : Math.subtractExact(move.gain(), after);
        } catch (ArithmeticException overflow) {
            throw Referee.pointsOverflow(rules);
        }
    }

    /** The xor of the pieces' Grundy values; {@code asked} is what to blame when the game has none. */
    public long grundy(Position position, Span asked) {
        String reason = session.game().kind().noGrundyBecause();
        if (reason != null) {
            throw Mistake.inRules(asked, "this game has no Grundy value: " + reason);
        }
        tryHeaps(position);
        try {
            return xor(position);
        } catch (SolverTables.Repeats repeats) {
            throw withCycle(Mistake.inRules(asked, "this game has no Grundy value: a position can repeat"), repeats);
        }
    }

    /** The Grundy value of each piece, or null when the game has none. */
    public @Nullable List<Long> grundyOfPieces(Position position) {
        tryHeaps(position);
        try {
            return session.game().kind().noGrundyBecause() != null
                    ? null
                    : position.pieces().stream().map(this::pieceGrundy).toList();
        } catch (SolverTables.Repeats repeats) {
            session.table(theCase, false).release(Method.GRUNDY);
            return null;
        }
    }

    /**
     * How many moves are left when the winner hurries and the loser stalls; -1 when play is endless. Empty in a scored
     * game, and when that is too costly to find.
     */
    public OptionalLong movesLeft(Position position) {
        return movesLeft(position, PACE_POSITIONS);
    }

    /**
     * The same for a line of play that is only shown. Grundy values say nothing of length, and a search of the whole sum
     * costs far more than they do, so that is tried only on small ones.
     */
    OptionalLong movesLeftIfCheap(Position position) {
        return movesLeft(position, byXor && rules.parts() != null ? CHEAP_PACE_POSITIONS : PACE_POSITIONS);
    }

    /** Whether the values so far came from Grundy values, which are then at hand. */
    public boolean isByXor() {
        return byXor;
    }

    private OptionalLong movesLeft(Position position, long mostPositions) {
        tryHeaps(position);
        if (rules.scored() || (heaps != null && !isSmall(position))) {
            return OptionalLong.empty();
        }
        // Where play can go round in circles, a winner who does not hurry never wins, so it is worth any cost.
        if (!byXor && table().repeats) {
            return OptionalLong.of(pace(position));
        } else if (paceIsTooCostly) {
            return OptionalLong.empty();
        }
        Long moves = session.meter().attempt(new Allowance(mostPositions, PACE_WORK), () -> pace(position));
        if (moves == null) {
            paceIsTooCostly = true;
            table().release(Method.REMOTENESS);
            table().release(Method.WHOLE_RETROGRADE);
        }
        return moves == null ? OptionalLong.empty() : OptionalLong.of(moves);
    }

    /** The take-and-break game that this case's rules are shown to be, whatever its heaps; or null. */
    public @Nullable HeapPlay heapPlay() {
        HeapPlay play = HeapCandidate.isPossible(rules, session.game().traits()) ? session.heapPlay(theCase) : null;
        return play != null && play.isShown(Long.MAX_VALUE) ? play : null;
    }

    /** In a take-and-break game with a large heap, a winning move that is found without listing the moves; or null. */
    public @Nullable
    Move winningHeapMove(Position position) {
        if (value(position) <= 0 || !byXor || heaps == null || isSmall(position)) {
            return null;
        }
        for (int part = 0; part < position.pieces().size(); part++) {
            Piece piece = position.pieces().get(part);
            long wanted = xor(position) ^ pieceGrundy(piece);
            if (wanted < pieceGrundy(piece) && heaps.covers(HeapPlay.size(piece))) {
                return heaps.moveTo(position, part, (int) wanted);
            }
        }
        return null;
    }

    /** What the values so far took. */
    public SolverStats effort() {
        if (byXor && heaps != null) {
            return heaps.effort();
        }
        if (byXor) {
            return session.table(theCase, false).effort(Method.GRUNDY, "a Grundy value for each part, combined by xor");
        }
        return table().effort(method, method.description + (rules.parts() == null ? "" : " over the bag of parts"));
    }

    /** The winner, as a player's value, when a position is worth this to its mover. */
    public static int winner(long value, int mover) {
        return value == 0 ? (int) Values.NOBODY : value > 0 ? mover : 1 - mover;
    }

    public Mistake cannotRepeat(String kindOfGame, SolverTables.Repeats repeats) {
        String reason = "a position can repeat, and " + kindOfGame + " that may never end has no value";
        return withCycle(Mistake.inRules(rules.moves().get(0).span(), reason), repeats);
    }

    @SuppressWarnings("ReferenceEquality") // Each move of a position asks, and its parts must not be read for each.
    private void tryHeaps(Position position) {
        if (!mayBeHeaps || position == small) {
            return;
        } else if (isSmall(position)) {
            small = position;
            return;
        }
        mayBeHeaps = false;
        HeapPlay play = session.heapPlay(theCase);
        long largest = largestHeap(position);
        if (play.isShown(largest) && play.covers(largest)) {
            heaps = play;
            byXor = true;
        }
    }

    private static boolean isSmall(Position position) {
        return largestHeap(position) <= HeapPlay.SMALL_HEAP;
    }

    private static long largestHeap(Position position) {
        long largest = 0;
        for (Piece piece : position.pieces()) {
            largest = Math.max(largest, HeapPlay.size(piece));
        }
        return largest;
    }

    private long pieceGrundy(Piece piece) {
        session.work().spend(1);
        if (heaps != null && heaps.covers(HeapPlay.size(piece))) {
            return heaps.grundy(HeapPlay.size(piece));
        }
        return session.search(theCase, false).value(Method.GRUNDY, new Position(List.of(piece), 0));
    }

    @SuppressWarnings("ReferenceEquality") // Comparing the parts would cost as much as summing them.
    private long xor(Position position) {
        if (position != summed) {
            sum = xorOf(position.pieces());
            summed = position;
        }
        return sum;
    }

    private long xorOf(List<Piece> pieces) {
        long xor = 0;
        for (Piece piece : pieces) {
            xor ^= pieceGrundy(piece);
        }
        return xor;
    }

    private long score(Position position) {
        try {
            return search().value(Method.SCORE, position);
        } catch (SolverTables.Repeats repeats) {
            throw cannotRepeat("a scored game", repeats);
        } catch (ArithmeticException overflow) {
            throw Referee.pointsOverflow(rules);
        }
    }

    private long outcome(Position position) {
        DeterministicSearch search = search();
        long value = search.outcome(position);
        method = search.table().repeats ? Method.RETROGRADE : Method.OUTCOME;
        return value;
    }

    private long pace(Position position) {
        return search().movesLeft(position);
    }

    private DeterministicSearch search() {
        return session.search(theCase, rules.parts() != null);
    }

    private SolverTables table() {
        return search().table();
    }

    private Mistake withCycle(Mistake mistake, SolverTables.Repeats repeats) {
        Mistake noted = mistake;
        for (int i = 0; i < repeats.cycle.size(); i++) {
            noted = noted.withNote((i == 0 ? "from    " : "to      ") + notation.position(repeats.cycle.get(i)));
        }
        int unshown = repeats.length - repeats.cycle.size();
        String way = unshown == 0 ? "and so" : "and through " + Phrases.count(unshown, "more position");
        return noted.withNote(way + " back to " + notation.position(repeats.cycle.get(0)));
    }
}

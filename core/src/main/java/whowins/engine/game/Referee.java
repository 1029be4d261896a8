package whowins.engine.game;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.Span;
import whowins.base.StepCounter;
import whowins.compile.expr.LinearityTrace;
import whowins.compile.moves.ListedPlay;
import whowins.compile.runtime.ValueOrder;
import whowins.lang.ir.Case;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Rules;

/** The rules of play in one case, applied to plain positions: which moves there are, and how play ends. No solving. */
public final class Referee {
    /** Picks moves by their heads, before their statements are run. */
    @FunctionalInterface
    public interface MoveFilter {
        boolean wants(int part, int line, List<Object> bound);
    }

    private static final int STEPS_PER_SKIP = 20;

    private final CompiledGame game;
    private final Rules rules;
    private final Case theCase;
    private final StepCounter work;
    private final Notation notation;
    private final @Nullable LinearityTrace trace;

    public Referee(CompiledGame game, Case theCase, Meter meter) {
        this(game, theCase, new StepCounter(meter), null);
    }

    /** @param trace records the rules' comparisons, for the detection of endless play */
    public Referee(CompiledGame game, Case theCase, StepCounter work, @Nullable LinearityTrace trace) {
        this.trace = trace;
        this.game = game;
        this.theCase = theCase;
        rules = game.rules();
        this.work = work;
        notation = new Notation(rules, game.traits(), work);
    }

    public CompiledGame game() {
        return game;
    }

    public Case theCase() {
        return theCase;
    }

    public Notation notation() {
        return notation;
    }

    /** Gives each move, in written order, to a visitor until that returns true. O(parts) a move; none once an end holds. */
    public void moves(Position position, Predicate<Move> visitor) {
        moves(position, (part, line, bound) -> true, visitor);
    }

    /** The first {@code most} moves. */
    public List<Move> moves(Position position, int most) {
        List<Move> moves = new ArrayList<>();
        moves(position, move -> moves.add(move) && moves.size() >= most);
        return moves;
    }

    /** The first move that {@code played} would write as this value, or null. */
    public @Nullable Move find(Position position, Object written) {
        List<Move> found = new ArrayList<>(1);
        moves(
                position,
                (part, line, bound) -> ValueOrder.compare(written, notation.written(part, bound), work) == 0,
                found::add);
        return found.isEmpty() ? null : found.get(0);
    }

    /** Once play is over, its result: the winner as a player's value, or in a scored game what is added for first. */
    public OptionalLong result(Position position) {
        Object result = namedResult(position);
        return result == null ? OptionalLong.empty() : OptionalLong.of(result instanceof Long number ? number : 0);
    }

    /** The same as the rules name it, which may be a word or a list; null while play goes on. */
    public @Nullable Object namedResult(Position position) {
        Object ended = endedWith(position);
        if (ended != null || !moves(position, 1).isEmpty()) {
            return ended;
        }
        Piece piece = rules.parts() == null ? position.pieces().get(0) : Piece.of();
        try {
            return play(piece, position).result(-1);
        } catch (Mistake mistake) {
            throw placed(mistake, position);
        }
    }

    /** The position as a picture, line by line; empty if the rules give it none. */
    public List<String> drawing(Position position) {
        return new Drawing(game, theCase, work).of(position);
    }

    /** Whether the rules have a {@code show} that draws each piece, and not a sum as a whole. */
    public boolean showsPieces() {
        return Drawing.showsPieces(game);
    }

    /** The value of {@code show} for one piece, or with no piece for a {@code show} that reads no part. */
    public Object shown(Piece piece, int mover) {
        return new Drawing(game, theCase, work).shown(piece, mover);
    }

    /** The position as a message quotes it, which can be read back unless it is long. */
    public String quoted(Position position) {
        return "`" + new PlayState(this, position, new long[2]).briefInSearch() + "`";
    }

    /** Whether an {@code end} holds. */
    public boolean hasEnded(Position position) {
        return endedWith(position) != null;
    }

    /** Adds a move's gains to first's and second's points. */
    public void addPoints(long[] points, Position position, Move move) {
        addPoints(rules, points, position, move);
    }

    static void addPoints(Rules rules, long[] points, Position position, Move move) {
        try {
            points[position.mover()] = Math.addExact(points[position.mover()], move.gain());
            points[1] = Math.addExact(points[1], move.secondGain());
        } catch (ArithmeticException overflow) {
            throw pointsOverflow(rules);
        }
    }

    public static Mistake pointsOverflow(Rules rules) {
        Span span = rules.moves().isEmpty()
                ? rules.stuck().value().span()
                : rules.moves().get(0).span();
        return Mistake.of(Mistake.Kind.OVERFLOW, span, "overflow: the points of a game do not fit in 64 bits");
    }

    /** Replays the position in which a solver met a mistake, to add the position and the move to its message. */
    public Mistake diagnose(Position position, Mistake mistake) {
        try {
            result(position);
            moves(position, move -> false);
        } catch (Mistake again) {
            return again;
        }
        return placed(mistake, position);
    }

    /** The result of the first {@code end} that holds in any part; if it holds in several, the least part decides. */
    private @Nullable Object endedWith(Position position) {
        if (rules.ends().isEmpty()) {
            return null;
        }
        try {
            int first = Integer.MAX_VALUE;
            Piece least = null;
            for (Piece piece : position.pieces()) {
                int ending = play(piece, position).ending();
                if (ending >= 0
                        && (least == null
                                || ending < first
                                || (ending == first && ValueOrder.compare(piece.values(), least.values(), work) < 0))) {
                    first = ending;
                    least = piece;
                }
            }
            return least == null ? null : play(least, position).result(first);
        } catch (Mistake mistake) {
            throw placed(mistake, position);
        }
    }

    /** The same as {@link #moves(Position, Predicate)}, for only the moves that a filter wants. */
    public void moves(Position position, MoveFilter filter, Predicate<Move> visitor) {
        if (hasEnded(position)) {
            return;
        }
        for (int part = 0; part < position.pieces().size(); part++) {
            Lister lister = new Lister(position, part, filter, visitor);
            lister.run();
            if (lister.stopped) {
                return;
            }
        }
    }

    private ListedPlay play(Piece piece, Position position) {
        return trace == null
                ? game.plays().listed(theCase, piece, position.mover(), work)
                : game.plays().traced(theCase, piece, position.mover(), work, trace);
    }

    private Mistake placed(Mistake mistake, Position position) {
        return mistake.withNote("in the position " + quoted(position));
    }

    /** Generates the moves of one piece, and remembers the current one for the message if it fails. */
    private final class Lister implements ListedPlay.Listener {
        private final Position position;
        private final int part;
        private final MoveFilter filter;
        private final Predicate<Move> visitor;
        private final List<Move.Outcome> outcomes = new ArrayList<>(0);
        private int line;
        private @Nullable List<Object> current;
        private boolean visiting;
        private boolean stopped;

        Lister(Position position, int part, MoveFilter filter, Predicate<Move> visitor) {
            this.position = position;
            this.part = part;
            this.filter = filter;
            this.visitor = visitor;
        }

        void run() {
            try {
                play(position.pieces().get(part), position).moves(this);
            } catch (Mistake mistake) {
                if (visiting) {
                    throw mistake;
                }
                Mistake placed = placed(mistake, position);
                throw current == null ? placed : placed.withNote("during the move " + notation.move(line, current));
            }
        }

        @Override
        public boolean wants(int moveLine, Object[] bound) {
            List<Object> values = List.of(bound);
            boolean wanted = filter.wants(part, moveLine, values);
            if (!wanted) {
                work.spend(STEPS_PER_SKIP);
            }
            line = moveLine;
            current = wanted ? values : null;
            return wanted;
        }

        @Override
        public boolean made(
                List<Piece> after, long gain, long secondGain, boolean again, ListedPlay.@Nullable Draw draw) {
            int next = again || !game.kind().isSequential() ? position.mover() : 1 - position.mover();
            List<Object> bound = current == null ? List.of() : current;
            Move move = new Move(line, part, bound, after, gain, secondGain, next, List.of());
            if (draw != null) {
                outcomes.add(new Move.Outcome(move, draw.odds(), draw.drawn()));
                if (!draw.isLast()) {
                    return false;
                }
                Move first = outcomes.get(0).result();
                move = new Move(
                        line,
                        part,
                        bound,
                        first.leaves(),
                        first.gain(),
                        first.secondGain(),
                        first.nextMover(),
                        List.copyOf(outcomes));
                outcomes.clear();
            }
            current = null;
            // A visitor may well copy the position.
            work.spend(position.pieces().size());
            visiting = true;
            stopped = visitor.test(move);
            visiting = false;
            return stopped;
        }
    }
}

package whowins.engine.game;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.passes.terms.Terms;

/** Gives the moves of one position texts that tell them apart, and finds a move by its text. */
public record MoveNames(Referee referee, Position position) {
    /** Among more moves than this, it is quicker to compile rules that skip to the one sought. */
    private static final int MOST_SCANNED = 2_000;

    private static final int MOST_COMPARED = 50_000;

    private static final Pattern NUMBER = Pattern.compile("-?[0-9]+");
    private static final Pattern GAP = Pattern.compile("[:,]?\\s+");

    /** Normalises a move's text for comparison: a run of whitespace, with a colon or comma before it, becomes one space. */
    public static String plain(String text) {
        return GAP.matcher(text).replaceAll(" ").strip();
    }

    /**
     * Which moves of a position share their usual text.
     *
     * @param shared by text; null where the moves are too many to tell
     */
    public record Clashes(@Nullable Map<String, List<Move>> shared) {}

    /** O(1) unless two {@code move} lines have the same name, or none; then O(moves), up to a limit. */
    public Clashes clashes() {
        Map<String, List<Move>> shared = new HashMap<>();
        if (IntStream.range(0, referee.game().rules().moves().size()).noneMatch(this::sharesName)) {
            return new Clashes(shared);
        }
        Map<String, Integer> uses = new HashMap<>();
        long[] scanned = {0};
        referee.moves(
                position,
                (part, line, bound) -> {
                    uses.merge(referee.notation().move(position, part, line, bound), 1, Integer::sum);
                    return ++scanned[0] > MOST_COMPARED;
                },
                move -> true);
        if (scanned[0] > MOST_COMPARED) {
            return new Clashes(null);
        }
        referee.moves(
                position,
                (part, line, bound) -> uses.getOrDefault(referee.notation().move(position, part, line, bound), 0) > 1,
                move -> !shared.computeIfAbsent(usual(move), text -> new ArrayList<>())
                        .add(move));
        return new Clashes(shared);
    }

    /**
     * A text by which {@link #find} gives this move, or one with the same effects. A move that shares its usual one gets the position
     * after it too, or where that does not tell them apart, its line.
     */
    public String of(Move move, Clashes clashes) {
        String usual = usual(move);
        if (clashes.shared == null) {
            return sharesName(move.line()) ? byLine(move) : usual;
        }
        List<Move> rivals = clashes.shared.getOrDefault(usual, List.of()).stream()
                .filter(other -> !areAlike(move, other))
                .toList();
        return rivals.isEmpty()
                ? usual
                : rivals.stream().anyMatch(other -> qualified(other).equals(qualified(move)))
                        ? byLine(move)
                        : qualified(move);
    }

    /**
     * The move with this text; null if there is none, or if several that differ have it. A move over a range of any size is
     * found at once.
     */
    public @Nullable Move find(String typed) {
        String wanted = plain(typed);
        List<Move> alike = new ArrayList<>();
        long[] scanned = {0};
        Referee.MoveFilter fits = (part, line, bound) -> {
            String text = plain(referee.notation().move(position, part, line, bound));
            return wanted.equals(text) || wanted.startsWith(text + " (");
        };
        boolean maySkip = referee.game().kind().isSequential();
        referee.moves(
                position,
                (part, line, bound) -> (maySkip && ++scanned[0] > MOST_SCANNED) || fits.wants(part, line, bound),
                move -> scanned[0] > MOST_SCANNED || !alike.add(move));
        if (scanned[0] > MOST_SCANNED) {
            alike.clear();
            narrowed(wanted).moves(position, fits, move -> !alike.add(move));
        }
        alike.removeIf(move -> !wanted.equals(plain(usual(move)))
                && !wanted.equals(plain(qualified(move)))
                && !wanted.equals(plain(byLine(move))));
        return !alike.isEmpty() && alike.stream().allMatch(move -> areAlike(move, alike.get(0))) ? alike.get(0) : null;
    }

    private boolean sharesName(int line) {
        List<Rules.Move> lines = referee.game().rules().moves();
        return lines.stream()
                        .filter(each -> each.name().equals(lines.get(line).name()))
                        .count()
                > 1;
    }

    private String qualified(Move move) {
        return move.outcomes().size() > 1
                ? byLine(move)
                : usual(move) + " (to " + referee.notation().position(position.after(move)) + ")";
    }

    @SuppressWarnings("ReferenceEquality") // It only saves the comparison.
    private boolean areAlike(Move one, Move other) {
        return one == other || one.effects(position, same -> same).equals(other.effects(position, same -> same));
    }

    private String usual(Move move) {
        return referee.notation().move(position, move);
    }

    private String byLine(Move move) {
        return usual(move) + " (by move line " + (move.line() + 1) + ")";
    }

    /** The same rules, except that each {@code for} over a range takes only the numbers that occur in the text. */
    private Referee narrowed(String text) {
        List<Expr> numbers = NUMBER.matcher(text)
                .results()
                .map(number -> new BigInteger(number.group()))
                .filter(number -> number.bitLength() < Long.SIZE)
                .distinct()
                .map(number -> Terms.number(number.longValue()))
                .toList();
        Rules rules = referee.game().rules();
        List<Rules.Move> lines = new ArrayList<>();
        for (Rules.Move line : rules.moves()) {
            List<Clause> clauses = new ArrayList<>();
            for (Clause clause : line.clauses()) {
                Expr.Range range = Terms.asRange(clause.operand());
                if (range != null && clause instanceof Clause.For loop) {
                    Expr number = Terms.valueOf(loop.pattern());
                    clauses.add(new Clause.For(loop.pattern(), Terms.listOf(Type.INT, numbers)));
                    clauses.add(new Clause.If(Terms.atMost(range.low(), number)));
                    clauses.add(new Clause.If(Terms.atMost(number, range.high())));
                } else {
                    clauses.add(clause);
                }
            }
            lines.add(new Rules.Move(line.name(), line.simultaneous(), clauses, line.body(), line.span()));
        }
        return new Referee(
                referee.game().with(rules.withPlay(rules.parts(), lines, rules.ends(), rules.stuck(), rules.scored())),
                referee.theCase(),
                referee.notation().work().meter());
    }
}

package whowins.ui.report;

import java.math.RoundingMode;
import java.util.stream.Collectors;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import whowins.base.Fractions;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.solve.simultaneous.BoundedValue;
import whowins.tools.play.Match;

/** The messages to the player during a match. Each ends with a line feed. */
public record MatchText(Match match) {
    /** A fraction that is longer than this is rounded. */
    private static final int LONGEST_FRACTION = 12;

    public String opening() {
        return "You are " + name(match.player()) + ", and whowins is " + name(1 - match.player()) + ".\n"
                + "Type a move or its number; or hint, undo, moves or quit.\n";
    }

    /** For standard error, and without a line end; null unless the match has met a {@link Match#mistake}. */
    public @Nullable String warning() {
        Mistake mistake = match.mistake();
        return mistake == null
                ? null
                : "the rules have a mistake. Who wins does not depend on it, but play may reach it:\n"
                        + mistake.getMessage();
    }

    public String position() {
        return "\nPosition: " + match.position() + "\n" + points();
    }

    public String turn(Match.Turn turn) {
        String who = turn.mover() == match.player() ? "You play " : "whowins plays ";
        return who + turn.move() + (turn.answer() == null ? "" : ", and whowins plays " + turn.answer()) + ".\n";
    }

    public String hint(Match.Hint hint) {
        if (!match.kind().isSequential()) {
            String mix = hint.moves().stream()
                    .map(advice -> advice.move() + " with probability " + number(advice.probability(), true))
                    .collect(Collectors.joining(", "));
            String measure = match.rules().scored() ? "your expected margin is " : "P(win) - P(loss) is ";
            return "Play " + mix + ". With best play, " + measure + number(hint.value()) + ".\n";
        }
        String move = hint.moves().get(0).move();
        int sign = hint.value().value().signum();
        return sign > 0
                ? "You win" + margin(hint.value()) + " with " + move + ".\n"
                : sign == 0
                        ? "You hold the draw with " + move + ".\n"
                        : "Best play loses" + margin(hint.value()) + ". Try " + move + ".\n";
    }

    public String result() {
        BoundedValue value = match.value();
        int sign = value.value().signum();
        return position() + (sign == 0 ? "It is a draw" : (sign > 0 ? "You win" : "whowins wins") + margin(value))
                + ".\n";
    }

    /** Where the game went wrong for the player; empty when it did not. */
    public String lesson() {
        Match.Slip slip = match.slip();
        boolean lost = match.winner() == 1 - match.player();
        if (slip == null) {
            String start = match.kind().hasIntegerValues() ? "The game was lost" : "The odds were against you";
            return lost ? start + " from the start.\n" : "";
        }
        Match.Turn turn = slip.turn();
        if (!match.kind().isSequential()) {
            return "The odds turned in round " + turn.number() + ": " + turn.move() + " against " + turn.answer()
                    + ".\n";
        }
        BoundedValue missed = slip.missed().value();
        return "You lost the " + (lost ? "game" : "win") + " at move " + turn.number() + ", " + turn.move() + "; "
                + slip.missed().moves().get(0).move() + " would have "
                + (missed.value().signum() > 0 ? "won" + margin(missed) : "drawn") + ".\n";
    }

    private String points() {
        long[] points = match.points();
        return match.rules().scored()
                ? "Points: you " + points[match.player()] + ", whowins " + points[1 - match.player()] + "\n"
                : "";
    }

    private String margin(BoundedValue value) {
        return match.rules().scored() ? " by " + number(value.value().abs(), value.exact()) : "";
    }

    private String name(int side) {
        return Phrases.printable(PlayerNames.of(side, match.rules().players()));
    }

    private static String number(BoundedValue value) {
        return number(value.value(), value.exact());
    }

    private static String number(BigFraction value, boolean exact) {
        String text = Fractions.text(value);
        return exact && (text.length() <= LONGEST_FRACTION || !text.contains("/"))
                ? text
                : "about " + value.bigDecimalValue(4, RoundingMode.HALF_EVEN);
    }
}

package whowins.ui.report;

import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.engine.explain.WrittenValues;
import whowins.engine.game.Notation;
import whowins.engine.method.GameValue;
import whowins.lang.ir.Values;
import whowins.tools.play.Match;

/** The messages to the player during a match. Each ends with a line feed. */
public record MatchText(Match match) {
    private static final int PLACES = 4;

    /** A hint names no more of a game's equally good moves. */
    private static final int MOST_ADVISED = 8;

    public String opening() {
        return "You are " + name(match.player()) + ", and whowins is " + name(1 - match.player()) + ".\n"
                + (match.kind().hasOrdinalScores()
                        ? "You want the score " + (match.player() == Values.FIRST ? "late" : "early")
                                + " in the dictionary.\n"
                        : "")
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
        return "\nPosition: " + match.current().brief() + "\n" + PositionText.board(match.board()) + points();
    }

    public String turn(Match.Turn turn) {
        String who = turn.mover() == match.player() ? "You play " : "whowins plays ";
        return who + turn.move() + (turn.answer() == null ? "" : ", and whowins plays " + turn.answer()) + "."
                + (turn.drawn().isEmpty() ? "" : " Chance gives " + Notation.drawn(turn.drawn()) + ".") + "\n";
    }

    public String hint(Match.Hint hint) {
        GameValue value = hint.value();
        if (!match.kind().isSequential()) {
            String mix = hint.moves().stream()
                    .map(advice -> advice.move() + " with probability "
                            + ExpectationText.brief(advice.probability(), true, PLACES))
                    .collect(Collectors.joining(", "));
            String measure = match.rules().scored() ? "your expected margin is " : "P(win) - P(loss) is ";
            return "Play " + mix + ". With best play, " + measure + number(value) + ".\n";
        } else if (match.kind().chance() && value instanceof GameValue.Infinite) {
            return "With best play the game may never end, and " + (value.sign() > 0 ? "you then win" : "you then lose")
                    + ", so your expected margin is " + value.text() + ". Try " + anyOf(hint) + ".\n";
        } else if (match.kind().chance()) {
            return "Play " + anyOf(hint) + (hint.moves().size() > 1 ? ", at random" : "") + ". With best play, your "
                    + measure() + " is " + odds(value) + drawsNote() + ".\n";
        }
        String move = hint.moves().get(0).move();
        if (match.kind().hasOrdinalScores()) {
            return "Play " + move + ". With best play, the score is " + ordinal(value) + ".\n";
        }
        return value.sign() > 0
                ? "You win" + margin(value) + " with " + move + ".\n"
                : value.sign() == 0
                        ? "You hold the draw with " + move + ".\n"
                        : "Best play loses" + margin(value) + ". Try " + move + ".\n";
    }

    public String result() {
        GameValue value = match.value();
        if (match.kind().hasOrdinalScores()) {
            return position() + "The score is " + ordinal(value) + ".\n";
        }
        int sign = value.sign();
        return position() + (sign == 0 ? "It is a draw" : (sign > 0 ? "You win" : "whowins wins") + margin(value))
                + ".\n";
    }

    /** Where the game went wrong for the player. Empty if the result leaves nothing to say. */
    public String lesson() {
        Match.Slip slip = match.slip();
        boolean lost = match.winner() == 1 - match.player();
        if (!match.kind().isDeterministic()) {
            return lessonOfLuck(slip, lost);
        } else if (slip == null && match.kind().hasOrdinalScores()) {
            return "That is the best that you could get.\n";
        } else if (slip == null) {
            return lost ? "The game was lost from the start.\n" : "";
        }
        Match.Turn turn = slip.turn();
        GameValue missed = slip.missed().value();
        String where = " at move " + turn.number() + ", " + turn.move() + "; " + anyOf(slip.missed()) + " would have ";
        return match.kind().hasOrdinalScores()
                ? "You last gave ground" + where + "made the score " + ordinal(missed) + ".\n"
                : "You lost the " + (lost ? "game" : "win") + where
                        + (missed.sign() > 0 ? "won" + margin(missed) : "drawn") + ".\n";
    }

    /** A result says little of the moves here, so they are judged by what could be expected when they were made. */
    private String lessonOfLuck(Match.@Nullable Slip slip, boolean lost) {
        if (slip == null) {
            String why =
                    match.valueAtStart().sign() < 0 ? "the odds were against you from the start" : "you were unlucky";
            return "You made no mistake" + (lost ? ": " + why : "") + ".\n";
        }
        boolean isRound = !match.kind().isSequential();
        return "Your costliest mistake was " + (isRound ? "in round " : "move ")
                + slip.turn().number() + ", "
                + slip.turn().move() + ". It left your "
                + measure() + " at " + odds(slip.left()) + ", where "
                + (isRound && slip.missed().moves().size() > 1 ? "the right mix of " : "") + anyOf(slip.missed())
                + " kept it at "
                + odds(slip.missed().value()) + drawsNote() + ".\n";
    }

    private static String anyOf(Match.Hint hint) {
        int others = hint.moves().size() - MOST_ADVISED;
        return hint.moves().stream().limit(MOST_ADVISED).map(Match.Advice::move).collect(Collectors.joining(" or "))
                + (others > 0 ? " or " + Phrases.count(others, "other") : "");
    }

    private String measure() {
        return match.rules().scored() ? "expected margin" : "chance to win";
    }

    private String odds(GameValue value) {
        return match.rules().scored()
                ? number(value)
                : ExpectationText.chanceToWin(
                        value.asFraction().value(), value.asFraction().exact());
    }

    private String drawsNote() {
        return match.rules().scored() ? "" : " (" + ExpectationText.DRAWS + ")";
    }

    private String points() {
        long[] points = match.points();
        return match.rules().scored() && !match.kind().hasOrdinalScores()
                ? "Points: you " + points[match.player()] + ", whowins " + points[1 - match.player()] + "\n"
                : "";
    }

    private String margin(GameValue value) {
        if (value instanceof GameValue.Infinite) {
            return " by endless play";
        }
        return match.rules().scored() ? " by " + number(value).replace("-", "") : "";
    }

    private String name(int side) {
        return Phrases.printable(PlayerNames.of(side, match.rules().players()));
    }

    private static String ordinal(GameValue value) {
        return PositionText.ordinal(WrittenValues.text(value));
    }

    private static String number(GameValue value) {
        return value instanceof GameValue.Infinite
                ? value.text()
                : ExpectationText.brief(
                        value.asFraction().value(), value.asFraction().exact(), PLACES);
    }
}

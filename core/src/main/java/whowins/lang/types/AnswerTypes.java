package whowins.lang.types;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.Span;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;

/** The types of the answers, which depend on the moves and results; and which answers a kind of game does not have. */
final class AnswerTypes {
    private final Unifier unifier;
    private final boolean simultaneous;
    private @Nullable List<@Nullable TypeTerm> moveTypes;
    private @Nullable TypeTerm score;
    private boolean chance;
    private boolean mayBeInfinite;
    private boolean inDoubt;

    AnswerTypes(Unifier unifier, boolean simultaneous) {
        this.unifier = unifier;
        this.simultaneous = simultaneous;
    }

    /** Takes everything from rules that are checked already. */
    void adopt(Rules rules) {
        setMoveTypes(Collections.singletonList(rules.moveType() == null ? null : TypeTerm.of(rules.moveType())));
        chance = rules.chance();
        if (rules.scored()) {
            setScore(TypeTerm.of(rules.stuck().value().type()), rules.valueType() == Type.EXTENDED);
        }
    }

    void noteChance() {
        chance = true;
    }

    /** After a mistake, which may hide a move, a score or a draw, and so the types that depend on those. */
    void doubt() {
        inDoubt = true;
    }

    boolean hasChance() {
        return chance;
    }

    /** For a scored game: the type of its results, and whether a player wins endless play. */
    void setScore(TypeTerm type, boolean endlessPlayWins) {
        score = type;
        mayBeInfinite = endlessPlayWins;
    }

    /** Null unless the game is scored. */
    @Nullable
    TypeTerm score() {
        return score;
    }

    /** What each {@code move} line binds; null for a line that binds nothing. */
    void setMoveTypes(List<@Nullable TypeTerm> types) {
        moveTypes = types;
    }

    /** The type of the moves in {@code played} and {@code best}. */
    TypeTerm moveType(String user, Span at) {
        TypeTerm shared = inDoubt ? TypeTerm.ERROR : TypeTerm.hole();
        if (moveTypes == null || inDoubt) {
            // Only declarations that may not name an answer come before the moves, and AccessCheck reports those.
            return shared;
        }
        boolean agree = !moveTypes.isEmpty();
        for (TypeTerm type : moveTypes) {
            agree = agree && type != null && unifier.unify(shared, type, at);
        }
        if (!agree) {
            throw Mistake.inRules(
                    at,
                    "'" + user + "' holds moves as the values that their 'for' binds, so every move line must bind"
                            + " values, and of the same types"
                            + (user.equals("best") ? ". 'bestmoves' gives the moves by name" : ""));
        }
        return shared;
    }

    TypeTerm of(Answer answer, Span at) {
        String lack = lack(answer);
        if (lack != null) {
            throw Mistake.inRules(at, lack);
        } else if (inDoubt && answer == Answer.VALUE) {
            return TypeTerm.ERROR;
        }
        return switch (answer) {
            case WINNER -> TypeTerm.PLAYER;
            case BEST -> TypeTerm.list(moveType("best", at));
            case BESTMOVES -> TypeTerm.list(TypeTerm.of(Type.WORD));
            case POINTS, TOTALS -> TypeTerm.INTS;
            case GRUNDY, CASE, LENGTH, PERIOD, PREPERIOD -> TypeTerm.INT;
            case CANONICAL -> TypeTerm.GAME;
            case MEAN, TEMPERATURE -> TypeTerm.FRACTION;
            case OUTCOME -> TypeTerm.LETTER;
            case VALUE ->
                simultaneous || chance
                        ? TypeTerm.FRACTION
                        : mayBeInfinite ? TypeTerm.EXTENDED : score != null ? score : TypeTerm.INT;
        };
    }

    private @Nullable String lack(Answer answer) {
        String name = "'" + answer.name().toLowerCase(Locale.ROOT) + "'";
        if (answer.listsMoves() && simultaneous) {
            return "a game with 'both' has no " + name + ": good play there is a mix of moves";
        } else if ((answer == Answer.TOTALS || answer == Answer.LENGTH) && (simultaneous || chance)) {
            return "a game with '" + (simultaneous ? "both" : "chance") + "' has no " + name
                    + ": best play there is not one line of moves";
        } else if (answer == Answer.LENGTH && score != null) {
            return "a scored game has no 'length': its players play for points, and not to win fast";
        } else if ((answer == Answer.WINNER || answer == Answer.TOTALS)
                && score != null
                && score.is(TypeTerm.Form.SEQUENCE)) {
            return "a game whose score is " + score.described() + " has no " + name + ": ask for its 'value'";
        }
        return null;
    }
}

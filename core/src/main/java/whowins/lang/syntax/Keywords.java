package whowins.lang.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The words that rules cannot declare. */
public final class Keywords {
    public static final List<String> DECLARATIONS = List.of(
            "players",
            "const",
            "header",
            "cases",
            "given",
            "overall",
            "require",
            "var",
            "starts",
            "def",
            "parts",
            "move",
            "both",
            "end",
            "stuck",
            "forever",
            "played",
            "print",
            "between",
            "claim",
            "show",
            "symmetry");

    public static final List<String> STATEMENTS =
            List.of("let", "if", "elif", "else", "for", "while", "split", "gain", "again");

    /** Keywords only where they start a declaration or a statement. Rules may declare them. */
    private static final List<String> CONTEXTUAL = List.of("header", "overall", "show", "symmetry", "elif", "while");

    public static final List<String> OPERATORS = List.of("in", "and", "or", "not", "iff", "where");
    public static final List<String> RESULTS = List.of("wins", "draw", "score");

    /** Keywords only after {@code cases}. */
    public static final List<String> KINDS_OF_CASES = List.of("count", "eof", "until");

    /** Keywords only in an input type, as the word of each {@code StructureKind} is. */
    public static final List<String> INPUT_TYPES = List.of("list", "bag", "word", "line", "of");

    public static final List<String> BOOLS = List.of("false", "true");
    /** The index of each of the first three is its value. */
    public static final List<String> PLAYERS = List.of("first", "second", "nobody", "me", "other");

    public static final List<String> ANSWERS = List.of("winner", "value", "grundy", "best", "points", "case");

    /** Answers only where the rules declare no such name. */
    public static final List<String> CONTEXTUAL_ANSWERS = List.of(
            "totals", "length", "canonical", "mean", "temperature", "outcome", "bestmoves", "period", "preperiod");

    /** A constant, likewise. */
    public static final String INFINITY = "infinity";

    private Keywords() {}

    /** Whether the word belongs to the grammar, and so is never a value. */
    static boolean isGrammar(String word) {
        return (DECLARATIONS.contains(word)
                        || STATEMENTS.contains(word)
                        || OPERATORS.contains(word)
                        || RESULTS.contains(word))
                && !CONTEXTUAL.contains(word);
    }

    /** What a reserved word is, as in "a player"; null for a word that is free. */
    public static @Nullable String role(String word) {
        if (isGrammar(word) || BOOLS.contains(word)) {
            return "a keyword";
        }
        return PLAYERS.contains(word) ? "a player" : ANSWERS.contains(word) ? "an answer" : null;
    }
}

package whowins.tools.edit;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.StructureKind;
import whowins.lang.syntax.Keywords;

/** A word that the language gives a meaning, in one of its roles. */
public record LanguageWord(String text, Role role) {
    public enum Role {
        DECLARATION,
        STATEMENT,
        OPERATOR,
        RESULT,
        KIND_OF_CASES,
        INPUT_TYPE,
        BOOL,
        PLAYER,
        INFINITY,
        ANSWER,
        CHANCE,
        FUNCTION
    }

    /** From the lists that the parser and the type checker use. */
    public static List<LanguageWord> all() {
        return Arrays.stream(Role.values())
                .flatMap(role -> words(role).map(text -> new LanguageWord(text, role)))
                .toList();
    }

    private static Stream<String> words(Role role) {
        return switch (role) {
            case DECLARATION -> Keywords.DECLARATIONS.stream();
            case STATEMENT -> Keywords.STATEMENTS.stream();
            case OPERATOR -> Stream.concat(Keywords.OPERATORS.stream(), Stream.of("if", "else"));
            case RESULT -> Keywords.RESULTS.stream();
            case KIND_OF_CASES -> Keywords.KINDS_OF_CASES.stream();
            case INPUT_TYPE ->
                Stream.concat(
                        Keywords.INPUT_TYPES.stream(),
                        Arrays.stream(StructureKind.values()).map(StructureKind::word));
            case BOOL -> Keywords.BOOLS.stream();
            case PLAYER -> Keywords.PLAYERS.stream();
            case INFINITY -> Stream.of(Keywords.INFINITY);
            case ANSWER -> Stream.concat(Keywords.ANSWERS.stream(), Keywords.CONTEXTUAL_ANSWERS.stream());
            case CHANCE -> Stream.of("chance");
            case FUNCTION ->
                Arrays.stream(Builtin.values())
                        .filter(Builtin::isFunction)
                        .map(builtin -> builtin.name().toLowerCase(Locale.ROOT));
        };
    }

    /** Whether it can stand in a declaration that starts with this keyword; for an empty one, whether it can start one. */
    boolean fits(String declaration) {
        if (declaration.isEmpty()) {
            return role == Role.DECLARATION;
        }
        return switch (role) {
            case DECLARATION -> false;
            case STATEMENT ->
                text.equals("for") || List.of("move", "both", "symmetry").contains(declaration);
            case RESULT -> List.of("end", "stuck", "forever").contains(declaration);
            case KIND_OF_CASES -> declaration.equals("cases");
            case INPUT_TYPE -> List.of("given", "header").contains(declaration);
            case ANSWER -> List.of("print", "between", "claim", "def").contains(declaration);
            case CHANCE -> List.of("move", "both", "def").contains(declaration);
            case OPERATOR, BOOL, PLAYER, INFINITY, FUNCTION -> true;
        };
    }
}

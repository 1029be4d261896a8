package whowins.tools.tabulate;

import java.util.List;

/**
 * Which cases to list, and what to show of each.
 *
 * @param words ranges, and {@code NAME=VALUE} for the other givens; none for the game's own cases, by size
 * @param where conditions that must all hold; none for the cases that the mover loses
 * @param most the list ends after this many cases
 */
public record CaseList(List<String> words, List<String> where, List<String> show, long most) {
    /**
     * A range, a given or an expression.
     *
     * @param isInt whether every value is a finite integer
     * @param isOneToken whether no value is empty or holds a space
     */
    public record Column(String name, boolean isInt, boolean isOneToken) {}

    /** One value of a row. It is a number if the text is an integer or a fraction. */
    public record Field(String text, boolean isNumber) {}

    /** Hears of each case as soon as it is found. */
    public interface Sink {
        /** Comes first. Each row has the columns that name its case, and then one for each expression. */
        void start(List<Column> ofCase, List<Column> shown);

        /** False ends the list. */
        boolean accept(List<Field> row);

        /** What a user should know, but is no failure. */
        void note(String text);
    }
}

package whowins.formula.learn;

import whowins.base.Ticks;
import whowins.formula.terms.TermEnumerator.Breadth;

/**
 * One round of the search. Many terms on few examples find a short formula with a deep term; few terms on many examples find a
 * tree of many cases, whose small nodes would otherwise fit by chance.
 *
 * @param rows how many examples to fit, beside the counterexamples
 * @param pairs how many pairs of terms to compare
 * @param bound the cost that a formula must stay below
 * @param effort the ticks to spend on trees of each depth
 * @param focus what the terms are built from
 */
public record Stage(Breadth breadth, int rows, int pairs, int bound, long effort, Focus focus) {
    /** What a stage starts from. */
    public enum Focus {
        /** The variables, the terms of the rules, and the hints. */
        NONE,
        /** The same, with each variable reduced to what seems to matter of it. */
        REDUCED,
        /** The same, with the most telling terms of the last search as cheap as variables, so that it goes deeper around them. */
        PROMOTED,
        /** As {@link #NONE}, with a formula of its own for each value of a variable that has few. */
        SLICED
    }

    public static final Stage FIRST = new Stage(new Breadth(30, 120), 128, 500, 11, 2 * Ticks.MILLION, Focus.NONE);
    public static final Stage SECOND = new Stage(new Breadth(250, 700), 192, 3_000, 15, 15 * Ticks.MILLION, Focus.NONE);
    public static final Stage SLICED =
            new Stage(SECOND.breadth, SECOND.rows, SECOND.pairs, SECOND.bound, SECOND.effort, Focus.SLICED);
    public static final Stage REDUCED =
            new Stage(new Breadth(40, 1_600), 768, 12_000, 30, 60 * Ticks.MILLION, Focus.REDUCED);
    public static final Stage WIDE =
            new Stage(new Breadth(1_500, 3_000), 256, 20_000, 22, 100 * Ticks.MILLION, Focus.NONE);
    public static final Stage PROMOTED =
            new Stage(new Breadth(400, 1_500), 512, 10_000, 21, 60 * Ticks.MILLION, Focus.PROMOTED);
    public static final Stage TALL =
            new Stage(new Breadth(120, 1_200), 1_024, 15_000, 45, 120 * Ticks.MILLION, Focus.NONE);
    public static final Stage WIDEST =
            new Stage(new Breadth(5_000, 8_000), 256, 50_000, 24, 200 * Ticks.MILLION, Focus.NONE);

    /** How much more a formula of plain terms may cost than one of deep terms, and still be preferred. */
    private static final int WORTH_OF_PLAIN_TERMS = 4;

    /** The search for a rival to a formula of this cost, among few lists. A deep list may mimic a special case by accident. */
    Stage plainerThan(int cost) {
        return new Stage(
                new Breadth(FIRST.breadth.lists(), SECOND.breadth.ints()),
                rows,
                SECOND.pairs,
                cost + WORTH_OF_PLAIN_TERMS + 1,
                SECOND.effort,
                focus);
    }
}

package whowins.input.text;

import java.io.StringReader;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.input.shape.GivenShapes;
import whowins.lang.ir.Rules;

/** Tells someone whose rules read one case, and whose input holds several, which {@code cases} line is missing. */
final class CasesHint {
    private static final String COUNT = "it starts with a count of cases, add the line `cases count` to the rules";
    private static final String EOF = "it holds cases up to its end, add the line `cases eof` to the rules";

    /** Cases may be empty, so a large count does not end with the text. */
    private static final int MOST_CASES = 10_000;

    private CasesHint() {}

    /**
     * Reads the input's beginning again as each of the two lines would.
     *
     * @param beginning null where it is no longer at hand
     * @param isLeftOver whether the mistake is input after the one case, which gets a hint in any event
     */
    static Mistake add(Mistake mistake, GivenShapes shapes, @Nullable String beginning, boolean isLeftOver) {
        String start = "The rules have no `cases` line, so the input is read as one case. If ";
        if (beginning != null && fits(shapes, beginning, Rules.Count.COUNTED, 1)) {
            return mistake.withNote(start + COUNT + ".");
        } else if (beginning != null && isLeftOver && fits(shapes, beginning, Rules.Count.EOF, 2)) {
            return mistake.withNote(start + EOF + ".");
        }
        return isLeftOver ? mistake.withNote(start + COUNT + "; if " + EOF + ".") : mistake;
    }

    private static boolean fits(GivenShapes shapes, String text, Rules.Count count, int fewest) {
        CaseReader reader = new CaseReader(shapes, "input", new StringReader(text), CaseReader.Mode.JUDGE, count);
        try {
            int cases = 0;
            while (cases < MOST_CASES && reader.next() != null) {
                cases++;
            }
            return cases >= fewest && cases < MOST_CASES;
        } catch (Mistake misfit) {
            return TokenReader.mayBeCut(text) && !misfit.isInRules() && reader.isAtEnd();
        }
    }
}

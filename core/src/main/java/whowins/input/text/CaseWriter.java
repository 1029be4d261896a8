package whowins.input.text;

import java.util.BitSet;
import java.util.List;
import whowins.input.shape.GivenShapes;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Case;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Values;

/** Writes values as a judge lays them out. */
public final class CaseWriter {
    private final GivenShapes shapes;
    private final StringBuilder text = new StringBuilder();
    private final BitSet optionalLineEnds = new BitSet();
    private final boolean readsLines;
    private boolean lineIsOpen;

    public CaseWriter(GivenShapes shapes) {
        this.shapes = shapes;
        readsLines = shapes.format().rules().givens().stream().anyMatch(given -> GivenShapes.holdsLine(given.input()));
    }

    public void count(long cases) {
        token(Long.toString(cases));
        endLine();
    }

    /** Writes the first givens of a case, or all. Their shapes follow from {@code theCase}. */
    public void givens(List<Object> values, Case theCase) {
        List<Rules.Given> givens = shapes.format().rules().givens();
        for (int i = 0; i < values.size(); i++) {
            if (givens.get(i).startsLine()) {
                endLine();
            }
            value(shapes.of(i, theCase, true), values.get(i));
        }
        endLine();
    }

    public CharSequence text() {
        return text;
    }

    /** Whether the character here is the empty line of an empty list, which some judges leave out. */
    boolean isOptional(int offset) {
        return optionalLineEnds.get(offset);
    }

    private void value(ValueShape shape, Object value) {
        if (shape instanceof ValueShape.Int) {
            token(value.toString());
        } else if (shape instanceof ValueShape.Tuple tuple) {
            for (int i = 0; i < tuple.elements().size(); i++) {
                value(tuple.elements().get(i), Values.element(value, i));
            }
        } else if (shape instanceof ValueShape.Sequence list) {
            sequence(list, value);
        } else if (shape instanceof ValueShape.Tree tree) {
            sequence(tree.edges(), value);
        } else if (shape instanceof ValueShape.Text line && line.isLine()) {
            endLine();
            text.append(Values.text((long[]) value)).append('\n');
        } else if (Values.length(value) > 0) {
            token(Values.text((long[]) value));
        }
    }

    private void sequence(ValueShape.Sequence list, Object value) {
        int length = Values.length(value);
        if (list.counted()) {
            count(length);
        }
        boolean shareLine = list.element() instanceof ValueShape.Int;
        for (int i = 0; i < length; i++) {
            if (!shareLine) {
                endLine();
            }
            value(list.element(), Values.element(value, i));
        }
        if (!shareLine && length > 0) {
            endLine();
        } else if (shareLine && length == 0 && !lineIsOpen && !readsLines) {
            // A program that reads by lines expects this one; a `line` given would take it for its own.
            optionalLineEnds.set(text.length());
            text.append('\n');
        }
    }

    private void token(String token) {
        text.append(lineIsOpen ? " " : "").append(token);
        lineIsOpen = true;
    }

    private void endLine() {
        text.append(lineIsOpen ? "\n" : "");
        lineIsOpen = false;
    }
}

package whowins.compile.board;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import whowins.compile.circuit.NoCircuit;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.WordReader;
import whowins.lang.ir.WordWriter;

/**
 * What has been seen at one place in the type of a variable, such as its rows or their letters. All the cells at one place
 * get the same values, so that they line up in bit planes and can be swapped by a symmetry.
 */
final class CellSurvey {
    /** The most values of a cell, and the most cells of a list or a bag. */
    private static final int MOST_VALUES = 63;

    private static final int MOST_ELEMENTS = 256;

    final Type type;

    /** Of a scalar, its values; of a list or bag, its elements. Each with how often it was in the first position. */
    final NavigableMap<Object, Integer> values = new TreeMap<>(Values::compare);

    /** Of a list, whether its length changes. */
    boolean varies;

    /** Of a list, its greatest length; of a bag, the most copies of one element. */
    int most;

    private final Map<Integer, CellSurvey> inner = new TreeMap<>();

    CellSurvey(Type type) {
        this.type = type;
    }

    /** The survey of the element at this index. */
    CellSurvey at(int index) {
        return inner.computeIfAbsent(type instanceof Type.TupleOf ? index : 0, place -> new CellSurvey(type.at(place)));
    }

    /**
     * @param first what stood in this place in the first position
     * @param weight 1 for that position, and otherwise 0
     */
    void add(Object value, Object first, int weight) {
        if (type.isScalar()) {
            values.merge(value, weight, Integer::sum);
            return;
        }
        int length = Values.length(value);
        if (length > MOST_ELEMENTS) {
            throw new NoCircuit("a long list");
        }
        varies |= length != Values.length(first);
        for (int i = 0, copies = 0; i < length; i++) {
            Object element = Values.element(value, i);
            if (type instanceof Type.Sequence) {
                copies = i > 0 && Values.equal(element, Values.element(value, i - 1)) ? copies + 1 : 1;
                admit(element, type instanceof Type.BagOf ? copies : length);
            }
            if (!varies && !(type instanceof Type.BagOf)) {
                at(i).add(element, Values.element(first, i), weight);
            }
        }
    }

    /** Makes room for a value or an element, and for a length or a number of copies. */
    void admit(Object value, int count) {
        values.putIfAbsent(value, 0);
        most = Math.max(most, count);
    }

    void write(WordWriter out) {
        out.flag(varies).word(most).word(values.size());
        values.forEach((value, weight) -> out.value(value).word(weight));
        out.word(inner.size());
        inner.forEach((place, survey) -> survey.write(out.word(place)));
    }

    /** Fills an empty survey with what {@link #write} wrote. */
    void read(WordReader in) {
        varies = in.flag();
        most = in.count();
        for (int left = in.count(); left > 0; left--) {
            values.put(in.value(type.isScalar() ? type : type.at(0)), in.count());
        }
        for (int left = in.count(); left > 0; left--) {
            at(in.count()).read(in);
        }
    }

    /** Throws if the values are too many to be those of one cell, or the elements of one bag. */
    void requireFew() {
        if (values.size() > (type instanceof Type.BagOf ? MOST_ELEMENTS : MOST_VALUES) || most > MOST_VALUES) {
            throw new NoCircuit("a cell with too many values");
        }
    }
}

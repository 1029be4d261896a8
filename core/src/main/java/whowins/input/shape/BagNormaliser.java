package whowins.input.shape;

import whowins.lang.ir.Type;
import whowins.lang.ir.Values;

/** Puts the bags in a value into their one order. */
public final class BagNormaliser {
    private BagNormaliser() {}

    /** The value with every bag in it sorted, at any depth. */
    public static Object sorted(Object value, Type type) {
        Object inner = value;
        if (value instanceof Object[] nested) {
            Object[] copy = new Object[nested.length];
            for (int i = 0; i < copy.length; i++) {
                copy[i] = sorted(nested[i], type.at(i));
            }
            inner = copy;
        }
        return type instanceof Type.BagOf ? Values.sorted(inner) : inner;
    }
}

package whowins.input.shape;

import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import whowins.base.Phrases;
import whowins.lang.ir.Values;

/** What to say of a value that is not of its shape. */
public final class ShapeErrors {
    private static final int SHOWN = 30;

    private ShapeErrors() {}

    public static String expected(String name, ValueShape shape, String instead) {
        return "expected " + name + ", " + describe(shape) + ", but " + instead;
    }

    /** The first thing wrong with a value, or null. */
    public static @Nullable String of(String name, ValueShape shape, Object value) {
        if (shape.admits(value)) {
            return null;
        } else if (shape instanceof ValueShape.Text text) {
            long[] word = (long[]) value;
            int stranger = text.alphabet().firstStranger(word);
            String found = word.length == 0 ? "an empty one" : Phrases.count(word.length, "letter");
            return expected(name, shape, "found " + (stranger < 0 ? found : letter(word[stranger])));
        } else if (shape instanceof ValueShape.Tuple tuple) {
            return ofElement(name, tuple, value);
        } else if (shape instanceof ValueShape.Sequence list) {
            return list.length().contains(Values.length(value))
                    ? ofElement(name, list, value)
                    : expected(name, shape, "found " + Phrases.count(Values.length(value), "value"));
        } else if (shape instanceof ValueShape.Tree tree) {
            return ofTree(name, tree, (Object[]) value);
        }
        return expected(name, shape, "found " + (value instanceof long[] word ? quoted(word) : value));
    }

    private static @Nullable String ofElement(String name, ValueShape whole, Object value) {
        for (int i = 0; i < Values.length(value); i++) {
            ValueShape shape = whole.at(i);
            if (!shape.admits(Values.element(value, i))) {
                return of(name + "[" + i + "]", shape, Values.element(value, i));
            }
        }
        return null;
    }

    private static @Nullable String ofTree(String name, ValueShape.Tree tree, Object[] edges) {
        if (!tree.edges().length().contains(edges.length)) {
            return expected(name, tree, "found " + Phrases.count(edges.length, "edge"));
        } else if (!tree.edges().admits(edges)) {
            return ofElement(name, tree.edges(), edges);
        }
        int index = ValueShape.Tree.firstCycle(edges);
        long[] edge = (long[]) edges[index];
        return expected(name, tree, "its edge " + (index + 1) + " (" + edge[0] + " " + edge[1] + ") closes a cycle");
    }

    private static String describe(ValueShape shape) {
        if (shape instanceof ValueShape.Int range) {
            return range.low() == range.high()
                    ? "the integer " + range.low()
                    : "an integer from " + range.low() + " to " + range.high();
        } else if (shape instanceof ValueShape.Text text) {
            return (text.isLine() ? "a line of " : "a word of ") + amount(text.length(), "letter") + " from "
                    + text.alphabet();
        } else if (shape instanceof ValueShape.Sequence list) {
            return (list.isBag() ? "a bag of " : "a list of ") + amount(list.length(), "value");
        } else if (shape instanceof ValueShape.Tuple tuple) {
            return "a tuple of " + Phrases.count(tuple.elements().size(), "value");
        } else if (shape instanceof ValueShape.Tree tree) {
            return "a tree on the vertices 1 to " + tree.vertices();
        }
        return "one of \"" + Phrases.printable(String.join("\", \"", ((ValueShape.Choice) shape).words())) + '"';
    }

    private static String amount(ValueShape.Int length, String noun) {
        return (length.low() >= length.high() ? "" : Phrases.number(length.low()) + " to ")
                + Phrases.count(length.high(), noun);
    }

    /** A letter in quotes, or by its number where it cannot be seen. */
    public static String letter(long letter) {
        int point = (int) letter;
        boolean unseen = Character.isISOControl(point)
                || (point != ' ' && Character.isSpaceChar(point))
                || Character.getType(point) == Character.FORMAT;
        return unseen
                ? String.format(Locale.ROOT, "the character U+%04X", point)
                : "'" + Character.toString(point) + "'";
    }

    public static String quoted(long[] token) {
        String shown = Phrases.printable(Values.text(Arrays.copyOf(token, Math.min(token.length, SHOWN))));
        return '"' + shown + (token.length > SHOWN ? "...\"" : "\"");
    }
}

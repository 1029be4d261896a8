package whowins.input.shape;

import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import whowins.base.Phrases;
import whowins.lang.ir.Values;

/** The error messages for a value that its shape does not admit. */
public final class ShapeErrors {
    private static final int SHOWN = 30;

    private ShapeErrors() {}

    public static String expected(String name, ValueShape shape, String instead) {
        return "expected " + name + ", " + shape.describe() + ", but " + instead;
    }

    /** The first thing wrong with a value, or null. */
    public static @Nullable String of(String name, ValueShape shape, Object value) {
        if (shape.admits(value)) {
            return null;
        }
        return switch (shape.kind()) {
            case INT -> expected(name, shape, "found " + value);
            case TUPLE -> ofElement(name, shape, value);
            case SEQUENCE ->
                ((ValueShape.Sequence) shape).length().contains(Values.length(value))
                        ? ofElement(name, shape, value)
                        : expected(name, shape, "found " + Phrases.count(Values.length(value), "value"));
            case TEXT -> ofText(name, (ValueShape.Text) shape, (long[]) value);
            case STRUCTURE -> ofStructure(name, (ValueShape.Structure) shape, value);
            case CHOICE -> expected(name, shape, "found " + quoted((long[]) value));
        };
    }

    private static String ofText(String name, ValueShape.Text text, long[] word) {
        int stranger = text.alphabet().firstOutside(word);
        String found = word.length == 0 ? "an empty one" : Phrases.count(word.length, "letter");
        return expected(name, text, "found " + (stranger < 0 ? found : letter(word[stranger])));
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

    private static @Nullable String ofStructure(String name, ValueShape.Structure shape, Object value) {
        if (!shape.isPossible()) {
            return impossible(name, shape);
        } else if (Values.length(value) != shape.length()) {
            return expected(
                    name,
                    shape,
                    "found " + Phrases.count(Values.length(value), shape.form().hasEdges() ? "edge" : "value"));
        } else if (!shape.list().admits(value)) {
            return ofElement(name, shape.list(), value);
        }
        return expected(
                name,
                shape,
                Objects.requireNonNull(StructureFault.first(shape, value)).reason());
    }

    /** For a structure that no value has. */
    public static String impossible(String name, ValueShape.Structure shape) {
        return shape.length() < 0
                ? "this gives " + name + " a length of " + shape.length()
                : expected(
                        name,
                        shape,
                        "there is room for at most "
                                + Phrases.count(Edges.most(shape.form(), shape.vertices()), "edge"));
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

package whowins.lang.types;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Type;

/** A type during inference. Its holes are type variables, which {@link Unifier} binds. */
final class TypeTerm {
    enum Form {
        HOLE,
        /** Of a value with a mistake in it. It fits every type, so that the mistake has no sequels. */
        ERROR,
        INT,
        EXTENDED,
        BOOL,
        PLAYER,
        LETTER,
        FRACTION,
        GAME,
        /** Of a flavour and an element, so that "a list or a bag" is a sequence with a hole for its flavour. */
        SEQUENCE,
        TUPLE,
        LIST_FLAVOUR,
        BAG_FLAVOUR
    }

    static final TypeTerm ERROR = new TypeTerm(Form.ERROR, List.of());
    static final TypeTerm INT = new TypeTerm(Form.INT, List.of());
    static final TypeTerm EXTENDED = new TypeTerm(Form.EXTENDED, List.of());
    static final TypeTerm BOOL = new TypeTerm(Form.BOOL, List.of());
    static final TypeTerm PLAYER = new TypeTerm(Form.PLAYER, List.of());
    static final TypeTerm LETTER = new TypeTerm(Form.LETTER, List.of());
    static final TypeTerm FRACTION = new TypeTerm(Form.FRACTION, List.of());
    static final TypeTerm GAME = new TypeTerm(Form.GAME, List.of());
    private static final TypeTerm LIST_FLAVOUR = new TypeTerm(Form.LIST_FLAVOUR, List.of());
    private static final TypeTerm BAG_FLAVOUR = new TypeTerm(Form.BAG_FLAVOUR, List.of());
    static final TypeTerm WORD = list(LETTER);
    static final TypeTerm INTS = list(INT);

    private final Form form;
    private final List<TypeTerm> parts;
    private @Nullable TypeTerm filling;

    private TypeTerm(Form form, List<TypeTerm> parts) {
        this.form = form;
        this.parts = parts;
    }

    static TypeTerm hole() {
        return new TypeTerm(Form.HOLE, List.of());
    }

    static TypeTerm list(TypeTerm element) {
        return new TypeTerm(Form.SEQUENCE, List.of(LIST_FLAVOUR, element));
    }

    static TypeTerm bag(TypeTerm element) {
        return new TypeTerm(Form.SEQUENCE, List.of(BAG_FLAVOUR, element));
    }

    static TypeTerm listOrBag(TypeTerm element) {
        return new TypeTerm(Form.SEQUENCE, List.of(hole(), element));
    }

    static TypeTerm tuple(List<TypeTerm> elements) {
        return new TypeTerm(Form.TUPLE, elements);
    }

    static TypeTerm of(Type type) {
        if (type instanceof Type.Sequence sequence) {
            return type instanceof Type.BagOf ? bag(of(sequence.element())) : list(of(sequence.element()));
        } else if (type instanceof Type.TupleOf tuple) {
            List<TypeTerm> elements = new ArrayList<>();
            for (Type element : tuple.elements()) {
                elements.add(of(element));
            }
            return tuple(elements);
        } else if (type instanceof Type.Boxed || type == Type.EXTENDED) {
            return type == Type.FRACTION ? FRACTION : type == Type.GAME ? GAME : EXTENDED;
        }
        return type == Type.INT ? INT : type == Type.BOOL ? BOOL : type == Type.PLAYER ? PLAYER : LETTER;
    }

    /** The representative of this term: union-find's find, which also shortens the path. */
    TypeTerm actual() {
        TypeTerm term = this;
        while (term.filling != null) {
            term = term.filling;
        }
        if (filling != null) {
            filling = term;
        }
        return term;
    }

    void fill(TypeTerm term) {
        filling = term;
    }

    Form form() {
        return actual().form;
    }

    boolean is(Form wanted) {
        return form() == wanted;
    }

    List<TypeTerm> parts() {
        return actual().parts;
    }

    TypeTerm element() {
        return is(Form.ERROR) ? ERROR : parts().get(1);
    }

    boolean hasError() {
        boolean found = is(Form.ERROR);
        for (TypeTerm part : parts()) {
            found = found || part.hasError();
        }
        return found;
    }

    /** A list, bag or tuple of the same kind, with other parts. */
    TypeTerm withParts(List<TypeTerm> others) {
        return new TypeTerm(form(), others);
    }

    boolean isBag() {
        return is(Form.SEQUENCE) && parts().get(0).is(Form.BAG_FLAVOUR);
    }

    boolean isList() {
        return is(Form.SEQUENCE) && parts().get(0).is(Form.LIST_FLAVOUR);
    }

    boolean isWord() {
        return isList() && element().is(Form.LETTER);
    }

    /** The finished type, in which what is still open is an int, or a list. */
    Type type() {
        if (is(Form.SEQUENCE)) {
            Type element = element().type();
            return isBag() ? new Type.BagOf(element) : element == Type.LETTER ? Type.WORD : new Type.ListOf(element);
        } else if (is(Form.TUPLE)) {
            List<Type> elements = new ArrayList<>();
            for (TypeTerm element : parts()) {
                elements.add(element.type());
            }
            return new Type.TupleOf(List.copyOf(elements));
        } else if (is(Form.FRACTION) || is(Form.GAME) || is(Form.EXTENDED)) {
            return is(Form.FRACTION) ? Type.FRACTION : is(Form.GAME) ? Type.GAME : Type.EXTENDED;
        }
        return is(Form.BOOL) ? Type.BOOL : is(Form.PLAYER) ? Type.PLAYER : is(Form.LETTER) ? Type.LETTER : Type.INT;
    }

    /** As a sentence names it: "an int", "a list of bool". */
    String described() {
        return (is(Form.TUPLE) ? "a tuple " : is(Form.INT) || is(Form.EXTENDED) ? "an " : "a ") + this;
    }

    @Override
    public String toString() {
        if (is(Form.SEQUENCE)) {
            return isWord() ? "word" : (isBag() ? "bag" : "list") + (element().is(Form.HOLE) ? "" : " of " + element());
        } else if (is(Form.TUPLE)) {
            StringJoiner elements = new StringJoiner(", ", "(", ")");
            for (TypeTerm element : parts()) {
                elements.add(element.toString());
            }
            return elements.toString();
        }
        return is(Form.HOLE) || is(Form.ERROR) ? "value" : type().toString();
    }
}

package whowins.formula.terms;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Type;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Variable;
import whowins.lang.syntax.RulesPrinter;

/**
 * A piece of the rules language, which {@link ProgramText} writes out. In a template, a mark and a digit stand for an argument:
 *
 * <pre>
 * &#64;0  as it is               !0  in brackets unless it is an atom
 * #0  as a left operand      ~0  as the one argument of a call
 * $0  as a right operand     ?0  by a name, so that a loop does not compute it again
 * </pre>
 *
 * A word that starts with {@code _} becomes a name that the rules leave free: that of one of the {@link HelperFunctions}, of a
 * bound variable or, for {@code _self}, of the callee.
 *
 * @param callee null inside that function's own body
 */
public record Phrase(
        Kind kind,
        Level level,
        String template,
        List<Phrase> arguments,
        @Nullable Definition callee) {
    static final Phrase X = atom("_x");
    static final Phrase Y = atom("_y");

    /** How the template is read. */
    public enum Kind {
        TEMPLATE,
        /** It is the user's text, in which nothing is a mark. */
        VERBATIM,
        /** Its argument, with the terms that it repeats named in a {@code where}. */
        SCOPE
    }

    /** How tightly a phrase binds, loosest first. */
    public enum Level {
        WHERE,
        IFF,
        CONDITIONAL,
        OR,
        AND,
        COMPARISON,
        BITS,
        SUM,
        PRODUCT,
        COMPREHENSION,
        ATOM
    }

    /** A {@code def}. The name is a stem. */
    public record Definition(String name, Phrase parameters, Phrase body) {
        /** @param parameters a template */
        public Definition(String name, String parameters, Phrase body) {
            this(name, atom(parameters), body);
        }

        /** The template names the function as {@code _self}. */
        public Phrase call(String template, Phrase... arguments) {
            return new Phrase(Kind.TEMPLATE, Level.ATOM, template, List.of(arguments), this);
        }
    }

    public static Phrase of(Level level, String template, Phrase... arguments) {
        return new Phrase(Kind.TEMPLATE, level, template, List.of(arguments), null);
    }

    public static Phrase atom(String template, Phrase... arguments) {
        return of(Level.ATOM, template, arguments);
    }

    public static Phrase verbatim(Level level, String text) {
        return new Phrase(Kind.VERBATIM, level, text, List.of(), null);
    }

    public static Phrase name(Variable variable) {
        return verbatim(Level.ATOM, variable.name());
    }

    public static Phrase number(long value) {
        return verbatim(value < 0 ? Level.SUM : Level.ATOM, Long.toString(value));
    }

    public static Phrase numbers(Collection<Long> values) {
        return verbatim(Level.ATOM, values.toString());
    }

    public static Phrase literal(Object value, Type type) {
        return type == Type.INT ? number((Long) value) : verbatim(Level.ATOM, ValueText.exact(value, type));
    }

    /** An expression of the rules. */
    public static Phrase written(Expr expr) {
        String text = RulesPrinter.print(expr);
        boolean isAtom = expr instanceof Expr.Read
                || expr instanceof Expr.Index
                || expr instanceof Expr.Slice
                || expr instanceof Expr.Call
                || expr instanceof Expr.Compose
                || expr instanceof Expr.Ask
                || (expr instanceof Expr.Literal && !text.startsWith("-"))
                || (expr instanceof Expr.Library call && call.builtin().isFunction());
        if (expr instanceof Expr.Arithmetic step) {
            return verbatim(
                    switch (step.operator()) {
                        case ADD, SUBTRACT -> Level.SUM;
                        case MULTIPLY, DIVIDE, REMAINDER, POWER -> Level.PRODUCT;
                        case AND, OR, XOR, SHIFT_LEFT, SHIFT_RIGHT -> Level.BITS;
                    },
                    text);
        } else if (expr instanceof Expr.Compare && !text.contains(" iff ")) {
            return verbatim(Level.COMPARISON, text);
        }
        return verbatim(
                isAtom ? Level.ATOM : expr instanceof Expr.Comprehension ? Level.COMPREHENSION : Level.WHERE, text);
    }

    /** For a phrase that reads the variables of a loop around it, which its shared terms must not leave. */
    public Phrase scoped() {
        return new Phrase(Kind.SCOPE, level, "@0", List.of(this), null);
    }

    public boolean contains(Phrase part) {
        return equals(part) || arguments.stream().anyMatch(argument -> argument.contains(part));
    }
}

package whowins.lang.types;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.base.Span;
import whowins.lang.ir.Builtin;
import whowins.lang.syntax.ExprSyntax;

/** The names and types of the library's functions. An instance is one call. */
record BuiltinSignatures(ExprSyntax.Call call, List<TypeTerm> arguments, Unifier unifier) {
    /** In the order of {@link Builtin}, without the operators at its end. */
    static final List<String> NAMES = names();

    private static List<String> names() {
        List<String> names = new ArrayList<>();
        for (Builtin builtin : Builtin.values()) {
            if (builtin != Builtin.JOIN && builtin != Builtin.REMOVE && builtin != Builtin.REPEAT) {
                names.add(builtin.name().toLowerCase(Locale.ROOT));
            }
        }
        return List.copyOf(names);
    }

    static @Nullable Builtin named(String name) {
        return NAMES.contains(name) ? Builtin.valueOf(name.toUpperCase(Locale.ROOT)) : null;
    }

    /** Whether the call passes several values where the function takes one list. */
    static boolean gathers(Builtin builtin, ExprSyntax.Call call) {
        return call.arguments().size() > 1
                && (builtin == Builtin.MIN || builtin == Builtin.MAX || builtin == Builtin.GCD);
    }

    static void checkCount(ExprSyntax.Call call, int wanted) {
        if (call.arguments().size() != wanted) {
            throw Mistake.inRules(
                    call.span(),
                    "'" + call.function().text() + "' takes " + Phrases.count(wanted, "argument")
                            + ", but here it gets " + call.arguments().size());
        }
    }

    TypeTerm result(Builtin builtin) {
        if (gathers(builtin, call)) {
            TypeTerm shared = builtin == Builtin.GCD ? TypeTerm.INT : arguments.get(0);
            for (int i = 0; i < arguments.size(); i++) {
                expect(i, shared);
            }
            return shared;
        }
        checkCount(call, arity(builtin));
        return switch (builtin) {
            case LEN -> giving(TypeTerm.INT, TypeTerm.listOrBag(TypeTerm.hole()));
            case SUM, XOR, MEX, GCD -> giving(TypeTerm.INT, TypeTerm.listOrBag(TypeTerm.INT));
            case ALL, ANY -> giving(TypeTerm.BOOL, TypeTerm.listOrBag(TypeTerm.BOOL));
            case LAST, MIN, MAX -> element(0);
            case REVERSE, SORTED, DISTINCT -> TypeTerm.list(element(0));
            case BAG -> TypeTerm.bag(element(0));
            case INDICES -> giving(TypeTerm.INTS, TypeTerm.listOrBag(TypeTerm.hole()));
            case COUNT -> giving(TypeTerm.INT, arguments.get(0), element(0));
            case ZIP -> TypeTerm.list(TypeTerm.tuple(List.of(element(0), element(1))));
            case PRODUCT -> {
                TypeTerm choice = TypeTerm.hole();
                yield giving(TypeTerm.list(TypeTerm.list(choice)), TypeTerm.listOrBag(TypeTerm.listOrBag(choice)));
            }
            case ABS, ISQRT, POPCOUNT, BITLENGTH -> giving(TypeTerm.INT, TypeTerm.INT);
            case PRIME -> giving(TypeTerm.BOOL, TypeTerm.INT);
            case DIVISORS, FACTORS, DIGITS -> giving(TypeTerm.INTS, TypeTerm.INT);
            case DIGIT -> giving(TypeTerm.INT, TypeTerm.LETTER);
            case SUCCESSORS, NEIGHBOURS ->
                giving(
                        TypeTerm.list(TypeTerm.INTS),
                        TypeTerm.INT,
                        TypeTerm.listOrBag(TypeTerm.tuple(List.of(TypeTerm.INT, TypeTerm.INT))));
            case DISTANCES -> giving(TypeTerm.INTS, TypeTerm.listOrBag(TypeTerm.listOrBag(TypeTerm.INT)), TypeTerm.INT);
            case JOIN, REMOVE, REPEAT -> throw new IllegalArgumentException(builtin + " is an operator");
        };
    }

    private static int arity(Builtin builtin) {
        return switch (builtin) {
            case COUNT, ZIP, SUCCESSORS, NEIGHBOURS, DISTANCES -> 2;
            default -> 1;
        };
    }

    private TypeTerm giving(TypeTerm result, TypeTerm... parameters) {
        for (int i = 0; i < parameters.length; i++) {
            expect(i, parameters[i]);
        }
        return result;
    }

    private TypeTerm element(int argument) {
        expect(argument, TypeTerm.listOrBag(TypeTerm.hole()));
        return arguments.get(argument).element();
    }

    private void expect(int argument, TypeTerm wanted) {
        Span at = call.arguments().get(argument).span();
        if (!unifier.unify(arguments.get(argument), wanted, at)) {
            throw Unifier.mismatch(
                    arguments.get(argument),
                    wanted,
                    at,
                    " for '" + call.function().text() + "'");
        }
    }
}

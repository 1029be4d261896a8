package whowins.export.lower;

import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.InputType;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.passes.analysis.ConstantFolding;
import whowins.passes.lookups.LoopTables;
import whowins.passes.terms.Costs;
import whowins.passes.terms.Terms;

/**
 * What is known of all the expressions of a program, and lets it do without some code.
 *
 * @param isAscii whether every letter that it can meet is ASCII
 * @param mayUnsortBags whether a bag can be out of order, as it is after an element is assigned
 * @param replaced the names that some question replaces, of which the stated bounds say nothing
 * @param triesBounds whether expectations are first found between bounds, as some output needs no exact fraction
 * @param modulus that of every {@code residue}, if they have one that suits 64-bit products; otherwise 0
 * @param usesTables whether loops outside play are given {@linkplain LoopTables look-up tables}
 */
public record ProgramTraits(
        boolean isAscii,
        boolean mayUnsortBags,
        Set<Variable> replaced,
        boolean triesBounds,
        long modulus,
        boolean usesTables) {
    private static final long LARGEST_MODULUS = 3_000_000_000L;

    /**
     * Linear in the size of the rules.
     *
     * @param more the expressions that the program has beside those of the rules
     * @param restated the names that it replaces beside those that questions do
     */
    public static ProgramTraits of(
            Rules rules, Case constants, List<Expr> more, List<Variable> restated, boolean isLarge) {
        List<Expr> all = Terms.joined(Terms.joined(Traversal.ofPlay(rules), Traversal.outsidePlay(rules)), more);
        Set<Variable> replaced = new HashSet<>(restated);
        replaced.addAll(replacedIn(all));
        Set<Object> moduli = new HashSet<>();
        boolean isAscii = rules.players().stream().allMatch(ProgramTraits::isAscii)
                && rules.constants().stream()
                        .allMatch(each -> isAscii(
                                constants.get(each.variable()), each.variable().type()))
                && rules.givens().stream()
                        .flatMap(given -> Traversal.inputTypes(given.input()).stream())
                        .allMatch(input -> !(input instanceof InputType.Choice choice)
                                || choice.words().stream().allMatch(ProgramTraits::isAscii));
        boolean printsFraction = rules.printed().stream().anyMatch(each -> holdsFraction(each.type()));
        for (Expr node : Traversal.reachable(all)) {
            isAscii &= Terms.operandOf(node, Builtin.LETTER) == null
                    && (!(node instanceof Expr.Literal literal) || isAscii(literal.value(), literal.type()));
            printsFraction |= node instanceof Expr.Format text
                    && text.pieces().stream().anyMatch(each -> holdsFraction(each.type()));
            if (Terms.operandOf(node, Builtin.RESIDUE) != null) {
                Expr modulus = Traversal.children(node).get(1);
                moduli.add(Objects.requireNonNullElse(
                        ConstantFolding.value(
                                each -> each.kind() == Variable.Kind.CONST ? constants.find(each) : null, modulus),
                        0L));
            }
        }
        long modulus =
                moduli.size() == 1 && moduli.iterator().next() instanceof Long one && one > 1 && one <= LARGEST_MODULUS
                        ? one
                        : 0;
        boolean triesBounds = rules.chance() && !printsFraction && (moduli.isEmpty() || modulus > 0);
        return new ProgramTraits(isAscii, mayUnsortBags(rules, more), replaced, triesBounds, modulus, isLarge);
    }

    /** The names that the questions in some expressions replace. */
    public static Set<Variable> replacedIn(List<Expr> expressions) {
        return Traversal.reachable(expressions).stream()
                .flatMap(node -> node instanceof Expr.Ask ask ? ask.replaced().stream() : Stream.empty())
                .collect(Collectors.toSet());
    }

    private static boolean mayUnsortBags(Rules rules, List<Expr> more) {
        Predicate<Expr> editsBag = expr -> (expr instanceof Expr.Index || expr instanceof Expr.Slice)
                && Traversal.children(expr).get(0).type() instanceof Type.BagOf;
        return rules.moves().stream()
                        .flatMap(move -> Traversal.targets(move.body()).stream())
                        .anyMatch(target -> Traversal.any(target, editsBag))
                || Traversal.reachable(more).stream()
                        .anyMatch(node -> node instanceof Expr.Intrinsic edit
                                && Costs.isEditNode(edit)
                                && edit.type() instanceof Type.BagOf);
    }

    private static boolean holdsFraction(Type type) {
        return type instanceof Type.TupleOf tuple
                ? tuple.elements().stream().anyMatch(ProgramTraits::holdsFraction)
                : type instanceof Type.Sequence list ? holdsFraction(list.element()) : type == Type.FRACTION;
    }

    private static boolean isAscii(String text) {
        return StandardCharsets.US_ASCII.newEncoder().canEncode(text);
    }

    private static boolean isAscii(Object value, Type type) {
        return type instanceof Type.Atom
                ? type != Type.LETTER || isAscii(Character.toString(((Long) value).intValue()))
                : IntStream.range(0, Values.length(value)).allMatch(i -> isAscii(Values.element(value, i), type.at(i)));
    }
}

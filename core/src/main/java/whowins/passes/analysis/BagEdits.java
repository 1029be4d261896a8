package whowins.passes.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;
import whowins.passes.analysis.ConstantFolding.Environment;

/**
 * A move's changes to a bag of scalars, as single insertions and removals. The move may first assign elements, then add
 * and remove written values, and last filter the bag, as in {@code b = bag(n for n in b if n > 0)}.
 *
 * @param byStatement the edits of each statement that assigns the bag, by its index in the move's body
 */
public record BagEdits(
        Map<Integer, List<Edit>> byStatement, @Nullable Filter filter) {
    /** Adds or removes one value. An added one may take the place of an element. */
    public record Edit(Expr value, boolean adds, Expr.@Nullable Index replaced) {}

    /** Which elements the move keeps. It holds of all that the bag starts with, so only new ones need the test. */
    public record Filter(Variable element, Expr condition) {}

    /** Null when the move does anything else to the bag, whose elements are {@code span} values from {@code low} on. */
    public static @Nullable BagEdits of(Rules.Move move, Variable bag, long low, int span, Environment known) {
        if (move.clauses().stream().anyMatch(clause -> mayAlias(clause, bag))) {
            return null;
        }
        Map<Integer, List<Edit>> byStatement = new HashMap<>();
        Filter filter = null;
        boolean replaced = false;
        for (int i = 0; i < move.body().size(); i++) {
            Stmt stmt = move.body().get(i);
            if (!(stmt instanceof Stmt.Assign assign) || !assigns(assign, bag)) {
                if (!leavesAlone(List.of(stmt), bag, replaced)) {
                    return null;
                }
            } else if (filter != null) {
                return null;
            } else if (assign.target() instanceof Expr.Index element) {
                if (replaced || !mayRead(List.of(assign.value(), element.index()), bag, false)) {
                    return null;
                }
                byStatement.put(i, List.of(new Edit(assign.value(), true, element)));
            } else {
                filter = filterOf(assign.value(), bag, low, span, known);
                List<Edit> edits = new ArrayList<>();
                if ((filter == null && !addEdits(assign.value(), bag, edits))
                        || !mayRead(edits.stream().map(Edit::value).toList(), bag, replaced)) {
                    return null;
                }
                byStatement.put(i, edits);
                replaced = true;
            }
        }
        return new BagEdits(byStatement, filter);
    }

    /** Whether a move that assigns a variable may leave a bag in it out of order. */
    public static boolean mayUnsort(Rules.Move move, Variable variable) {
        if (Traversal.targets(move.body()).stream().noneMatch(BagEdits::isInsideBag)) {
            return false;
        }
        return !(move.body().get(move.body().size() - 1) instanceof Stmt.Assign last
                && last.target().is(variable)
                && last.value() instanceof Expr.Library made
                && made.builtin() == Builtin.BAG);
    }

    private static boolean isInsideBag(Expr target) {
        if (target instanceof Expr.Read) {
            return false;
        }
        Expr container = Traversal.children(target).get(0);
        return container.type() instanceof Type.BagOf || isInsideBag(container);
    }

    private static boolean assigns(Stmt.Assign assign, Variable bag) {
        return (assign.target() instanceof Expr.Index element ? element.target() : assign.target()).is(bag);
    }

    private static boolean leavesAlone(List<Stmt> block, Variable bag, boolean replaced) {
        return !Traversal.assigned(block).contains(bag)
                && !Traversal.contains(block, Stmt.Split.class)
                && Traversal.statements(block).stream()
                        .allMatch(each -> mayRead(Traversal.expressions(each), bag, replaced));
    }

    /** Whether the clause may give the bag's array another name, as {@code for old in [b]} does. */
    private static boolean mayAlias(Clause clause, Variable bag) {
        return clause instanceof Clause.For loop
                && loop.pattern().variables().stream()
                        .anyMatch(name -> !name.type().isScalar())
                && Uses.of(loop.source()).globals().contains(bag);
    }

    /** A scalar cannot alias the array, and once the whole bag is assigned the array is out of date. */
    private static boolean mayRead(List<Expr> expressions, Variable bag, boolean replaced) {
        return expressions.stream()
                .allMatch(expr -> (expr.type().isScalar() && !replaced)
                        || !Uses.of(expr).globals().contains(bag));
    }

    /** Adds the edits of a chain such as {@code bag - [x] + [y, z]}; false for any other expression. */
    private static boolean addEdits(Expr chain, Variable bag, List<Edit> edits) {
        if (chain instanceof Expr.Library call
                && (call.builtin() == Builtin.CONCAT || call.builtin() == Builtin.REMOVE)
                && call.arguments().get(1) instanceof Expr.Compose values
                && addEdits(call.arguments().get(0), bag, edits)) {
            values.elements().forEach(value -> edits.add(new Edit(value, call.builtin() == Builtin.CONCAT, null)));
            return true;
        }
        return chain.is(bag);
    }

    private static @Nullable Filter filterOf(Expr value, Variable bag, long low, int span, Environment known) {
        if (!(value instanceof Expr.Library made
                && made.builtin() == Builtin.BAG
                && made.arguments().get(0) instanceof Expr.Comprehension each
                && each.clauses().size() == 2
                && each.clauses().get(0) instanceof Clause.For loop
                && loop.source().is(bag)
                && loop.pattern() instanceof Pattern.Name name
                && each.element().is(name.variable())
                && each.clauses().get(1) instanceof Clause.If test
                && test.condition() instanceof Expr.Compare compare
                && compare.operands().stream()
                        .allMatch(side -> side.is(name.variable()) || ConstantFolding.value(known, side) != null))) {
            return null;
        }
        for (int step = 0; step < span; step++) {
            Long element = low + step;
            Environment withElement = variable -> variable == name.variable() ? element : known.valueOf(variable);
            if (!Boolean.TRUE.equals(ConstantFolding.truth(withElement, compare))) {
                return null;
            }
        }
        return new Filter(name.variable(), compare);
    }
}

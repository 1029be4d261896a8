package whowins.passes.lookups;

import static whowins.passes.terms.Terms.collect;
import static whowins.passes.terms.Terms.joined;
import static whowins.passes.terms.Terms.local;
import static whowins.passes.terms.Terms.replacing;
import static whowins.passes.terms.Terms.where;
import static whowins.passes.terms.Terms.withChildren;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Case;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Costs;
import whowins.passes.terms.Facts;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.Inliner;
import whowins.passes.terms.Simplifier;
import whowins.passes.terms.Substitution;
import whowins.passes.terms.TermKey;
import whowins.passes.terms.TooIntricate;
import whowins.passes.transitions.Transformation;

/**
 * The {@link Lookups} of an expression outside play, such as a {@code require}. The tables are made just before each outermost
 * comprehension, from what it reads and does not bind. The result may fail where the original does not.
 */
public final class LoopTables implements Tables {
    /** With no more than these, a result fits one method of the JVM, so it compiles wherever the original does. */
    private static final int MOST_NODES = 1_500;

    private static final int MOST_NAMES = 100;

    private final Set<Variable> stable;
    private final Map<Object, Rules.Definition> tables = new LinkedHashMap<>();
    private boolean isUsed;

    private LoopTables(Set<Variable> stable) {
        this.stable = stable;
    }

    /** Whether some loop of it searches a list or runs another loop. It spares most expressions the rest. */
    public static boolean mayGain(Expr expr) {
        for (Expr node : Traversal.reachable(List.of(expr))) {
            if (node instanceof Expr.Comprehension each) {
                List<Expr> inside = Traversal.children(each);
                if (each.clauses().stream().filter(Clause.For.class::isInstance).count() > 1
                        || Traversal.reachable(inside.subList(1, inside.size())).stream()
                                .anyMatch(part -> !Costs.isCheapNode(part) && !(part instanceof Expr.Ask))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Null where nothing is gained. */
    public static @Nullable Expr of(Expr expr, Rules rules) {
        try {
            if (Traversal.reachable(List.of(expr)).stream().anyMatch(Expr.Probe.class::isInstance)) {
                return null;
            }
            List<LoopTables> all = new ArrayList<>();
            Expr simple = new Simplifier().rewrite(new Inliner(Case.empty(rules)).rewrite(expr));
            List<Variable> shared = sharedLists(rules);
            Expr rewritten = replacing(simple, each -> withTables(each, shared, all));
            return all.stream().anyMatch(each -> each.isUsed) && isSmall(rewritten)
                    ? Substitution.fresh(rewritten)
                    : null;
        } catch (TooIntricate | ArithmeticException tooMuch) {
            return null;
        }
    }

    /** The lists that outlive a case. A table of one would be made anew for each case, however little that case reads of it. */
    private static List<Variable> sharedLists(Rules rules) {
        Stream<Variable> header =
                rules.givens().stream().filter(Rules.Given::inHeader).map(Rules.Given::variable);
        return Stream.concat(header, rules.constants().stream().map(Rules.Definition::variable))
                .filter(each ->
                        rules.cases().count() != Rules.Count.ONE && !each.type().isScalar())
                .toList();
    }

    private static boolean isSmall(Expr expr) {
        return !Costs.exceeds(expr, MOST_NODES)
                && Traversal.reachable(List.of(expr)).stream()
                                .filter(Expr.Read.class::isInstance)
                                .map(TermKey::of)
                                .distinct()
                                .count()
                        <= MOST_NAMES;
    }

    /** A fold is kept with its comprehension, since the two are compiled as one loop. */
    private static @Nullable Expr withTables(Expr expr, List<Variable> shared, List<LoopTables> all) {
        Expr first = expr instanceof Expr.Library call ? call.arguments().get(0) : expr;
        if (!(first instanceof Expr.Comprehension each)) {
            return null;
        }
        LoopTables tables = new LoopTables(new HashSet<>(FreeVariables.of(each)));
        shared.forEach(tables.stable::remove);
        all.add(tables);
        Lookups lookups = new Lookups(tables);
        List<Clause> outermost = each.clauses().subList(0, 1);
        List<Clause> clauses = joined(
                outermost,
                lookups.clauses(each.clauses().subList(1, each.clauses().size()), Facts.NONE.within(outermost)));
        Expr result = new Expr.Comprehension(
                clauses, lookups.rewrite(each.element(), Facts.NONE.within(clauses)), each.type(), each.span());
        if (expr instanceof Expr.Library call) {
            result = withChildren(
                    call,
                    joined(
                            List.of(result),
                            call.arguments().subList(1, call.arguments().size())));
        }
        List<Rules.Definition> definitions = new ArrayList<>(tables.tables.values());
        Collections.reverse(definitions);
        for (Rules.Definition table : definitions) {
            result = where(table.variable(), table.value(), result);
        }
        return result;
    }

    @Override
    public boolean isStable(Variable variable) {
        return stable.contains(variable);
    }

    @Override
    public boolean isChanging(Variable variable) {
        return false;
    }

    /** Nothing limits the work here, so it must be a few passes over lists that exist. */
    @Override
    public boolean mayPrecompute(Expr expr) {
        return !Traversal.any(
                expr,
                each -> each instanceof Expr.Call
                        || each instanceof Expr.Ask
                        || each instanceof Expr.Range
                        || (each instanceof Expr.Library call
                                && (call.builtin().isLazy() || call.builtin() == Builtin.REPEAT))
                        || (each instanceof Expr.Comprehension inner && isQuadratic(inner)));
    }

    @Override
    public boolean isStable(Expr expr, Collection<Variable> but) {
        return Tables.super.isStable(expr, but) && (but.isEmpty() || !scansOtherList(expr, but));
    }

    private static boolean isQuadratic(Expr.Comprehension each) {
        Expr round =
                collect(each.element(), each.clauses().subList(1, each.clauses().size()));
        return scansOtherList(round, FreeVariables.boundBy(each.clauses()));
    }

    /** Whether the code of one round may scan a list that is not among the round's own names. */
    private static boolean scansOtherList(Expr round, Collection<Variable> names) {
        return Traversal.any(
                round,
                node -> !Costs.isCheapNode(node)
                        && Traversal.children(node).stream()
                                .filter(operand ->
                                        operand.type() instanceof Type.Sequence && !(operand instanceof Expr.Compose))
                                .flatMap(list -> FreeVariables.of(list).stream())
                                .anyMatch(read -> !read.type().isScalar() && !names.contains(read)));
    }

    @Override
    public Expr table(Expr value) {
        Variable name = tables.computeIfAbsent(
                        TermKey.of(value), key -> new Rules.Definition(local("table", value.type()), value))
                .variable();
        stable.add(name);
        return name.read();
    }

    @Override
    public void note(Transformation used) {
        isUsed = true;
    }
}

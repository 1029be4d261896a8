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
import whowins.lang.ir.Traversal;
import whowins.lang.ir.UserFunction;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;
import whowins.passes.analysis.ConstantFolding.Environment;
import whowins.passes.terms.Substitution;

/**
 * Unrolls the first loops of a move over a board, such as {@code for r in 0..4 for c in 0..5 if free[r][c]}, and
 * partially evaluates their condition to the values that it requires of single cells.
 */
public final class BoardLoops {
    private static final int MOST_TERMS = 64;
    private static final int MOST_ROUNDS = 1 << 10;

    /** Requires that {@code board[i][j]... == value}, where the indices are in range and lead to a scalar. */
    public record CellTest(Variable board, List<Integer> indices, long value) {}

    private final Map<Variable, List<Integer>> dimensions;
    private final List<Clause> clauses;
    private final List<Variable> counters = new ArrayList<>();
    private final List<List<Long>> bindings = new ArrayList<>();
    private final Map<Variable, Object> bound = new HashMap<>();
    private final Environment known;
    private int rounds;
    private int terms;
    private boolean isFalse;

    private BoardLoops(List<Clause> clauses, Map<Variable, List<Integer>> dimensions, Environment outer) {
        this.clauses = clauses;
        this.dimensions = dimensions;
        known = variable -> bound.getOrDefault(variable, outer.valueOf(variable));
    }

    /**
     * Null unless the clauses start with loops whose bounds are known and small, followed by an {@code if}.
     *
     * @param dimensions for each variable whose cells may be tested, the fixed lengths of its lists, outermost first
     */
    public static @Nullable BoardLoops of(
            List<Clause> clauses, Map<Variable, List<Integer>> dimensions, Environment known) {
        BoardLoops loops = new BoardLoops(clauses, dimensions, known);
        for (Clause clause : clauses) {
            if (!(clause instanceof Clause.For loop && loop.pattern() instanceof Pattern.Name name)) {
                return clause instanceof Clause.If && loops.unroll(new ArrayList<>()) ? loops : null;
            }
            loops.counters.add(name.variable());
        }
        return null;
    }

    public List<Variable> counters() {
        return counters;
    }

    /** The counters' values in each round, in order. */
    public List<List<Long>> bindings() {
        return bindings;
    }

    /**
     * Tests such that, if one fails, the condition of this round is false and raises no error; null if it always is. They
     * come from the conjuncts before the first that is not understood, since that one might raise an error.
     */
    public @Nullable List<CellTest> tests(List<Long> values, long mover) {
        for (int i = 0; i < counters.size(); i++) {
            bound.put(counters.get(i), values.get(i));
        }
        bound.put(Variable.MOVER, mover);
        terms = 0;
        isFalse = false;
        List<CellTest> tests = new ArrayList<>();
        collect(clauses.get(counters.size()).operand(), tests);
        return isFalse ? null : tests;
    }

    /** Lists the rounds that start with these values. False when they are not known, or are too many. */
    private boolean unroll(List<Long> values) {
        if (values.size() == counters.size()) {
            return bindings.add(List.copyOf(values));
        }
        long[] bounds = bounds(clauses.get(values.size()).operand());
        if (bounds == null) {
            return false;
        }
        for (long value = bounds[0]; value <= bounds[1]; value++) {
            bound.put(counters.get(values.size()), value);
            values.add(value);
            if (++rounds > MOST_ROUNDS || !unroll(values) || value == Long.MAX_VALUE) {
                return false;
            }
            values.remove(values.size() - 1);
        }
        return true;
    }

    private long @Nullable [] bounds(Expr source) {
        if (source instanceof Expr.Range range
                && ConstantFolding.value(known, range.low()) instanceof Long low
                && ConstantFolding.value(known, range.high()) instanceof Long high) {
            return new long[] {low, high};
        } else if (source instanceof Expr.Library call && call.builtin() == Builtin.INDICES) {
            List<Integer> lengths = locate(call.arguments().get(0), new ArrayList<>());
            return lengths == null || lengths.isEmpty() ? null : new long[] {0, lengths.get(0) - 1};
        }
        return null;
    }

    /** Adds the tests of a condition's conjuncts in order, and says whether all were understood. */
    private boolean collect(Expr condition, List<CellTest> tests) {
        if (terms > MOST_TERMS) {
            return false;
        } else if (condition instanceof Expr.Logic logic && logic.and()) {
            return collect(logic.left(), tests) && collect(logic.right(), tests);
        } else if (condition instanceof Expr.Call call) {
            Expr body = inlined(call);
            return body != null && collect(body, tests);
        }
        terms++;
        Boolean truth = ConstantFolding.truth(known, condition);
        if (truth != null) {
            isFalse |= !truth;
            return true;
        } else if (condition instanceof Expr.Compare compare
                && compare.relations().equals(List.of(Expr.Relation.EQUAL))) {
            Expr left = compare.operands().get(0);
            Expr right = compare.operands().get(1);
            if (ConstantFolding.value(known, right) instanceof Long value) {
                return require(left, value, tests);
            }
            return ConstantFolding.value(known, left) instanceof Long value && require(right, value, tests);
        }
        return condition instanceof Expr.Not not ? require(not.operand(), 0, tests) : require(condition, 1, tests);
    }

    /** Null unless every argument is known, and the function is not recursive. */
    private @Nullable Expr inlined(Expr.Call call) {
        UserFunction function = call.function();
        List<Expr> arguments = new ArrayList<>();
        for (Expr argument : call.arguments()) {
            Object value = ConstantFolding.value(known, argument);
            if (value == null) {
                return null;
            }
            arguments.add(new Expr.Literal(value, argument.type(), argument.span()));
        }
        return Uses.of(function.body()).functions().contains(function)
                ? null
                : Substitution.apply(function.body(), function.parameters(), arguments);
    }

    private boolean require(Expr cell, long value, List<CellTest> tests) {
        List<Integer> indices = new ArrayList<>();
        return cell.type().isScalar()
                && locate(cell, indices) != null
                && tests.add(new CellTest(Traversal.root(cell), indices, value));
    }

    /** Adds the indices of an element of a board, and returns its remaining dimensions; null for any other expression. */
    private @Nullable List<Integer> locate(Expr expr, List<Integer> indices) {
        if (expr instanceof Expr.Index index && ConstantFolding.value(known, index.index()) instanceof Long at) {
            List<Integer> lengths = locate(index.target(), indices);
            if (lengths == null || lengths.isEmpty() || at < 0 || at >= lengths.get(0)) {
                return null;
            }
            indices.add(at.intValue());
            return lengths.subList(1, lengths.size());
        }
        return expr instanceof Expr.Read read ? dimensions.get(read.variable()) : null;
    }
}

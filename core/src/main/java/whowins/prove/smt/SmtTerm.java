package whowins.prove.smt;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An int or a bool, as a node of a directed acyclic graph. Equal terms of one {@link TermTable} are one object. Immutable. */
public final class SmtTerm {
    final TermTable table;

    /** Greater than those of its operands. */
    final int id;

    private final SmtOp op;
    private final List<SmtTerm> operands;
    private final TermRange range;
    private final boolean isBool;
    private final String name;

    SmtTerm(TermTable table, int id, SmtOp op, List<SmtTerm> operands, TermRange range, boolean isBool, String name) {
        this.table = table;
        this.id = id;
        this.op = op;
        this.operands = operands;
        this.range = range;
        this.isBool = isBool;
        this.name = name;
    }

    /** Every node of these terms, each after its operands. */
    public static List<SmtTerm> nodes(Collection<SmtTerm> roots) {
        Set<SmtTerm> seen = new HashSet<>(roots);
        Deque<SmtTerm> open = new ArrayDeque<>(seen);
        while (!open.isEmpty()) {
            open.pop().operands.stream().filter(seen::add).forEach(open::push);
        }
        List<SmtTerm> all = new ArrayList<>(seen);
        all.sort(Comparator.comparingInt(node -> node.id));
        return all;
    }

    /** Bound ones too. */
    public static List<SmtTerm> variables(Collection<SmtTerm> roots) {
        return nodes(roots).stream().filter(SmtTerm::isVariable).toList();
    }

    /** The int constants in some terms, in order of size. */
    public static List<BigInteger> constants(Collection<SmtTerm> roots) {
        return nodes(roots).stream()
                .filter(node -> node.isConstant() && !node.isBool)
                .map(node -> node.range.low())
                .sorted(Comparator.comparing(BigInteger::abs))
                .toList();
    }

    /** The substitution of terms for variables, place by place. */
    public static Map<SmtTerm, SmtTerm> paired(List<SmtTerm> variables, List<SmtTerm> values) {
        Map<SmtTerm, SmtTerm> pairs = new HashMap<>();
        for (int i = 0; i < variables.size(); i++) {
            pairs.put(variables.get(i), values.get(i));
        }
        return pairs;
    }

    public TermTable table() {
        return table;
    }

    public SmtOp op() {
        return op;
    }

    public List<SmtTerm> operands() {
        return operands;
    }

    public SmtTerm operand(int index) {
        return operands.get(index);
    }

    /** It holds whenever each variable is in its own range. */
    public TermRange range() {
        return range;
    }

    public boolean isBool() {
        return isBool;
    }

    /** What a person calls a variable. */
    String name() {
        return name;
    }

    public boolean isVariable() {
        return op == SmtOp.VARIABLE;
    }

    /** O(nodes). */
    boolean isQuantified() {
        return nodes(List.of(this)).stream().anyMatch(node -> node.op == SmtOp.FOR_ALL);
    }

    public boolean isConstant() {
        return op == SmtOp.CONSTANT;
    }

    /** Whether it is this constant. */
    public boolean is(long value) {
        return isConstant() && range.low().equals(BigInteger.valueOf(value));
    }

    public boolean isTrue() {
        return is(1);
    }

    public boolean isFalse() {
        return is(0);
    }

    public SmtTerm apply(SmtOp binary, SmtTerm other) {
        return table.binary(binary, this, other);
    }

    public SmtTerm apply(SmtOp binary, long other) {
        return apply(binary, table.number(other));
    }

    public SmtTerm plus(SmtTerm other) {
        return apply(SmtOp.ADD, other);
    }

    public SmtTerm plus(long other) {
        return apply(SmtOp.ADD, other);
    }

    public SmtTerm minus(SmtTerm other) {
        return apply(SmtOp.SUBTRACT, other);
    }

    public SmtTerm negated() {
        return table.number(0).minus(this);
    }

    public SmtTerm equalTo(SmtTerm other) {
        return apply(SmtOp.EQUAL, other);
    }

    public SmtTerm equalTo(long other) {
        return apply(SmtOp.EQUAL, other);
    }

    public SmtTerm differsFrom(SmtTerm other) {
        return equalTo(other).not();
    }

    public SmtTerm atMost(SmtTerm other) {
        return apply(SmtOp.AT_MOST, other);
    }

    public SmtTerm below(SmtTerm other) {
        return other.atMost(this).not();
    }

    public SmtTerm atLeast(long bound) {
        return table.number(bound).atMost(this);
    }

    public SmtTerm between(SmtTerm low, SmtTerm high) {
        return low.atMost(this).and(atMost(high));
    }

    public SmtTerm within(TermRange bounds) {
        return between(table.number(bounds.low()), table.number(bounds.high()));
    }

    public SmtTerm and(SmtTerm other) {
        return apply(SmtOp.AND, other);
    }

    public SmtTerm or(SmtTerm other) {
        return apply(SmtOp.OR, other);
    }

    public SmtTerm not() {
        return table.not(this);
    }

    public SmtTerm implies(SmtTerm other) {
        return not().or(other);
    }

    public SmtTerm choose(SmtTerm then, SmtTerm otherwise) {
        return table.choose(this, then, otherwise);
    }

    /** A bool as 0 or 1, and an int as it is. */
    public SmtTerm asInt() {
        return isBool ? choose(table.number(1), table.number(0)) : this;
    }

    /** The operands of its outermost {@code and}s. */
    public List<SmtTerm> conjuncts() {
        List<SmtTerm> found = new ArrayList<>();
        Set<SmtTerm> seen = new HashSet<>();
        Deque<SmtTerm> open = new ArrayDeque<>(List.of(this));
        while (!open.isEmpty()) {
            SmtTerm next = open.pop();
            boolean isNew = !next.isTrue() && seen.add(next);
            if (isNew && next.op == SmtOp.AND) {
                open.push(next.operand(1));
                open.push(next.operand(0));
            } else if (isNew) {
                found.add(next);
            }
        }
        return found;
    }

    /**
     * Simultaneous substitution. This term was simplified within its variables' ranges, so it keeps its meaning only for values in
     * those; for others the result is still one fixed function of them. O(nodes).
     */
    public SmtTerm with(Map<SmtTerm, SmtTerm> replacements) {
        return rewritten(replacements, node -> node);
    }

    /** Applies a rule that keeps values to each node, from the leaves up. */
    SmtTerm rewritten(UnaryOperator<SmtTerm> rule) {
        return rewritten(Map.of(), rule);
    }

    private SmtTerm rewritten(Map<SmtTerm, SmtTerm> replacements, UnaryOperator<SmtTerm> rule) {
        Map<SmtTerm, SmtTerm> done = new HashMap<>(replacements);
        for (SmtTerm node : nodes(List.of(this))) {
            if (!done.containsKey(node)) {
                List<SmtTerm> changed = node.operands.stream()
                        .map(each -> Objects.requireNonNull(done.get(each)))
                        .toList();
                done.put(node, rule.apply(changed.equals(node.operands) ? node : table.rebuilt(node.op, changed)));
            }
        }
        return Objects.requireNonNull(done.get(this));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    /** Not the identity hash, so that hash tables list terms in the same order on every run. */
    @Override
    public int hashCode() {
        return id;
    }

    /** As the rules language writes it. */
    @Override
    public String toString() {
        return TermText.of(this);
    }
}

package whowins.prove.smt;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import whowins.base.Meter;

/** Evaluates terms without quantifiers many times over, in 64 bits that wrap around. So it serves only to guess. */
public final class TermProgram {
    private static final long TICKS_PER_NODE = 6;

    private final Meter meter;
    private final List<SmtTerm> nodes;
    private final Map<SmtTerm, Integer> places = new HashMap<>();
    private final SmtOp[] ops;
    private final int[][] operands;
    private final long[] values;

    public TermProgram(List<SmtTerm> roots, Meter meter) {
        this.meter = meter;
        nodes = SmtTerm.nodes(roots);
        nodes.forEach(node -> places.put(node, places.size()));
        ops = nodes.stream().map(SmtTerm::op).toArray(SmtOp[]::new);
        operands = nodes.stream()
                .map(node -> node.operands().stream().mapToInt(this::place).toArray())
                .toArray(int[][]::new);
        values = nodes.stream()
                .mapToLong(node -> node.range().clamp(BigInteger.ZERO).longValue())
                .toArray();
    }

    public void set(SmtTerm variable, long value) {
        Integer place = places.get(variable);
        if (place != null) {
            values[place] = value;
        }
    }

    public void set(Assignment assignment) {
        nodes.stream()
                .filter(SmtTerm::isVariable)
                .forEach(variable -> set(
                        variable,
                        assignment
                                .values()
                                .getOrDefault(variable, variable.range().clamp(BigInteger.ZERO))
                                .longValue()));
    }

    /** Computes every node from the variables. */
    public void run() {
        meter.spend(TICKS_PER_NODE * ops.length);
        for (int i = 0; i < ops.length; i++) {
            int[] from = operands[i];
            values[i] = switch (ops[i]) {
                case CONSTANT, VARIABLE -> values[i];
                case NOT -> 1 - values[from[0]];
                case IF -> values[from[values[from[0]] != 0 ? 1 : 2]];
                default -> ops[i].estimate(values[from[0]], values[from[1]]);
            };
        }
    }

    public long get(SmtTerm node) {
        return values[place(node)];
    }

    private int place(SmtTerm node) {
        return Objects.requireNonNull(places.get(node));
    }
}

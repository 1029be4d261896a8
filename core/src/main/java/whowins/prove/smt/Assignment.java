package whowins.prove.smt;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import whowins.base.Ticks;

/** Values for some variables. Any other has the value in its range that is nearest to 0. */
public record Assignment(Map<SmtTerm, BigInteger> values) {
    public static final Assignment ORIGIN = new Assignment(Map.of());

    /** The exact value of a term without quantifiers. O(nodes). */
    public BigInteger valueOf(SmtTerm term) {
        Map<SmtTerm, BigInteger> done = new HashMap<>();
        List<SmtTerm> nodes = SmtTerm.nodes(List.of(term));
        term.table.meter().spend(3 * Ticks.BIG_OPERATION * nodes.size());
        for (SmtTerm node : nodes) {
            List<BigInteger> operands = node.operands().stream()
                    .map(each -> Objects.requireNonNull(done.get(each)))
                    .toList();
            done.put(
                    node,
                    switch (node.op()) {
                        case CONSTANT, VARIABLE ->
                            values.getOrDefault(node, node.range().clamp(BigInteger.ZERO));
                        case NOT -> BigInteger.ONE.subtract(operands.get(0));
                        case IF -> operands.get(operands.get(0).signum() != 0 ? 1 : 2);
                        default -> node.op().apply(operands.get(0), operands.get(1));
                    });
        }
        return Objects.requireNonNull(done.get(term));
    }

    public boolean satisfies(SmtTerm condition) {
        return valueOf(condition).signum() != 0;
    }

    /** A copy in which each of these variables has the value that its term has here. */
    public Assignment with(Map<SmtTerm, SmtTerm> terms) {
        Map<SmtTerm, BigInteger> changed = new HashMap<>(values);
        terms.forEach((variable, term) -> changed.put(variable, valueOf(term)));
        return new Assignment(changed);
    }
}

package whowins.prove.smt;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes each wide variable under a remainder as {@code m * q + r}, where m is a multiple of the moduli. The remainders then read
 * only the narrow r, so that a solver need not reason about division.
 */
final class ResidueSplit {
    private static final long LARGEST_MODULUS = 5_000;

    private ResidueSplit() {}

    /** A condition with the same models, over more variables; null where nothing is gained. It must hold no quantifier. */
    static @Nullable SmtTerm of(SmtTerm condition) {
        Map<SmtTerm, BigInteger> moduli = new HashMap<>();
        for (SmtTerm node : SmtTerm.nodes(List.of(condition))) {
            BigInteger modulus = modulus(node);
            for (SmtTerm variable : modulus == null ? List.<SmtTerm>of() : SmtTerm.variables(List.of(node))) {
                moduli.merge(variable, modulus, (a, b) -> a.divide(a.gcd(b)).multiply(b));
            }
        }
        TermTable table = condition.table;
        Map<SmtTerm, SmtTerm> split = new HashMap<>();
        SmtTerm definitions = table.truth(true);
        for (SmtTerm variable : SmtTerm.variables(List.of(condition))) {
            BigInteger modulus = moduli.get(variable);
            if (modulus != null
                    && modulus.compareTo(BigInteger.valueOf(LARGEST_MODULUS)) <= 0
                    && variable.range().count() / 4 > modulus.longValue()) {
                SmtTerm quotient =
                        table.variable(variable + " q", variable.range().apply(SmtOp.DIVIDE, TermRange.of(modulus)));
                SmtTerm rest = table.variable(variable + " r", TermRange.of(0, modulus.longValue() - 1));
                SmtTerm whole =
                        table.number(modulus).apply(SmtOp.MULTIPLY, quotient).plus(rest);
                split.put(variable, whole);
                definitions = definitions.and(variable.equalTo(whole));
            }
        }
        return split.isEmpty() ? null : definitions.and(condition.with(split).rewritten(ResidueSplit::reduced));
    }

    private static @Nullable BigInteger modulus(SmtTerm node) {
        return node.op() == SmtOp.REMAINDER
                        && node.operand(1).isConstant()
                        && node.operand(1).range().low().signum() > 0
                ? node.operand(1).range().low()
                : null;
    }

    private static SmtTerm reduced(SmtTerm node) {
        BigInteger modulus = modulus(node);
        return modulus == null
                ? node
                : withoutMultiples(node.operand(0), modulus, new HashMap<>()).apply(SmtOp.REMAINDER, node.operand(1));
    }

    /** A congruent term. */
    private static SmtTerm withoutMultiples(SmtTerm term, BigInteger modulus, Map<SmtTerm, SmtTerm> done) {
        SmtTerm known = done.get(term);
        if (known == null) {
            known = switch (term.op()) {
                case CONSTANT -> term.table.number(term.range().low().mod(modulus));
                case ADD, SUBTRACT, MULTIPLY ->
                    withoutMultiples(term.operand(0), modulus, done)
                            .apply(term.op(), withoutMultiples(term.operand(1), modulus, done));
                case IF ->
                    term.operand(0)
                            .choose(
                                    withoutMultiples(term.operand(1), modulus, done),
                                    withoutMultiples(term.operand(2), modulus, done));
                case MIN, MAX ->
                    term.operand(0)
                            .atMost(term.operand(1))
                            .choose(
                                    withoutMultiples(term.operand(term.op() == SmtOp.MIN ? 0 : 1), modulus, done),
                                    withoutMultiples(term.operand(term.op() == SmtOp.MIN ? 1 : 0), modulus, done));
                default -> term;
            };
            done.put(term, known);
        }
        return known;
    }
}

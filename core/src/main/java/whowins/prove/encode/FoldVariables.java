package whowins.prove.encode;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import whowins.prove.smt.SmtOp;
import whowins.prove.smt.SmtTerm;
import whowins.prove.smt.TermRange;

/**
 * Abstracts each fold over a list of any length as a variable of its own. That allows more cases than there are, so a proof holds,
 * but a model need be no case.
 */
public final class FoldVariables {
    /**
     * The sum, the xor, the least or the greatest of a term over a given list.
     *
     * @param length of that list
     * @param term a function of its generic element
     */
    public record Abstracted(SmtOp op, SmtTerm length, SmtTerm term) {
        /** Its value in a list of equal elements. */
        public SmtTerm whenUniform() {
            SmtTerm zero = term.table().number(0);
            return switch (op) {
                case ADD -> length.apply(SmtOp.MULTIPLY, term);
                case BIT_XOR -> length.apply(SmtOp.REMAINDER, 2).equalTo(1).choose(term, zero);
                default -> term;
            };
        }
    }

    private final Map<Abstracted, SmtTerm> variables = new LinkedHashMap<>();

    public Map<Abstracted, SmtTerm> all() {
        return variables;
    }

    /** What holds between each fold and any one element. */
    public List<SmtTerm> axioms() {
        List<SmtTerm> axioms = new ArrayList<>();
        variables.forEach((fold, variable) -> {
            SmtTerm isEmpty = fold.length.equalTo(0);
            if (fold.op == SmtOp.MIN) {
                axioms.add(isEmpty.or(variable.atMost(fold.term)));
            } else if (fold.op == SmtOp.MAX
                    || (fold.op == SmtOp.ADD && fold.term.range().isNatural())) {
                axioms.add(isEmpty.or(fold.term.atMost(variable)));
            }
            if (fold.op == SmtOp.ADD || fold.op == SmtOp.BIT_XOR) {
                axioms.add(isEmpty.implies(variable.equalTo(0)));
            }
        });
        return axioms;
    }

    SmtTerm of(SmtOp op, SmtTerm length, SmtTerm term) {
        Abstracted fold = new Abstracted(op, length, term);
        TermRange each = term.range();
        TermRange range = switch (op) {
            case ADD -> each.apply(SmtOp.MULTIPLY, length.range());
            case BIT_XOR -> each.apply(op, each.union(TermRange.of(BigInteger.ZERO)));
            default -> each;
        };
        return term.isConstant()
                ? fold.whenUniform()
                : variables.computeIfAbsent(fold, absent -> term.table().variable("fold", range));
    }
}

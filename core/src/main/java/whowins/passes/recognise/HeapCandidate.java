package whowins.passes.recognise;

import java.util.function.Function;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.analysis.PlayTraits;

/**
 * Rules that are {@link #isPossible possibly} a heap game, with one case's values.
 *
 * @param heap the one variable of a position or a part
 * @param theCase supplies the variables that no move assigns
 * @param compiled evaluates an expression that reads only those variables
 */
public record HeapCandidate(Rules rules, Variable heap, Case theCase, Function<Expr, Object> compiled) {
    /** Whether the game is impartial, in normal play, and on one integer. */
    public static boolean isPossible(Rules rules, PlayTraits traits) {
        return traits.kind().hasGrundyValues()
                && traits.state().size() == 1
                && (rules.parts() == null
                                ? traits.state().get(0).type()
                                : rules.parts().type())
                        == Type.INT;
    }
}

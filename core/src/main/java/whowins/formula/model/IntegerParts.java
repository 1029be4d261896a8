package whowins.formula.model;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.engine.game.CompiledGame;
import whowins.formula.FormulaContext;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Values;
import whowins.passes.analysis.GameKind;

/**
 * Values the parts of a partisan sum as integers, the count of first's spare moves. By Conway's simplicity rule, a part
 * whose options are numbers is the integer nearest 0 that lies strictly between first's best option and second's, if
 * one does.
 */
final class IntegerParts extends PartTable {
    IntegerParts(FormulaContext context) {
        super(context.meter, true);
    }

    static boolean applies(CompiledGame game) {
        Rules rules = game.rules();
        return game.kind().sum()
                && game.kind().dynamics() == GameKind.Dynamics.ALTERNATING
                && game.kind().payoff() == GameKind.Payoff.LAST_MOVE_WINS
                && rules.ends().isEmpty()
                && rules.starts() instanceof Expr.Literal starter
                && starter.value().equals(Values.FIRST);
    }

    @Override
    protected @Nullable Long combine(List<Option> options) {
        long low = Long.MIN_VALUE;
        long high = Long.MAX_VALUE;
        for (Option option : options) {
            long worth = Arrays.stream(option.leaves()).sum();
            if (option.mover() == Values.FIRST) {
                low = Math.max(low, worth + 1);
            } else {
                high = Math.min(high, worth - 1);
            }
        }
        return low > high ? null : Math.max(low, Math.min(high, 0));
    }
}

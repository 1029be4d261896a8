package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.and;
import static whowins.passes.terms.Terms.atMost;
import static whowins.passes.terms.Terms.joined;
import static whowins.passes.terms.Terms.length;
import static whowins.passes.terms.Terms.less;
import static whowins.passes.terms.Terms.not;
import static whowins.passes.terms.Terms.plus;

import java.util.List;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Comparison;
import whowins.passes.terms.Facts;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.LinearSum;
import whowins.passes.terms.TermKey;

/**
 * Shows that a move on a row does the same wherever the free cells that it needs lie. Some binders are positions, which move with
 * those cells. The move may read the cell on each side of them, and test whether there is one; nothing else may depend on the
 * positions or on the row's length.
 */
final class ShiftInvariance {
    /** Whether the move looks past the cells that it needs. */
    boolean readsNeighbours;

    private final Variable row;
    private final CellSpan needed;
    private final List<Variable> positions;
    private final Expr length;
    /** That the needed cells are in the row, and the conditions that hold anywhere if they hold once. */
    private Facts core;

    ShiftInvariance(Variable row, CellSpan needed, List<Variable> positions) {
        this.row = row;
        this.needed = needed;
        this.positions = positions;
        length = length(row.read());
        core = Facts.NONE
                .with(atMost(ZERO, needed.first()))
                .with(atMost(needed.first(), needed.last()))
                .with(less(needed.last(), length));
    }

    /**
     * @param conditions those of the head, with the bounds of its ranges
     * @param indices of cells that must move with the positions
     * @param others all else that the move evaluates
     */
    boolean holds(List<Expr> conditions, List<Expr> indices, List<Expr> others) {
        for (Expr condition : conditions) {
            Comparison test = Comparison.ofScalars(condition);
            if (test != null && !FreeVariables.reads(condition, row) && hasSlope(test.difference(), 0)) {
                core = core.with(condition);
            }
        }
        return indices.stream().allMatch(index -> hasSlope(LinearSum.of(index), 1))
                && joined(conditions, others).stream().allMatch(this::isLocal);
    }

    /** Whether the value is the same wherever the needed cells lie. */
    private boolean isLocal(Expr expr) {
        Comparison test = Comparison.ofScalars(expr);
        if (expr instanceof Expr.Index cell && cell.target().is(row)) {
            readsNeighbours = true;
            return hasSlope(LinearSum.of(cell.index()), 1)
                    && core.proves(and(
                            atMost(plus(needed.first(), -1), cell.index()),
                            atMost(cell.index(), plus(needed.last(), 1))));
        } else if (test != null && test.left().type() == Type.INT) {
            return isLocal(expr, test.difference());
        } else if (LinearSum.isCompound(expr)) {
            return hasSlope(LinearSum.of(expr), 0);
        }
        return !expr.is(row)
                && positions.stream().noneMatch(expr::is)
                && Traversal.children(expr).stream().allMatch(this::isLocal);
    }

    /** A test against an end of the row must come out the same wherever there is a cell between. */
    private boolean isLocal(Expr test, LinearSum difference) {
        LinearSum ofLength = difference.part(atom -> TermKey.same(atom, length));
        LinearSum rest = difference.minus(ofLength);
        long slope = slope(rest);
        if (!hasSlope(rest, slope)) {
            return false;
        } else if ((slope == 0 && ofLength.isZero()) || isDecided(test, core)) {
            return true;
        }
        readsNeighbours = true;
        return ofLength.isZero()
                ? isDecided(test, core.with(less(ZERO, needed.first())))
                : ofLength.plus(LinearSum.of(length).times(slope)).isZero()
                        && isDecided(test, core.with(less(plus(needed.last(), 1), length)));
    }

    private static boolean isDecided(Expr test, Facts facts) {
        return facts.proves(test) || facts.proves(not(test));
    }

    /** By how much the sum rises when every position moves one cell to the right. */
    private long slope(LinearSum sum) {
        return positions.stream().mapToLong(sum::coefficient).sum();
    }

    private boolean hasSlope(LinearSum sum, long slope) {
        return slope(sum) == slope
                && sum.atoms().stream().allMatch(atom -> positions.stream().anyMatch(atom::is) || isLocal(atom));
    }
}

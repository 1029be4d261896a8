package whowins.solve.matrix;

import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import whowins.base.Fractions;
import whowins.base.Meter;
import whowins.base.Ticks;

/**
 * Solves a zero-sum matrix game exactly. A saddle point is found in O(cells). Otherwise {@link FloatSimplex} guesses
 * the supports, their equations are solved in integers, and if the result is not optimal {@link ExactSimplex} goes on
 * from there.
 */
public final class MatrixSolver {
    private final PayoffMatrix payoffs;
    private final Meter meter;
    /** The cell that the row player can ensure with one row. */
    private final Cell maximin;
    /** The cell that the column player can ensure with one column. */
    private final Cell minimax;

    private record Cell(int row, int column) {}

    MatrixSolver(PayoffMatrix payoffs, Meter meter) {
        this.payoffs = payoffs;
        this.meter = meter;
        maximin = maximin(payoffs, meter);
        minimax = minimax(payoffs, meter);
    }

    public static Equilibrium solve(PayoffMatrix payoffs, Meter meter) {
        meter.poll(); // A small game spends too little to poll, and must still notice a cancellation.
        MatrixSolver solver = new MatrixSolver(payoffs, meter);
        return solver.hasSaddlePoint() ? solver.saddlePoint() : solver.solveFrom(solver.guess());
    }

    /** Whether pure strategies are optimal, so that solving costs next to nothing. */
    public static boolean hasSaddlePoint(PayoffMatrix payoffs, Meter meter) {
        return new MatrixSolver(payoffs, meter).hasSaddlePoint();
    }

    boolean hasSaddlePoint() {
        return payoffs.compare(maximin.row, maximin.column, minimax.row, minimax.column) == 0;
    }

    private Equilibrium saddlePoint() {
        return proved(Equilibrium.verified(
                payoffs,
                RationalVector.pure(maximin.row, payoffs.rows()).numerators,
                RationalVector.pure(minimax.column, payoffs.columns()).numerators,
                meter));
    }

    /** Maps the maximin to 0 and the minimax to 1 before rounding, so a huge offset or a tiny scale loses nothing. */
    SimplexBasis guess() {
        BigInteger lower = payoffs.numerators[maximin.row][maximin.column];
        BigInteger lowerDenominator = payoffs.denominators[maximin.row];
        BigInteger upperDenominator = payoffs.denominators[minimax.row];
        BigInteger gap = payoffs.numerators[minimax.row][minimax.column]
                .multiply(lowerDenominator)
                .subtract(lower.multiply(upperDenominator));
        boolean whole = lowerDenominator.equals(BigInteger.ONE) && upperDenominator.equals(BigInteger.ONE);
        BigInteger factor = lowerDenominator.multiply(upperDenominator);
        double[][] cells = new double[payoffs.rows()][payoffs.columns()];
        for (int i = 0; i < cells.length; i++) {
            meter.spend(Ticks.BIG_OPERATION * payoffs.columns());
            BigInteger offset = lower.multiply(upperDenominator).multiply(payoffs.denominators[i]);
            BigInteger unit = gap.multiply(payoffs.denominators[i]);
            for (int j = 0; j < cells[i].length; j++) {
                BigInteger cell = payoffs.numerators[i][j];
                cells[i][j] = Fractions.quotient((whole ? cell : cell.multiply(factor)).subtract(offset), unit);
            }
        }
        return FloatSimplex.solve(cells, 0, 1, meter).basis();
    }

    /** Any basis will do, a singular one too. */
    Equilibrium solveFrom(SimplexBasis guess) {
        LinearProgram program = program();
        SimplexVertex start = program.at(guess, meter);
        Equilibrium found = start == null ? null : verified(start);
        if (found != null) {
            return found;
        }
        start = start != null ? start : Objects.requireNonNull(program.at(SimplexBasis.EMPTY, meter));
        return proved(verified(new ExactSimplex(meter).optimise(start)));
    }

    /** The column player's program, with the payoffs shifted until the maximin row is positive. */
    LinearProgram program() {
        BigInteger lower = payoffs.numerators[maximin.row][maximin.column];
        BigInteger shift = BigInteger.TWO.subtract(lower.divide(payoffs.denominators[maximin.row]));
        BigInteger[][] shifted = new BigInteger[payoffs.rows()][payoffs.columns()];
        for (int i = 0; i < shifted.length; i++) {
            BigInteger added = shift.multiply(payoffs.denominators[i]);
            for (int j = 0; j < shifted[i].length; j++) {
                shifted[i][j] = payoffs.numerators[i][j].add(added);
            }
        }
        return new LinearProgram(
                shifted, payoffs.denominators, IntegerVectors.filled(payoffs.columns(), BigInteger.ONE));
    }

    @Nullable
    Equilibrium verified(SimplexVertex vertex) {
        return Equilibrium.verified(payoffs, vertex.prices().numerators, vertex.point().numerators, meter);
    }

    private static Equilibrium proved(@Nullable Equilibrium equilibrium) {
        return Objects.requireNonNull(equilibrium, "an exact solution failed its verification");
    }

    private static Cell maximin(PayoffMatrix payoffs, Meter meter) {
        Cell best = new Cell(0, 0);
        for (int i = 0; i < payoffs.rows(); i++) {
            meter.spend(Ticks.BIG_OPERATION * payoffs.columns());
            int worst = 0;
            for (int j = 1; j < payoffs.columns(); j++) {
                worst = payoffs.compare(i, j, i, worst) < 0 ? j : worst;
            }
            if (i == 0 || payoffs.compare(i, worst, best.row, best.column) > 0) {
                best = new Cell(i, worst);
            }
        }
        return best;
    }

    private static Cell minimax(PayoffMatrix payoffs, Meter meter) {
        Cell best = new Cell(0, 0);
        for (int j = 0; j < payoffs.columns(); j++) {
            meter.spend(Ticks.BIG_OPERATION * payoffs.rows());
            int worst = 0;
            for (int i = 1; i < payoffs.rows(); i++) {
                worst = payoffs.compare(i, j, worst, j) > 0 ? i : worst;
            }
            if (j == 0 || payoffs.compare(worst, j, best.row, best.column) < 0) {
                best = new Cell(worst, j);
            }
        }
        return best;
    }
}

package whowins.solve.matrix;

import java.math.BigInteger;
import java.util.Objects;
import whowins.base.Meter;
import whowins.base.Ticks;

/**
 * The revised simplex method in exact integers, warm-started from any basis. Each pivot solves its linear systems from
 * scratch, so it is meant for a basis that is nearly optimal.
 */
final class ExactSimplex {
    private static final int KEPT_BITS = 64;

    private final Meter meter;

    ExactSimplex(Meter meter) {
        this.meter = meter;
    }

    /** Some row of the program must be positive throughout, and every bound too, so that it has an optimum. */
    SimplexVertex optimise(SimplexVertex start) {
        LinearProgram program = start.program();
        RationalVector variables = start.variables(program.bounds());
        if (IntegerVectors.isNonNegative(variables.numerators)) {
            return climb(start);
        }
        // An optimum for any bounds at all is feasible in the dual program, which is then optimised in turn.
        SimplexBasis dualFeasible =
                climb(at(loosened(start, variables), start.basis())).basis();
        return at(
                program,
                climb(at(program.dual(), dualFeasible.transposed())).basis().transposed());
    }

    /** The program with its bounds scaled and perturbed, so that the vertex is feasible and not degenerate. */
    private static LinearProgram loosened(SimplexVertex vertex, RationalVector variables) {
        LinearProgram program = vertex.program();
        BigInteger[] values = new BigInteger[variables.numerators.length];
        for (int v = 0; v < values.length; v++) {
            values[v] = variables.numerators[v].abs();
        }
        int bits = 0;
        for (int column : vertex.basis().columns()) {
            bits = Math.max(bits, values[column].bitLength());
        }
        for (int v = 0; v < values.length; v++) {
            values[v] = values[v].shiftRight(bits - KEPT_BITS).add(BigInteger.valueOf(v + 1L));
        }
        int width = program.gains().length;
        for (int row : vertex.basis().rows()) {
            values[width + row] = BigInteger.ZERO;
        }
        BigInteger[] point = IntegerVectors.gather(values, vertex.basis().columns());
        BigInteger[] bounds = new BigInteger[program.bounds().length];
        for (int i = 0; i < bounds.length; i++) {
            BigInteger[] row =
                    IntegerVectors.gather(program.matrix()[i], vertex.basis().columns());
            bounds[i] = IntegerVectors.dot(row, point).add(values[width + i]);
        }
        return new LinearProgram(program.matrix(), bounds, program.gains());
    }

    /** The primal simplex, from a feasible vertex. A long stall switches to Bland's rule, which cannot cycle. */
    private SimplexVertex climb(SimplexVertex start) {
        LinearProgram program = start.program();
        int stalled = 0;
        for (SimplexVertex vertex = start; ; ) {
            int entering = entering(vertex.profits(), stalled > program.bounds().length);
            if (entering < 0) {
                return vertex;
            }
            BigInteger[] values = vertex.variables(program.bounds()).numerators;
            int leaving = leaving(values, vertex.rates(entering));
            stalled = values[leaving].signum() == 0 ? stalled + 1 : 0;
            vertex = at(program, vertex.basis().exchange(entering, leaving, program.gains().length));
        }
    }

    private static int entering(BigInteger[] profits, boolean takeFirst) {
        int best = -1;
        for (int v = 0; v < profits.length; v++) {
            if (profits[v].signum() > 0 && (best < 0 || (!takeFirst && profits[v].compareTo(profits[best]) > 0))) {
                best = v;
            }
        }
        return best;
    }

    private int leaving(BigInteger[] values, BigInteger[] rates) {
        int best = -1;
        for (int v = 0; v < values.length; v++) {
            meter.spend(Ticks.BIG_OPERATION);
            if (rates[v].signum() > 0
                    && (best < 0 || values[v].multiply(rates[best]).compareTo(values[best].multiply(rates[v])) < 0)) {
                best = v;
            }
        }
        return best;
    }

    private SimplexVertex at(LinearProgram program, SimplexBasis basis) {
        return Objects.requireNonNull(program.at(basis, meter), "a pivot keeps the basis regular");
    }
}

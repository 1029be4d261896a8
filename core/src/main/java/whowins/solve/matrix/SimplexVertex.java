package whowins.solve.matrix;

import java.math.BigInteger;
import whowins.base.Meter;
import whowins.base.Ticks;

/** A program at one basis, solved exactly. Its variables count the columns, then the rows' slacks. */
record SimplexVertex(LinearProgram program, SimplexBasis basis, LinearSystem system, Meter meter) {
    /** The value of each column. */
    RationalVector point() {
        return point(program.bounds());
    }

    private RationalVector point(BigInteger[] bounds) {
        RationalVector some = system.solve(IntegerVectors.gather(bounds, basis.rows()));
        return new RationalVector(
                IntegerVectors.scatter(some.numerators, basis.columns(), program.gains().length), some.denominator);
    }

    /** The dual value of each row. */
    RationalVector prices() {
        RationalVector some = system.solveTransposed(IntegerVectors.gather(program.gains(), basis.columns()));
        return new RationalVector(
                IntegerVectors.scatter(some.numerators, basis.rows(), program.bounds().length), some.denominator);
    }

    /** The value of every variable, if the bounds were these. */
    RationalVector variables(BigInteger[] bounds) {
        RationalVector point = point(bounds);
        int width = point.numerators.length;
        BigInteger[] all = new BigInteger[width + bounds.length];
        System.arraycopy(point.numerators, 0, all, 0, width);
        for (int i = 0; i < bounds.length; i++) {
            meter.spend(Ticks.BIG_OPERATION * width);
            all[width + i] = bounds[i]
                    .multiply(point.denominator)
                    .subtract(IntegerVectors.dot(program.matrix()[i], point.numerators));
        }
        return new RationalVector(all, point.denominator);
    }

    /** The reduced costs, up to a positive factor: what a unit of each variable would add to the objective. */
    BigInteger[] profits() {
        RationalVector prices = prices();
        int width = program.gains().length;
        BigInteger[] all = new BigInteger[width + program.bounds().length];
        for (int j = 0; j < width; j++) {
            meter.spend(Ticks.BIG_OPERATION * program.bounds().length);
            BigInteger cost = IntegerVectors.dot(IntegerVectors.column(program.matrix(), j), prices.numerators);
            all[j] = program.gains()[j].multiply(prices.denominator).subtract(cost);
        }
        System.arraycopy(IntegerVectors.negated(prices.numerators), 0, all, width, program.bounds().length);
        return all;
    }

    /** In proportion to how fast each basic variable falls as this one enters; 0 for the others. */
    BigInteger[] rates(int entering) {
        int width = program.gains().length;
        BigInteger[] column = entering < width
                ? IntegerVectors.column(program.matrix(), entering)
                : RationalVector.pure(entering - width, program.bounds().length).numerators;
        return variables(column).numerators;
    }
}

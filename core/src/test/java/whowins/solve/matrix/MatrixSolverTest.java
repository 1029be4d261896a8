package whowins.solve.matrix;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Random;
import java.util.function.BiFunction;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import whowins.base.Meter;

class MatrixSolverTest {
    private static final BigInteger HUGE = BigInteger.TEN.pow(40);

    private final Meter meter = Meter.unlimited(1);
    private final Random random = new Random(4);

    enum Kind {
        PLAIN,
        ZEROS_AND_ONES,
        ALL_ZEROS,
        ONE_ROW,
        ONE_COLUMN,
        REPEATED,
        DOMINATED,
        SKEW,
        FRACTIONS,
        HUGE_OFFSET,
        TINY,
        NEAR_TIES,
        MIXED_SCALES
    }

    private BigFraction[][] game(Kind kind, int most) {
        int rows = kind == Kind.ONE_ROW ? 1 : 1 + random.nextInt(most);
        int columns = kind == Kind.ONE_COLUMN ? 1 : kind == Kind.SKEW ? rows : 1 + random.nextInt(most);
        BigFraction[][] base = matrix(rows, columns, (i, j) -> small(3));
        return matrix(rows, columns, (i, j) -> switch (kind) {
            case PLAIN, ONE_ROW, ONE_COLUMN -> small(100);
            case ZEROS_AND_ONES -> BigFraction.of(random.nextInt(2));
            case ALL_ZEROS -> BigFraction.ZERO;
            case REPEATED -> base[i / 2][j / 2];
            case DOMINATED -> base[i / 2][j].subtract(i % 2 * random.nextInt(2));
            case SKEW -> base[i][j].subtract(base[j][i]);
            case FRACTIONS -> small(9).divide(random.nextBoolean() ? 1 + random.nextInt(9) : -7);
            case HUGE_OFFSET -> small(3).subtract(HUGE);
            case TINY -> small(3).divide(HUGE.pow(10));
            case NEAR_TIES -> base[i / 2][j / 2].add(small(3).divide(HUGE));
            case MIXED_SCALES -> small(3).multiply(BigFraction.of(10).pow(random.nextInt(5) * 15 - 30));
        });
    }

    private BigFraction small(int most) {
        return BigFraction.of(random.nextInt(2 * most + 1) - most);
    }

    private static BigFraction[][] matrix(int rows, int columns, BiFunction<Integer, Integer, BigFraction> cell) {
        BigFraction[][] cells = new BigFraction[rows][columns];
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < columns; j++) {
                cells[i][j] = cell.apply(i, j);
            }
        }
        return cells;
    }

    private static void check(BigFraction[][] cells, Equilibrium found) {
        Optimality.check(cells, found.value(), found.first(), found.second());
    }

    @ParameterizedTest
    @EnumSource
    void findsOptimalStrategies(Kind kind) {
        for (int trial = 0; trial < 80; trial++) {
            BigFraction[][] cells = game(kind, trial < 77 ? 7 : 30);
            check(cells, MatrixSolver.solve(PayoffMatrix.of(cells, meter), meter));
        }
    }

    @ParameterizedTest
    @EnumSource
    void exactSimplexRecoversFromAnyGuess(Kind kind) {
        for (int trial = 0; trial < 60; trial++) {
            BigFraction[][] cells = game(kind, trial < 59 ? 7 : 20);
            int size = random.nextInt(1 + Math.min(cells.length, cells[0].length));
            SimplexBasis guess = new SimplexBasis(some(cells.length, size), some(cells[0].length, size));
            check(cells, new MatrixSolver(PayoffMatrix.of(cells, meter), meter).solveFrom(guess));
        }
    }

    private int[] some(int of, int count) {
        return random.ints(0, of).distinct().limit(count).toArray();
    }

    @Test
    void nearTiesDefeatFloatingPointAndReachTheExactSimplex() {
        int defeats = 0;
        for (int trial = 0; trial < 60; trial++) {
            BigFraction[][] cells = game(Kind.NEAR_TIES, 8);
            MatrixSolver solver = new MatrixSolver(PayoffMatrix.of(cells, meter), meter);
            if (!solver.hasSaddlePoint() && !guessesRight(solver)) {
                defeats++;
                check(cells, solver.solveFrom(solver.guess()));
            }
        }
        assertThat(defeats).isGreaterThan(5);
    }

    @Test
    void floatingPointAloneFindsTheSupportsOfLargeDegenerateGames() {
        for (int values : new int[] {2, 3, 200}) {
            BigFraction[][] cells = matrix(90, 120, (i, j) -> BigFraction.of(random.nextInt(values)));
            BigFraction[][] doubled = matrix(120, 120, (i, j) -> cells[i / 2][j / 2].subtract(cells[j / 2][i / 2]));
            assertThat(guessesRight(new MatrixSolver(PayoffMatrix.of(cells, meter), meter)))
                    .isTrue();
            assertThat(guessesRight(new MatrixSolver(PayoffMatrix.of(doubled, meter), meter)))
                    .isTrue();
        }
    }

    private boolean guessesRight(MatrixSolver solver) {
        SimplexVertex vertex = solver.program().at(solver.guess(), meter);
        return vertex != null && solver.verified(vertex) != null;
    }

    @Test
    void verificationRefusesWhatIsNotOptimal() {
        PayoffMatrix pennies = PayoffMatrix.of(matrix(2, 2, (i, j) -> BigFraction.of(i.equals(j) ? 1 : -1)), meter);
        assertThat(Equilibrium.verified(pennies, weights(1, 1), weights(3, 3), meter))
                .isNotNull();
        assertThat(Equilibrium.verified(pennies, weights(1, 2), weights(1, 1), meter))
                .isNull();
        assertThat(Equilibrium.verified(pennies, weights(1, 1), weights(2, 1), meter))
                .isNull();
        assertThat(Equilibrium.verified(pennies, weights(0, 0), weights(1, 1), meter))
                .isNull();
        PayoffMatrix zeros = PayoffMatrix.of(matrix(2, 2, (i, j) -> BigFraction.ZERO), meter);
        assertThat(Equilibrium.verified(zeros, weights(1, 1), weights(2, -1), meter))
                .isNull();
    }

    private static BigInteger[] weights(long a, long b) {
        return new BigInteger[] {BigInteger.valueOf(a), BigInteger.valueOf(b)};
    }
}

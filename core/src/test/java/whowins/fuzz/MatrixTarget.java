package whowins.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.Budget;
import whowins.base.Meter;
import whowins.base.Source;
import whowins.input.payoff.CellSeparator;
import whowins.input.payoff.DecimalMark;
import whowins.input.payoff.MatrixFile;
import whowins.input.payoff.MatrixFile.Labels;
import whowins.solve.matrix.Equilibrium;
import whowins.solve.matrix.MatrixSolver;
import whowins.solve.matrix.Optimality;
import whowins.solve.matrix.PayoffMatrix;

/** A byte that picks the flags, then a table or an {@code .nfg}. The strategies must be optimal. */
final class MatrixTarget implements Target {
    /** Past this, checking in plain fractions takes longer than the fuzzer waits. */
    private static final int CHECKED_BITS = 2000;

    @Override
    public List<byte[]> seeds() {
        return Stream.of(
                        "3 -1\n-2 4\n",
                        "# rps\n     rock paper\nthe rock  0 -1/2\npaper 1e1 58%\n\nremark",
                        "Penalties\n\nkick,dive left,\"dive \"\"right\"\"\"\nleft,0.58,\"1,234.5\"\nright,.93,0.70\n",
                        "\uFEFFsep=;\r\n;;1;2;\r\n;1;0,58;1.234,5;\r\n;2;\u22123;4;\r\n",
                        "a|1|2\nb|4|3\n",
                        "\tx\ty\nu\t1\t0\nv\t0\t2\n",
                        "NFG 1 R \"t\" { \"A\" \"B\" } { 2 2 }\n1 -1 -1 1 -1/2 1/2 1.5 -1.5\n",
                        "NFG 1 D \"\\\"\" { \"A\" \"B\" } { { \"x\" \"y\" } { \"z\" } } \"c\"\n{ { \"\" 1, -1 } }\n1 0\n")
                .map(text -> ("\0" + text).getBytes(UTF_8))
                .toList();
    }

    @Override
    public void use(byte[] bytes, Budget budget) {
        int flags = bytes.length == 0 ? 0 : bytes[0] & 0xff;
        String text = bytes.length == 0 ? "" : new String(bytes, 1, bytes.length - 1, UTF_8);
        Meter meter = Target.meter(budget);
        BigFraction[][] cells = read(text, flags, meter);
        if (!text.contains("\r")) {
            assertThat(read(text.replace("\n", "\r\n"), flags, meter)).isDeepEqualTo(cells);
        }
        Equilibrium found = MatrixSolver.solve(PayoffMatrix.of(cells, meter), meter);
        if (Stream.of(cells).flatMap(Stream::of).allMatch(MatrixTarget::isShort)) {
            Optimality.check(cells, found.value(), found.first(), found.second());
        }
    }

    private static BigFraction[][] read(String text, int flags, Meter meter) {
        MatrixFile file = MatrixFile.read(
                new Source("matrix", text),
                pick(CellSeparator.values(), flags),
                pick(DecimalMark.values(), flags / 6),
                pick(Labels.values(), flags / 18),
                meter);
        int width = file.rows().get(0).length;
        assertThat(file.rows()).allMatch(row -> row.length == width && width > 0);
        assertThat(file.first().labels().size()).isIn(0, file.rows().size());
        assertThat(file.second().labels().size()).isIn(0, width);
        return file.rows().toArray(BigFraction[][]::new);
    }

    private static boolean isShort(BigFraction number) {
        return number.getNumerator().bitLength() + number.getDenominator().bitLength() < CHECKED_BITS;
    }

    private static <T> T pick(T[] choices, int number) {
        int index = number % (choices.length + 1);
        return index == 0 ? null : choices[index - 1];
    }
}

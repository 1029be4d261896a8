package whowins.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import whowins.Budget;
import whowins.Game;
import whowins.SourceFile;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Source;
import whowins.engine.game.CompiledGame;
import whowins.export.cpp.CppPrinter;
import whowins.export.imperative.CodeProgram;
import whowins.export.imperative.StmtPrinter;
import whowins.export.java.JavaPrinter;
import whowins.prove.MissingSolver;

/** Programs that hold formulas, on cases far beyond search. */
class ExportedFormulasTest {
    private static final String NIM =
            "given heaps: list(1..100) of 0..1e9\nparts heap in heaps\nmove take for k in 1..heap: heap -= k\n";

    /** Returns the C++. */
    private static String assertPrints(String rules, String input, String expected) {
        CompiledGame game = CompiledGame.load(new Source("test", rules));
        Function<Function<CodeProgram, StmtPrinter>, Exporter.Result> export =
                printer -> new Exporter(game, Map.of(), printer, false)
                        .export(new MissingSolver(), Allowance.ofWork(0), Meter.unlimited(1));
        Exporter.Result cpp = export.apply(CppPrinter::new);
        assertThat(cpp.formula()).isNotNull();
        new ExportTwin()
                .add(rules, export.apply(JavaPrinter::new).source(), cpp.source(), input, expected)
                .check(1);
        return cpp.source();
    }

    @Test
    void nimIsAboutTwentyLines() {
        String source = assertPrints(NIM, "3 1000000000 999999999 1023", "second\n");
        assertThat(source).startsWith("// checked, not proved: true of ").contains("// The formula: grundy == xor(");
        assertThat(source.lines().filter(line -> !line.isBlank() && !line.startsWith("//")))
                .hasSizeLessThanOrEqualTo(24);
    }

    @Test
    void aFormulaThatHoldsOfEveryCaseIsCalledProved() {
        assertThat(assertPrints(
                        "cases eof\ngiven n: 1..500\nmove take for k in 1..min(3, n): n -= k\nprint value",
                        "400 499",
                        "-1\n1\n"))
                .startsWith("// proved: ");
    }

    @Test
    void winningMovesComeFromAFormulaOfTheirOwn() {
        assertPrints(NIM + "print best", "3 999999998 5 999999999", "0 4 1 4 2 4\n");
    }

    @Test
    void bestMovesComeFromTheFormulaAfterEachMove() {
        assertPrints(
                "cases eof\ngiven a: 0..1e15, b: 0..1e15\nmove take for (x, y) in [(1, 0), (0, 1)] if x <= a and y <= b: a -= x; b -= y\nprint \"{winner} {best}\"",
                "100000000000000 3 1 0 7 7",
                "first 1 0 0 1\nfirst 1 0\nsecond \n");
    }

    @Test
    void aMoveThatLeavesTheBoundsIsSearched() {
        String rules =
                "cases eof\ngiven n: 1..1000\nmove add for k in [1, 3]: n += k\nend if n == 1001: other wins\nend if n > 1001: me wins\nprint \"{winner} {best}\"";
        assertPrints(rules, "1000 998", "first 1\nfirst 1 3\n");
    }

    @Test
    void bestMovesInAListThatShrinks() {
        assertPrints(
                "given n: 1..2000, xs: list(n) of 0..9\nmove drop for i in indices(xs): xs[i..i] = []\nprint best",
                "41 " + "1 2 3 4 5 6 7 8 9 0 ".repeat(4) + "5",
                IntStream.range(0, 41).mapToObj(Integer::toString).collect(Collectors.joining(" ", "", "\n")));
    }

    @Test
    void aQuestionOutsideTheBoundsIsSearched() {
        assertPrints(
                "given n: 10..1e18\nmove take for k in [1, 2] if k <= n: n -= k\nmove stay if n == 4: n = 2\nprint [winner, winner(n = n - 1), winner(n = 3)]",
                "1000000000000000000",
                "first second second\n");
    }

    @Test
    void aFormulaMayPass64Bits() {
        String rules =
                "cases eof\ngiven n: 0..9e18\nmove drop for rest in 0..(isqrt(2 * n) ** 2 - 1) / 2: n = rest\nprint grundy";
        long n = 9_000_000_000_000_000_000L;
        assertThat(assertPrints(
                        rules,
                        "50 " + n,
                        "10\n" + BigInteger.valueOf(n).shiftLeft(1).sqrt() + "\n"))
                .contains("bigRoot(");
    }

    @Test
    void withoutAFormulaTheProgramIsExact() {
        SourceFile file = Game.bundled("undercut")
                .export(SourceFile.Language.JAVA, Set.of(Game.JudgeOption.INFER), Budget.unlimited());
        assertThat(file.formula()).isEmpty();
        assertThat(file.text()).startsWith("// exact: ");
    }
}

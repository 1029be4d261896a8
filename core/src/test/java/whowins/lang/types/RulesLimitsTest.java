package whowins.lang.types;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.SplittableRandom;
import java.util.concurrent.FutureTask;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.lang.ir.Rules;
import whowins.oracle.Corpus;

/** Whatever the text, the checker ends with rules or a mistake, on a small stack. */
class RulesLimitsTest {
    private static Rules check(String text) throws Exception {
        FutureTask<Rules> task = new FutureTask<>(() -> TypeChecker.check(new Source("test", text)));
        new Thread(null, task, "small stack", 512 * 1024).start();
        return task.get();
    }

    private static String each(int count, IntFunction<String> piece) {
        return IntStream.range(0, count).mapToObj(piece).collect(Collectors.joining());
    }

    private static Named<IntFunction<String>> nest(String name, IntFunction<String> text) {
        return Named.of(name, text);
    }

    static Stream<Named<IntFunction<String>>> nestings() {
        return Stream.of(
                nest("brackets", n -> "print " + "(".repeat(n / 2) + "1" + ")".repeat(n / 2)),
                nest("calls", n -> "print " + "abs(-".repeat(n / 2) + "1" + ")".repeat(n / 2)),
                nest("words", n -> "print " + "\"{".repeat(n / 4) + "1" + "}\"".repeat(n / 4)),
                nest("signs", n -> "print " + "- ".repeat(n) + "1"),
                nest("nots", n -> "print " + "not ".repeat(n) + "true"),
                nest("sums", n -> "print 1" + " + 1".repeat(n)),
                nest("powers", n -> "print 1" + " ** 1".repeat(n)),
                nest("slices", n -> "print \"a\"" + "[0..]".repeat(n)),
                nest("elses", n -> "print " + "1 if true else ".repeat(n) + "1"),
                nest("bindings", n -> "print x where x = 1" + ", x = x".repeat(n)),
                nest("clauses", n -> "print [1" + " for x in [1]".repeat(n) + "]"),
                nest("heads", n -> "move" + " if true".repeat(n) + ": again"),
                nest("blocks", n -> "move: " + "if true: ".repeat(n) + "again"),
                nest("bounds", n -> "given x: " + "(".repeat(n / 2) + "1..2" + ")".repeat(n / 2) + "\nprint x"),
                nest(
                        "functions",
                        n -> each(n / 2, i -> "def f" + i + "() = f" + (i + 1) + "()\n") + "def f" + n / 2 + "() = 1"
                                + " + 1".repeat(n) + "\nprint f0()"));
    }

    @ParameterizedTest
    @MethodSource("nestings")
    void nestingIsAllowedUpToItsLimit(IntFunction<String> text) throws Exception {
        assertThat(check(text.apply(195)).prints()).hasSize(1);
        assertThatThrownBy(() -> check(text.apply(5000)))
                .hasCauseInstanceOf(Mistake.class)
                .hasMessageContaining("is nested more than");
    }

    @Test
    void typesAndInstancesHaveLimits() {
        assertThatThrownBy(() -> check("print " + "[".repeat(40) + "]".repeat(40)))
                .hasMessageContaining("more than 32 deep");
        assertThatThrownBy(() -> check("move:\n let x = 1\n" + " let x = (x, x)\n".repeat(60)))
                .hasMessageContaining("more than 1000 parts");
        String doubling = each(20, i -> "def f" + i + "(x) = f" + (i + 1) + "((x, 1)) + f" + (i + 1) + "((x, true))\n");
        assertThatThrownBy(() -> check(doubling + "def f20(x) = 1\nprint f0(1)"))
                .hasMessageContaining("2,000 functions");
    }

    @Test
    void aLongListIsNotDeep() throws Exception {
        assertThat(check("print [" + "1, ".repeat(50_000) + "]")
                        .prints()
                        .get(0)
                        .value()
                        .type())
                .hasToString("list of int");
    }

    @Test
    void damagedRulesNeverCrashTheChecker() {
        SplittableRandom random = new SplittableRandom(1);
        int refused = 0;
        for (String game : Corpus.bundled()) {
            String text = Corpus.rules(game).text().replaceAll("(?m)^#.*\n", "");
            for (int round = 0; round < 100; round++) {
                int cut = random.nextInt(text.length());
                int from = random.nextInt(text.length());
                String damaged = text.substring(0, cut)
                        + text.substring(from, Math.min(text.length(), from + random.nextInt(6)))
                        + text.substring(Math.min(text.length(), cut + random.nextInt(6)));
                try {
                    TypeChecker.check(new Source(game, damaged));
                } catch (Mistake mistake) {
                    assertThat(mistake.getMessage()).startsWith(game + ":");
                    refused++;
                }
            }
        }
        assertThat(refused).isPositive();
    }
}

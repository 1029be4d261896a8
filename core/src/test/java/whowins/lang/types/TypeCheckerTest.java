package whowins.lang.types;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import whowins.base.Source;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Variable;
import whowins.oracle.Corpus;
import whowins.oracle.Oracle;

class TypeCheckerTest {
    private static Rules check(String text) {
        return TypeChecker.check(new Source("test", text));
    }

    private static List<String> prints(String text) {
        Oracle oracle = new Oracle(check(text), 1000);
        return oracle.prints(oracle.format().constants(), 1);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
                    -2 ** 2 => -4
                    2 ** 3 ** 2 => 512
                    2 * -3 ** 2 => -18
                    -9223372036854775808 => -9223372036854775808
                    1e9, 2e5, 1_000, 0xff, 0e99 => 1000000000 200000 1000 255 0
                    -7 / 2, -7 % 2, 7 % -2 => -4 1 -1
                    10 - 3 - 2, 64 / 4 / 2 => 5 8
                    1 + 1 << 2 & 12 ^ 1 | 2 => 11
                    6 & 3 == 2 => true
                    1 | 2..2 + 2 => 3 4
                    2 in 1..3 => true
                    1 < 2 < 2 => false
                    not 1 > 2 and 3 not in [1] => true
                    true or true and false => true
                    false iff false or true => false
                    false iff true if false else false => true
                    1 if false else 2 if false else 3 => 3
                    a + b where a = 1, b = a + 1 => 3
                    max(a where a = 5, 7) => 7
                    c where (a, (b, c)) = (1, (2, 3)) => 3
                    [x where x = i * i for i in 1..3 if y > 1 where y = i] => 4 9
                    [a + b for a, b in zip(1..2, 3..9)] => 4 6
                    'a'..'c' => abc
                    "abcd"[1..2], "abcd"[2..], "abcd"[..0], len("abcd"[3..2]) => bc cd a 0
                    2 * [1] + bag([3, 2]) => 1 1 2 3
                    bag([3, 1]) + [2] - [3] => 1 2
                    [10, 20][second] => 20
                    "{{{1 + 1}}} \\"{"#" if true else "b"}\\" \\\\" => {2} "#" \\
                    len([]), sum([]), [[], [1]] == [[], [1]] => 0 0 true
                    """)
    void readsExpressions(String expression, String printed) {
        assertThat(prints("print " + expression)).containsExactly(printed);
    }

    @Test
    void instantiatesFunctionsForEachType() {
        assertThat(prints("""
                        def twice(x) = x + x
                        def fib(n) = (0, 1) if n == 0 else ((p[1], p[0] + p[1]) where p = fib(n - 1))
                        def late(n) = late(n - 1)[0..] + [late(n - 1)[0] * 2] if n > 0 else [1]
                        def pairs(done, n) = done if n == 0 else pairs(done + [(n, 'a')], n - 1)
                        def ping(x, n) = x if n == 0 else pong(x, n - 1)
                        def pong(x, n) = ping(twice(x), n)
                        def swap(a, b, n) = "{a}{b}" if n == 0 else swap(b, a, n - 1)
                        def len(x) = 7
                        print twice(2), twice("ab"), fib(10)[0], late(2), pairs([], 2)
                        print ping(1, 3), ping("x", 2), swap(1, 'a', 3), len(0)
                        """)).containsExactly("4 abab 55 1 2 2 2 a 1 a", "8 xxxx a1 7");
    }

    @Test
    void anEmptyListTakesItsTypeFromALaterUse() {
        Rules rules = check("""
                var kept = bag([]), copy = kept, unused = [], rows = []
                move look for p in copy if p[1] == 'a' and len(rows[0] + rows[0]) > 0: unused = unused
                move keep: kept += [(1, 'a')]; rows = ["ab"]
                """);
        assertThat(rules.globals().stream().map(global -> global.type().toString()))
                .containsExactly("bag of (int, letter)", "bag of (int, letter)", "list of int", "list of word");
    }

    @Test
    void anElseBelongsToTheIfAboveIt() {
        assertThat(prints("""
                        var n = 0
                        move for k in 1..4
                                if n == 0:
                            n = 1
                            if k > 1:
                                if k > 3: gain 1; gain 2
                            else:
                                gain 10 +
                                    20
                            if k == 2: if false: gain 100
                            else: gain 1000
                        played [1]
                        print points
                        """)).containsExactly("1030 0");
    }

    @Test
    void fillsInDefaults() {
        Rules rules = check("players A, \"B b\"\nparts (a, b) in [(1, 'x')]\nmove for k in 1..a: a -= k");
        assertThat(rules.players()).containsExactly("A", "B b", "draw");
        assertThat(rules.moveType()).hasToString("(int, int)");
        assertThat(rules.stuck().value()).isInstanceOf(Expr.Mover.class);
        assertThat(check("move: gain 1").stuck().value().type()).isEqualTo(Type.INT);
        assertThat(check("move for k in 1..2: gain k\nmove: gain 1").moveType()).isNull();
    }

    @ParameterizedTest
    @MethodSource("whowins.oracle.Corpus#bundled")
    void theWayAFileIsSavedChangesNothing(String game) {
        String text = Corpus.rules(game).text();
        List<UnaryOperator<String>> ways = List.of(
                clean -> "\uFEFF" + clean.replace("\n", "\r\n"),
                clean -> clean.replace("\n", "\r"),
                clean -> clean.replace("    ", "\t"),
                clean -> clean.replace("\n", " \t\n  \n"),
                String::strip);
        for (UnaryOperator<String> way : ways) {
            assertThat(shape(way.apply(text))).isEqualTo(shape(text));
        }
    }

    /** The tree without its places, and without the addresses of its arrays. */
    private static String shape(String text) {
        String tree = check(text).toString();
        return tree.substring(tree.lastIndexOf(", players=[")).replaceAll("test\\[\\d+\\.\\.\\d+]|@\\p{XDigit}+", "");
    }

    @Test
    void anExpressionSeesTheFileAndMore() {
        Rules rules = check("given n: 1..9\ndef tag(x) = (x, n)\nmove for k in 1..n: n -= k");
        Variable extra = new Variable(
                "n", Type.BOOL, Variable.Kind.CONST, 1, rules.source().span(0, 0));

        Expr expr = TypeChecker.expression(
                rules, new Source("claim", "(tag(n), best, winner(n = 2))"), null, List.of(extra));

        assertThat(expr.type()).hasToString("((bool, int), list of int, player)");
        assertThat(Uses.of(expr).globals())
                .containsExactlyInAnyOrder(extra, rules.globals().get(0));
        assertThatThrownBy(() -> TypeChecker.expression(rules, new Source("claim", "n + 1"), Type.BOOL))
                .hasMessageStartingWith("claim:1:1: expected a bool");
        assertThatThrownBy(() -> TypeChecker.expression(rules, new Source("claim", " "), Type.BOOL))
                .hasMessageContaining("expected a value");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
                    0 => n * 2 => 6
                    "" => 3566 => "3566"
                    "" => ..X => "..X"
                    "" => n => "n"
                    "" => `` => ""
                    "" => (()) => "(())"
                    "" => two words => "two words"
                    "" => "." * n => "..."
                    "" => reverse("ab") => "ba"
                    'a' => # => '#'
                    [""] => [aabb, X.0, .#, 12, "a, b",] => ["aabb", "X.0", ".#", "12", "a, b"]
                    [""] => [] => []
                    [""] => ["." * i for i in 1..2] => [".", ".."]
                    [0] => [1] + [n] => [1, 3]
                    [("", 0)] => [(ab, 1), (7, n)] => [("ab", 1), ("7", 3)]
                    bag([0]) => [3, 1] => bag([1, 3])
                    bag([0]) => 1..n => bag([1, 2, 3])
                    bag([""]) => bag([b, a]) => bag(["a", "b"])
                    [(0, bag([0]))] => [(i, [2, i]) for i in 0..1] => [(0, bag([0, 2])), (1, bag([1, 2]))]
                    """)
    void readsValuesAsTypedInAShell(String example, String typed, String meant) {
        Rules rules = check("const n = 3\nprint " + example);
        Type wanted = rules.prints().get(0).value().type();
        Oracle oracle = new Oracle(rules, 0);

        Expr value = TypeChecker.value(rules, new Source("x", typed), wanted, rules.globals());

        assertThat(value.type()).isEqualTo(wanted);
        assertThat(ValueText.literal(oracle.evaluate(value, oracle.format().constants()), wanted))
                .isEqualTo(meant);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
                    [1, n] => x:1:5: unknown name 'n'
                    [1, true] => x:1:5: expected an int
                    [1,, 2] => x:1:4: expected a value
                    [1, 2 => x:1:1: this [ is never closed
                    [grundy] => x:1:2: this is an answer
                    3 => x:1:1: expected a list of int
                    """)
    void refusesBadValues(String typed, String message) {
        Rules rules = check("const n = 3\nprint n");
        assertThatThrownBy(() -> TypeChecker.value(rules, new Source("x", typed), new Type.ListOf(Type.INT), List.of()))
                .hasMessageStartingWith(message);
    }
}

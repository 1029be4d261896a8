package whowins.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.base.Meter;
import whowins.engine.RulesFiles;
import whowins.engine.game.CompiledGame;
import whowins.explore.CaseSolver;
import whowins.input.generate.CaseEnumerator;
import whowins.input.generate.CaseSampler;
import whowins.input.generate.LimitCoverage;
import whowins.input.generate.LimitShortfall;
import whowins.input.generate.SampleScale;
import whowins.input.shape.InputFormat;
import whowins.input.text.CaseParser;
import whowins.input.text.CaseReader;
import whowins.input.text.StrictReader;
import whowins.lang.ir.Case;

class CaseSpaceTest {
    /** Each count is worked out by combinatorics: 768 is Cayley's 16 trees, in 3! orders and 2^3 directions. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            given n: -3..5; 9; 0
            given a: -7..-5, b: 1900..1901; 6; 1905
            given a: list(0..3) of -1..2; 85; 0
            given a: bag(0..3) of -1..2; 35; 0
            given a: bag(2) of (0..1, -1..1); 21; 2
            given a: bag(2) of bag(1..2) of 0..1; 15; 4
            given a: list(1..3) of 100..100; 3; 101
            cases eof / given n: 1..4, k: 2..n; 6; 4
            cases count / given n: 1..3, a: list(n) of 1e9..1e9 + 1; 14; 1000000002
            given n: 0..2, g: list(n) of word(n) of "ab"; 19; 0
            given w: word(0..2) of "aba"; 6; 1
            cases eof / given s: line(0..3) of "a "; 5; 0
            cases eof / given n: 1..2, s: line(0..1) of "a", a: list(0..1) of 1..1, t: line(0..1) of "b"; 16; 1
            given t: tree(4); 768; 15
            cases eof / given n: 1..3 / given t: tree(n); 27; 1
            given n: 0..4, p: permutation(n); 34; 0
            given n: 0..5, p: parents(n); 34; 1
            given n: 1..3, t: tree(n) of "a" | "b"; 101; 1
            given n: 1..3, m: 0..2e5, g: graph(n, m); 83; 1
            given m: 0..3, n: 1..3, g: dag(n, m); 71; 1
            given a: list(0..2) of digraph(2, 1) of word(1) of "ab"; 21; 0
            header t: 1..20, k: 1..2 / cases t / given n: 1..k; 3; 2
            header k: 1..2 / given n: 1..1e9 / overall n <= 2 * k; 6; 2
            header z: 1..2 / cases until n == z / given n: 1..3; 4; 3
            header k: 1..2 / cases eof / given s: line(0..1) of "a"; 4; 1
            header k: 1..2 / given n: 1..2; 4; 2
            given w: "up" | "down", n: 1..2; 4; 1
            cases until n == 2 / given n: 1..3; 2; 1
            cases until len(a) == 0 / given a: list(1..2) of 1..2; 6; 2
            cases until w == "Qc" / given w: word(2) of "X."; 4; 2
            cases until p == (-1, -1) / given p: (0..1, 0..1); 4; 0
            given a: list(1..2) of 1..2, i: 0..len(a) - 1; 10; 2
            given n: 1..3, m: 1..2 / require n != 2; 4; 2
            given a: list(20000) of 0..0; 1; 20000
            """)
    void listsEveryCaseOnceInOrderOfSize(String rules, int count, long leastSize) {
        InputFormat format = Formats.of(rules);
        CaseSpace space = new CaseSpace(format);
        CaseEnumerator lister = space.lister(() -> {});
        List<Long> sizes = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (Case theCase = lister.next(); theCase != null; theCase = lister.next()) {
            assertThat(lister.isComplete()).isFalse();
            assertThat(space.size(theCase)).isEqualTo(lister.size());
            assertThat(seen.add(space.describe(theCase))).isTrue();
            assertReadsBack(format, space, theCase);
            sizes.add(lister.size());
        }
        assertThat(sizes).hasSize(count).isSorted().startsWith(leastSize);
        assertThat(lister.isComplete()).isTrue();
    }

    @Test
    void doesNotCallAListCompleteThatWasStopped() {
        CaseEnumerator lister = new CaseSpace(Formats.of("given a: list(5000) of 0..0")).lister(() -> {
            throw new IllegalStateException();
        });
        assertThatThrownBy(lister::next).isInstanceOf(IllegalStateException.class);
        assertThat(lister.isComplete()).isFalse();
    }

    @Test
    void doesNotCallAListCompleteThatEndsAtSizesPast64Bits() {
        CaseEnumerator lister = new CaseSpace(Formats.of("given a: list(20) of 1e18..2e18")).lister(() -> {});
        assertThat(lister.next()).isNull();
        assertThat(lister.isComplete()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            given a: list(1..9) of 1..5; 2 3 4; 2/3 4/
            cases count / given n: 1..9, a: list(n) of 1..5; 2 3 4; 1/2 3 4/
            cases until n == 0 / given n: 1..9 / given a: list(n) of (1..5, 1..5); 2 1 2 3 4; 2/1 2/3 4/0/
            given n: 1..9, g: list(n) of word(2) of "ab", k: 1..9; 2 ab ba 7; 2/ab/ba/7/
            given a: list(2) of list(0..2) of 1..5; 2 1 2 0; 2/1 2/0//
            cases until a == 0 and b == 0 / given a: 1..9, b: 1..9; 1 2; 1 2/0 0/
            cases until n < 0 / given n: 0..9; 0; 0/-1/
            header t: 2..9, k: 1..9 / cases t / given n: 1..9; 7 3; 2 7/3/3/
            header t: 1..9, k: 1..9 / cases t / given n: 1..9; 1 7 3; 1 7/3/
            header k: 1..9 / cases count / given p: permutation(2); 7 2 1; 7/1/2 1/
            given n: 1..9, m: 1..9 / given g: dag(n, m) of 0..9; 3 2 3 1 7 1 2 0; 3 2/3 1 7/1 2 0/
            cases until s[0] == '#' / given s: word(1..3) of "ab"; ab; ab/#/
            """)
    void writesTheJudgesLayout(String rules, String tokens, String lines) {
        InputFormat format = Formats.of(rules);
        Case theCase = CaseParser.fromTokens(format, List.of(tokens));
        assertThat(new CaseSpace(format).write(List.of(theCase))).isEqualTo(lines.replace('/', '\n'));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "chomp", "silver-dollar", "cat-and-mouse", "cat-and-mouse-grid", "game31", "dots-and-boxes",
                        "differences",
                "tree-cutting", "connect-four", "graph-token", "undercut", "subtraction-set", "treblecross",
                        "multiplication"
            })
    void drawsManyDifferentValidCasesAndTheSameForOneSeed(String name) {
        CompiledGame game = CompiledGame.load(RulesFiles.bundled(name));
        try (CaseSolver solver = new CaseSolver(game, Meter.unlimited(1), Meter.UNLIMITED)) {
            CaseSpace space = solver.space();
            CaseSampler sampler = space.sampler(7, solver::isValid);
            CaseSampler twin = space.sampler(7, solver::isValid);
            Set<Long> different = new HashSet<>();
            long most = 0;
            for (int i = 0; i < 40; i++) {
                Case theCase = sampler.next(new SampleScale(100, 12));
                assertThat(twin.next(new SampleScale(100, 12))).isEqualTo(theCase);
                assertThat(solver.isValid(theCase)).isTrue();
                assertReadsBack(game.format(), space, theCase);
                different.add(space.fingerprint(theCase));
                most = Math.max(most, space.values(theCase));
            }
            assertThat(different).hasSizeGreaterThan(25);
            assertThat(most).isGreaterThan(5);
        }
    }

    @Test
    void drawsOverTheWholeOf64Bits() {
        InputFormat format = Formats.of("given a: list(1..9) of -9223372036854775807 - 1..9223372036854775807");
        CaseSpace space = new CaseSpace(format);
        CaseSampler sampler = space.sampler(1, theCase -> true);
        for (int i = 0; i < 200; i++) {
            Case theCase = sampler.next(new SampleScale(Long.MAX_VALUE, 9));
            assertReadsBack(format, space, theCase);
            assertThat(space.size(space.shrink(theCase, smaller -> true, () -> false)))
                    .isEqualTo(1);
        }
    }

    @Test
    void shrinksAListThroughTheGivenThatCountsIt() {
        assertThat(shrunk("given n: 1..99, a: list(n) of 1..1e9", "5 800 3 41 800 77", theCase -> {
                    long[] a = (long[]) theCase.slots()[1];
                    return a.length > 1
                            && a[0] > 9
                            && Arrays.stream(a).distinct().count() < a.length;
                }))
                .isEqualTo("n = 2, a = [10, 10]");
    }

    @Test
    void shrinksNumbersThatMustKeepTheirDifference() {
        assertThat(shrunk(
                        "given a: 0..1e9, b: 0..1e9",
                        "5000 5017",
                        g -> (Long) g.slots()[1] - (Long) g.slots()[0] == 17))
                .isEqualTo("a = 0, b = 17");
    }

    @Test
    void shrinksATreeToATree() {
        Predicate<Case> branches = theCase -> LongStream.rangeClosed(1, (Long) theCase.slots()[0])
                .anyMatch(vertex -> Arrays.stream((Object[]) theCase.slots()[1])
                                .flatMapToLong(edge -> Arrays.stream((long[]) edge))
                                .filter(end -> end == vertex)
                                .count()
                        >= 3);
        assertThat(shrunk("given n: 1..99, t: tree(n)", "8 1 2 2 3 3 4 4 5 4 6 6 7 7 8", branches))
                .startsWith("n = 4,");
    }

    /** The fault shows wherever vertex 0 lies on a triangle. */
    @Test
    void shrinksAdjacencyListsByRemovingVerticesAndContractingEdges() {
        String rules = "given n: 1..99, g: list(n) of list(0..n - 1) of 0..n - 1";
        assertThat(shrunk(rules, "7 3 1 4 6 2 0 2 2 1 3 1 2 3 0 5 6 1 4 2 0 4", theCase -> {
                    Object[] rows = (Object[]) theCase.slots()[1];
                    BiPredicate<Integer, Integer> joined =
                            (a, b) -> Arrays.stream((long[]) rows[a]).anyMatch(label -> label == b);
                    List<int[]> pairs = IntStream.range(0, rows.length * rows.length)
                            .mapToObj(i -> new int[] {i / rows.length, i % rows.length})
                            .filter(pair -> joined.test(pair[0], pair[1]))
                            .toList();
                    return pairs.stream().allMatch(pair -> pair[0] != pair[1] && joined.test(pair[1], pair[0]))
                            && pairs.stream().anyMatch(pair -> joined.test(0, pair[0]) && joined.test(0, pair[1]));
                }))
                .isEqualTo("n = 3, g = [[1, 2], [0, 2], [0, 1]]");
    }

    /** The fault shows wherever the start has the weight 7 and an edge to a vertex of weight 5. */
    @Test
    void renumbersVerticesInEveryGiven() {
        String rules = "given n: 1..99, m: 0..99, w: list(n) of 5..7, e: list(m) of (1..n, 1..n), start: 1..n";
        assertThat(shrunk(rules, "6 4 6 6 6 7 6 5 1 2 2 4 4 6 3 5 4", theCase -> {
                    long[] weights = (long[]) theCase.slots()[2];
                    long start = (Long) theCase.slots()[4];
                    return weights[(int) start - 1] == 7
                            && Arrays.stream((Object[]) theCase.slots()[3])
                                    .map(long[].class::cast)
                                    .anyMatch(edge -> edge[0] == start && weights[(int) edge[1] - 1] == 5);
                }))
                .isEqualTo("n = 2, m = 1, w = [7, 5], e = [(1, 2)], start = 1");
    }

    @Test
    void tellsHowFarCasesStayedFromTheLimits() {
        InputFormat format = Formats.of("given n: 1..3, k: 0..n * n - n, a: list(n) of -5..9, w: word(1..4) of \"ab\"");
        LimitCoverage reach = new CaseSpace(format).reach();
        reach.add(CaseParser.fromTokens(format, List.of("3 6 -2 0 9 ab")));
        assertThat(reach.shortfalls())
                .containsExactly(new LimitShortfall("a", "a[i]", -2, -5), new LimitShortfall("w", "len(w)", 2, 4));
        reach.add(CaseParser.fromTokens(format, List.of("1 0 -5 abab")));
        assertThat(reach.shortfalls()).isEmpty();
        assertThat(reach.hasAllLimitsAtOnce()).isFalse();
        reach.add(CaseParser.fromTokens(format, List.of("3 6 9 9 9 abab")));
        assertThat(reach.hasAllLimitsAtOnce()).isTrue();
    }

    @Test
    void shrinksWords() {
        assertThat(shrunk("given w: word(1..20) of 'a'..'z'", "parallel", g -> ((long[]) g.slots()[0]).length > 2))
                .isEqualTo("w = \"aaa\"");
    }

    private static String shrunk(String rules, String tokens, Predicate<Case> fails) {
        InputFormat format = Formats.of(rules);
        CaseSpace space = new CaseSpace(format);
        Predicate<Case> watched = theCase -> {
            assertThat(space.complete(theCase)).isEqualTo(theCase);
            return fails.test(theCase);
        };
        return space.describe(space.shrink(CaseParser.fromTokens(format, List.of(tokens)), watched, () -> false));
    }

    private static void assertReadsBack(InputFormat format, CaseSpace space, Case theCase) {
        List<Case> cases = space.holdsMany() ? List.of(theCase, theCase) : List.of(theCase);
        String text = space.write(cases);
        Case counted = space.counted(theCase, cases.size());
        assertThat(new CaseReader(format, "in", new StringReader(text), false).next())
                .isEqualTo(counted);
        assertThat(StrictReader.check(
                        format, "in", text, (read, reader) -> assertThat(read).isEqualTo(counted)))
                .isEqualTo(cases.size());
    }
}

package whowins.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.base.Mistake;
import whowins.input.generate.CaseEnumerator;
import whowins.input.generate.CaseSampler;
import whowins.input.generate.SampleScale;
import whowins.input.shape.Edges;
import whowins.input.shape.InputFormat;
import whowins.input.shape.UnionFind;
import whowins.input.text.CaseParser;
import whowins.input.text.StrictReader;
import whowins.lang.ir.Case;
import whowins.lang.ir.Values;

/** Permutations, parents, trees and graphs, against their definitions. */
class StructureTest {
    /** Whether a list of vertices, or of the ends of edges, is of this kind. */
    private static boolean isValid(String kind, int n, int[] list) {
        if (kind.equals("permutation")) {
            return Arrays.stream(list).distinct().count() == n;
        } else if (kind.equals("parents")) {
            return IntStream.rangeClosed(2, n).allMatch(child -> list[child - 2] < child);
        }
        boolean[][] reaches = new boolean[n + 1][n + 1];
        for (int i = 0; i < list.length; i += 2) {
            if (list[i] == list[i + 1] || reaches[list[i]][list[i + 1]]) {
                return false;
            }
            reaches[list[i]][list[i + 1]] = true;
            reaches[list[i + 1]][list[i]] |= kind.equals("graph") || kind.equals("tree");
        }
        for (int via = 1; via <= n; via++) {
            for (int a = 1; a <= n; a++) {
                for (int b = 1; b <= n; b++) {
                    reaches[a][b] |= reaches[a][via] && reaches[via][b];
                }
            }
        }
        return IntStream.rangeClosed(1, n)
                .allMatch(v -> kind.equals("dag") ? !reaches[v][v] : !kind.equals("tree") || v == 1 || reaches[1][v]);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            permutation(4); 4; 4
            parents(5); 5; 4
            tree(4); 4; 6
            graph(4, 3); 4; 6
            graph(9, 2); 9; 4
            graph(3, 4); 3; 8
            digraph(4, 3); 4; 6
            digraph(3, 4); 3; 8
            dag(4, 3); 4; 6
            dag(3, 3); 3; 6
            """)
    void readsAndListsJustWhatTheDefinitionAllows(String type, int n, int tokens) {
        InputFormat format = Formats.of("given x: " + type);
        CaseSpace space = new CaseSpace(format);
        List<String> valid = new ArrayList<>();
        for (int code = 0; code < Math.pow(n, tokens); code++) {
            int digits = code;
            int[] list = IntStream.range(0, tokens)
                    .map(i -> digits / (int) Math.pow(n, i) % n + 1)
                    .toArray();
            String text = Arrays.stream(list).mapToObj(Integer::toString).collect(Collectors.joining(" "));
            if (isValid(type.substring(0, type.indexOf('(')), n, list)) {
                valid.addAll(Formats.read(format, text));
            } else {
                assertThatThrownBy(() -> Formats.read(format, text)).isInstanceOf(Mistake.class);
            }
        }
        List<String> listed = new ArrayList<>();
        CaseEnumerator lister = space.lister(() -> {});
        for (Case next = lister.next(); next != null; next = lister.next()) {
            assertThat(space.size(next)).isEqualTo(lister.size());
            listed.add(space.describe(next));
        }
        assertThat(lister.isComplete()).isTrue();
        assertThat(listed.stream().sorted().toList())
                .isEqualTo(valid.stream().sorted().toList());
    }

    /** There are 543 labelled dags on 4 vertices (Robinson). */
    @Test
    void listsEveryDag() {
        Set<Set<String>> dags = new HashSet<>();
        CaseEnumerator lister = new CaseSpace(Formats.of("given m: 0..9, g: dag(4, m)")).lister(() -> {});
        for (Case next = lister.next(); next != null; next = lister.next()) {
            dags.add(Arrays.stream((Object[]) next.slots()[1])
                    .map(edge -> Arrays.toString((long[]) edge))
                    .collect(Collectors.toSet()));
        }
        assertThat(dags).hasSize(543);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "given n: 0..99, x: permutation(n)",
                "given n: 1..99, x: parents(n)",
                "given n: 1..99, x: tree(n) of -9..9",
                "given n: 1..99, m: 0..999, x: graph(n, m)",
                "given m: 0..999, n: 1..99, x: graph(n, m) of (1..n, word(1..2) of \"ab\")",
                "given n: 2..99, m: n - 1..999, x: digraph(n, m) of 0..1e9, start: 1..n",
                "given n: 1..99, m: 0..999, x: dag(n, m)",
                "given n: 1e17..1e18, m: 0..99, x: dag(n, m)",
            })
    void drawsMutatesAndShrinksOnlyValidCases(String rules) {
        InputFormat format = Formats.of(rules);
        CaseSpace space = new CaseSpace(format);
        Predicate<Case> readsBack = theCase -> {
            StrictReader.check(
                    format,
                    "in",
                    space.write(List.of(theCase)),
                    (read, reader) -> assertThat(read).isEqualTo(theCase));
            return true;
        };
        CaseSampler sampler = space.sampler(5, readsBack);
        List<SampleScale> scales = Collections.nCopies(format.rules().givens().size(), new SampleScale(50, 9));
        long least = space.size(space.shrink(sampler.next(scales), readsBack, () -> false));
        Set<Case> different = new HashSet<>();
        for (int i = 0; i < 60; i++) {
            Case theCase = sampler.next(scales);
            different.add(theCase);
            different.add(sampler.neighbour(theCase, scales));
            assertThat(space.size(space.shrink(theCase, readsBack, () -> false)))
                    .isLessThanOrEqualTo(least + 1);
        }
        assertThat(different).hasSizeGreaterThan(40);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            given n: 1..2e5, m: 0..2e5, x: dag(n, m); 200000; 1
            given n: 1..300, m: 0..2e5, x: digraph(n, m); 89700; 1
            given n: 1..60, m: 0..2e5, x: graph(n, m) of 1..9; 1770; 19
            given n: 1..2000, m: 0..2000, x: graph(n, m); 2000; 19
            given n: 1..2000, m: 0..5000, x: digraph(n, m); 5000; 19
            given n: 1..2000, m: 0..0, x: permutation(n); 2000; 8
            """)
    void drawsEveryStyleAtTheLimits(String rules, int length, int stops) {
        CaseSpace space = new CaseSpace(Formats.of(rules));
        CaseSampler sampler = space.sampler(1, theCase -> true);
        for (int stop = 0; stop < stops; stop++) {
            assertThat(Values.length(sampler.nextAtTop(space.fullScales(), stop).slots()[2]))
                    .isEqualTo(length);
        }
    }

    /** The fault shows wherever the start lies on a cycle. */
    @Test
    void shrinksAGraphByContractingEdges() {
        InputFormat format = Formats.of("given n: 1..99, m: 0..99, g: graph(n, m), start: 1..n");
        CaseSpace space = new CaseSpace(format);
        Case start = CaseParser.fromTokens(format, List.of("9 7 2 4 4 7 7 8 8 9 9 2 1 3 5 9 7"));
        Case least = space.shrink(start, StructureTest::startsOnACycle, () -> false);
        assertThat(space.describe(least)).startsWith("n = 3, m = 3,").endsWith("start = 1");
    }

    private static boolean startsOnACycle(Case theCase) {
        List<Object> edges = Values.elements(theCase.slots()[2]);
        long start = (Long) theCase.slots()[3];
        return edges.stream()
                .filter(cut -> Edges.from(cut) == start || Edges.to(cut) == start)
                .anyMatch(cut -> {
                    UnionFind others = new UnionFind(99);
                    edges.stream().filter(edge -> !edge.equals(cut)).forEach(others::join);
                    return !others.join(cut);
                });
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            const graph = 7 / given k: 1..graph
            const parents = 7 / given k: parents..9
            def graph(a, b) = a + b / given k: graph(1, 2)..9
            def dag(a, b) = [a, b] / given k: dag(1, 2)[1]..9
            def permutation(a) = a / given k: permutation(2) * 2..9
            """)
    void takesTheWordsAsNamesOutsideAType(String rules) {
        assertThat(Formats.read(Formats.of(rules), "7")).containsExactly("k = 7");
    }
}

package whowins.input.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import whowins.base.Mistake;
import whowins.base.SourceLocation;
import whowins.input.CaseSpace;
import whowins.input.Formats;
import whowins.input.shape.InputFormat;
import whowins.lang.ir.Case;
import whowins.lang.ir.Variable;

class CaseReaderTest {
    /** A slash in an input stands for a line end. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            given n: -9..9; -07/; n = -7
            cases count / given a: bag(1..3) of 1..9; 2/3/3 1 2/1 5/; a = bag([1, 2, 3]) | a = bag([5])
            cases eof / given p: (1..9, word(1..2) of "ab"); 1 ab//2/b/; p = (1, "ab") | p = (2, "b")
            cases eof / given s: line(0..5) of "ab "; a b // b/; s = "a b" | s = "" | s = "b"
            cases eof / given s: line(1..5) of "ab"; a///; s = "a"
            cases eof / given n: 1..9 / given s: line(0..5) of "ab"; 1/ab/2//3 b/; n = 1, s = "ab" | n = 2, s = "" | n = 3, s = "b"
            cases until n == 0 / given n: 1..9, a: list(n) of 1..9; 1 4/2 5 6/0/; n = 1, a = [4] | n = 2, a = [5, 6]
            cases until n == 0 / given n: 1..9; 4/; n = 4
            cases until m == 0 / given n: 1..9, m: 1..8 + 1/n; 1 2/0 0/; n = 1, m = 2
            cases until len(a) == 0 / given a: list(1..9) of 1..9; 1 2/0/; a = [2]
            cases until w == "END" / given w: "up" | "down"; down/END/; w = "down"
            cases until w == "Qc" / given w: word(3) of "X."; X../Qc/; w = "X.."
            given n: 1..9 / given t: tree(n); 3/3 1/1 2/; n = 3, t = [(3, 1), (1, 2)]
            given n: 0..9, w: word(n) of "a", k: 1..9; 0 4/; n = 0, w = "", k = 4
            given w: word(2) of "a😀"; 😀a/; w = "😀a"
            """)
    void readsTheSameHoweverTheFileWasSaved(String rules, String lines, String cases) {
        InputFormat format = Formats.of(rules);
        String clean = lines.replace('/', '\n');
        for (String input : List.of(
                clean,
                "\uFEFF" + clean.replace("\n", "\r\n"),
                clean.replace('\n', '\r'),
                "\t" + clean.replace("\n", " \t\n"),
                clean.stripTrailing())) {
            assertThat(String.join(" | ", Formats.read(format, input))).isEqualTo(cases);
            assertThat(String.join(" | ", Formats.read(format, trickle(input, false), false)))
                    .isEqualTo(cases);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            given n: 1..9; /  10; in:2:3: expected n, an integer from 1 to 9, but found 10
            given n: 1..9; 1.5; in:1:1: expected n, an integer from 1 to 9, but found "1.5"
            given n: 1..9; -; in:1:1: expected n, an integer from 1 to 9, but found "-"
            given n: 1..9; 9223372036854775808; in:1:1: expected n, an integer from 1 to 9, but "9223372036854775808" is too large for 64 bits
            given n: 1..9; 18446744073709551617; in:1:1: expected n, an integer from 1 to 9, but "18446744073709551617" is too large for 64 bits
            given n: 1..9; 1 2; in:1:3: expected the input to end after the one case, but found "2"
            given w: word(1..5) of 'a'..'z'; abC; in:1:3: expected w, a word of 1 to 5 letters from 'a'..'z', but found 'C'
            given w: word(2) of "ab"; aba; in:1:1: expected w, a word of 2 letters from "ab", but found 3 letters
            given a: list(1..1e9) of 1..9; 1000000000/1 2/; in:2:4: expected a[2], an integer from 1 to 9, but the input ends here
            given a: list(1..3) of 1..9; 4; in:1:1: expected the length of a, an integer from 1 to 3, but found 4
            given a: list(2) of (1..9, 1..3); 1 1/4 4; in:2:3: expected a[1][1], an integer from 1 to 3, but found 4
            cases count / given n: 1..9; 3/1/2/; in:3:2: expected 3 cases, but the input ends after 2
            cases count / given n: 1..9; 1/1/2/; in:3:1: expected the input to end after 1 case, but found "2"
            cases until n == 0 / given n: 1..9; 1/-1/0; in:2:1: expected n, an integer from 1 to 9, but found -1
            cases until n == 0 / given n: 1..9; 0/1; in:2:1: expected the input to end after the sentinel, but found "1"
            cases until len(a) == 0 / given a: list(1..2) of 1..9; 3/1; in:1:1: expected the length of a, an integer from 1 to 2, but found 3
            given t: tree(4); /1 2/2 3/3 1; in:4:1: expected t, a tree on the vertices 1 to 4, but its edge 3 (3 1) closes a cycle
            given t: tree(2) of 1..9; 1 2 10; in:1:5: expected t[0][2], an integer from 1 to 9, but found 10
            given p: permutation(4); 2 4 1 4; in:1:7: expected p, a permutation of 1 to 4, but it has 4 twice, in places 2 and 4
            given p: parents(4); 1 3 2; in:1:3: expected p, the parents in a tree on the vertices 1 to 4, but the parent of 3 is 3, which is not smaller
            given g: graph(3, 2); 1 2/3 3; in:2:1: expected g, a graph of 2 edges on the vertices 1 to 3, but its edge 2 (3 3) is a loop
            given g: graph(3, 2); 1 2/2 1; in:2:1: expected g, a graph of 2 edges on the vertices 1 to 3, but its edge 2 (2 1) repeats edge 1 (1 2)
            given g: digraph(2, 2); 1 2/1 2; in:2:1: expected g, a digraph of 2 edges on the vertices 1 to 2, but its edge 2 (1 2) repeats edge 1 (1 2)
            given g: dag(1e18, 4); 7 2/2 9/9 7/1 1; in:3:1: expected g, a dag of 4 edges on the vertices 1 to 1000000000000000000, but its edge 3 (9 7) closes a cycle
            given m: 0..9, g: graph(3, m); 4; in:1:1: expected g, a graph of 4 edges on the vertices 1 to 3, but there is room for at most 3 edges
            cases count: 2..3 / given n: 1..9; 4/1; in:1:1: expected the count of cases, an integer from 2 to 3, but found 4
            header k: 1..9, t: 1..9 / cases t / given n: 1..k; 5 3/1/2/; in:3:2: expected 3 cases, but the input ends after 2
            header k: 1..9 / cases eof / given n: 1..k; 5/5/6; in:3:1: expected n, an integer from 1 to 5, but found 6
            cases eof / given n: 1..9 / overall n <= 10; 5/6/x; in:2:1: expected the sum of `n` over all cases to be at most 10, but this case brings it to 11
            cases eof / given n: -9..9 / overall n <= 10; 9/9/-9/2; in:4:2: expected the sum of `n` over all cases to be at most 10, but it is 11
            given w: "up" | "down"; Up; in:1:1: expected w, one of "up", "down", but found "Up"
            cases eof; 5; in:1:1: expected the input to end after 0 cases, but found "5"
            """)
    void namesThePlaceAndWhatWasExpected(String rules, String lines, String message) {
        assertThatThrownBy(() -> Formats.read(Formats.of(rules), lines.replace('/', '\n')))
                .isInstanceOf(Mistake.class)
                .hasMessageStartingWith(message + "\n");
    }

    @Test
    void skipsBlankLinesWhenAsked() {
        InputFormat format = Formats.of("cases eof / given s: line(0..5) of \"ab\"");
        assertThat(Formats.read(format, new StringReader("\na\n \n\nb\n\n"), true))
                .containsExactly("s = \"a\"", "s = \"b\"");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"cases count / given n: 1..9; 1/7/", "cases eof / given s: line(0..5) of \"7\"; 7/"})
    void givesACaseWithoutWaitingForMore(String rules, String lines) {
        for (String end : List.of("\n", "\r")) {
            Reader typed = trickle(lines.replace("/", end), true);
            assertThat(new CaseReader(Formats.of(rules), "in", typed, false).next())
                    .isNotNull();
        }
    }

    @Test
    void showsTheRightTextDeepInALongLine() {
        InputFormat format = Formats.of("given k: 1..9, a: list(30000) of 1..9, w: word(1..1e5) of \"a\"");
        String numbers = "\n 7 " + "1 ".repeat(30_000);
        CaseReader reader = new CaseReader(format, "in", new StringReader(numbers + "a".repeat(20_000)), false);
        reader.next();
        assertThat(marked(reader.place())).startsWith("7 1 1");
        assertThat(marked(reader.place(format.rules().givens().get(2).variable())))
                .startsWith("aaaa");
        for (int length : new int[] {5, 130, 4000, 20_000}) {
            String input = numbers + "a".repeat(length) + "Xa";
            SourceLocation place = catchThrowableOfType(Mistake.class, () -> Formats.read(format, input))
                    .place();
            assertThat(place.column()).isEqualTo(numbers.length() + length);
            assertThat(marked(place)).isEqualTo("Xa");
        }
    }

    @Test
    void refusesAnEndlessToken() {
        for (String type : List.of("1..9", "word(1..9) of \"1\"", "line(1..9) of \"1\"")) {
            StringReader ones = new StringReader("1".repeat(100_000));
            assertThatThrownBy(() -> Formats.read(Formats.of("given x: " + type), trickle(ones, true), false))
                    .isInstanceOf(Mistake.class);
        }
    }

    @Test
    void fillsInCountsAndEmptyLines() {
        InputFormat format = Formats.of(
                "given r: 1..9, c: 1..9, n: 2..9 / given g: list(r) of word(c) of \"a\", b: list(n - 1) of 1..5"
                        + " / given s: line(0..3) of \"a\"");
        Case whole = CaseParser.fromTokens(format, List.of("1", "2", "3", "aa", "4 5"));
        Variable grid = format.rules().givens().get(3).variable();
        Variable b = format.rules().givens().get(4).variable();
        Case named = format.constants().with(grid, whole.get(grid));
        CaseSpace space = new CaseSpace(format);
        assertThat(space.complete(named.with(b, whole.get(b)))).isEqualTo(whole);
        assertThatThrownBy(() -> space.complete(named.with(b, new long[] {1, 6})))
                .hasMessage("expected b[1], an integer from 1 to 5, but found 6");
        assertThatThrownBy(() -> space.complete(named)).hasMessageContaining("leaves it out");
    }

    private static String marked(SourceLocation place) {
        return place.lineText().substring(place.column() - 1);
    }

    private static Reader trickle(String text, boolean neverEnds) {
        return trickle(new StringReader(text), neverEnds);
    }

    /** One character at a time. Reading past the text of one that never ends is a test's failure. */
    private static Reader trickle(StringReader text, boolean neverEnds) {
        return new Reader() {
            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                int count = text.read(buffer, offset, 1);
                assertThat(count < 0 && neverEnds).as("waits for more input").isFalse();
                return count;
            }

            @Override
            public void close() {}
        };
    }
}

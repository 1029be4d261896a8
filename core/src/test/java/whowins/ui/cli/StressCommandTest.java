package whowins.ui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real child processes: the solutions are awk programs, which start at once. */
class StressCommandTest {
    private static final String EDITORIAL = """
            function flip(a, b) { return (a + b) % 2 + 2 * ((int(a / 2) + int(b / 2)) % 2) }
            NR == 1 { next }
            left == 0 { left = $1; sum = 0; next }
            { sum = flip(sum, length($1) % 3); if (--left == 0) print sum ? "Alice" : "Bob" }
            """;

    private static final String GAME_OF_31 = """
            function wins(total,   key, card, won) {
                key = total; if (copies < 99) for (card = 1; card <= 6; card++) key = key " " used[card] + 0
                if (key in known) return known[key]
                for (card = 1; card <= 6 && !won; card++) if (used[card] < copies && total + card <= 31) {
                    used[card]++; won = !wins(total + card); used[card]--
                }
                return known[key] = won + 0
            }
            {
                total = 0; for (i = 1; i <= 6; i++) used[i] = 0
                for (i = 1; i <= length($0); i++) { used[substr($0, i, 1)]++; total += substr($0, i, 1) }
                print $0, (wins(total) != length($0) % 2 ? "A" : "B")
            }
            """;

    private static final String UNDERCUT = """
            function earns(x, y) { return x == 1 && y == 2 ? six : x + 1 == y ? x + y : x > y + 1 ? x : 0 }
            NR % 3 == 1 { n = $1 }
            NR % 3 == 2 { split($0, cards) }
            NR % 3 == 0 {
                if (resets) a = b = 0
                for (i = 1; i <= n; i++) { a += earns(cards[i], $i); b += earns($i, cards[i]) }
                printf "%sA has %d points. B has %d points.\\n", (NR > 3 ? "\\n" : ""), a, b
            }
            """;

    @TempDir
    Path folder;

    /** The limits are ample, since a search that finds something ends then. */
    private static Run failing(String game, String... command) {
        return stress(List.of(game, "--json", "--seconds", "120", "--time-limit", "60"), command);
    }

    private static Run stress(List<String> flags, String... command) {
        List<String> words = new ArrayList<>(List.of("stress"));
        words.addAll(flags);
        words.add("--");
        words.addAll(List.of(command));
        return Run.of(words.toArray(String[]::new));
    }

    @Test
    void catchesTheEditorialOfLettersAndSavesTheInput() {
        Path saved = folder.resolve("wrong.in");
        Run run = stress(List.of("letters", "--time-limit", "60", "--save", saved.toString()), "awk", EDITORIAL);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("Wrong answer", "size 3.", "Expected:\n  Bob", "printed:\n  Alice");
        assertThat(saved).hasContent("1\n1\naa\n");
    }

    @Test
    void catchesAnEndlessDeck() {
        Run check = Run.of(
                "check",
                "game31",
                "--json",
                "--claim",
                "(winner == first) == (len(laid) % 2 == 0) iff sum(digit(c) for c in laid) % 7 != 3");
        String size = check.out().replaceAll("(?s).*?(\"size\":\\d+,).*", "$1");
        assertThat(failing("game31", "awk", "-v", "copies=99", GAME_OF_31).out())
                .contains("\"verdict\":\"wrong answer\"", size, "\"least\":true");
    }

    @Test
    void catchesAMissingSixOnOneRound() {
        assertThat(failing("undercut", "awk", "-v", "six=3", "-v", "resets=1", UNDERCUT)
                        .out())
                .contains("\"size\":6,\"least\":true")
                .containsPattern("\"input\":\"1\\\\n[12]\\\\n[12]\\\\n0\\\\n\"");
    }

    @Test
    void catchesPointsCarriedOverOnTwoCases() {
        assertThat(failing("undercut", "awk", "-v", "six=6", UNDERCUT).out())
                .contains("\"size\":11,\"least\":true", "\\n1\\n1\\n1\\n0\\n\"");
    }

    @Test
    void passesRightPrograms() {
        List<String> brief = List.of("--seconds", "0.5", "--size", "7", "--time-limit", "60", "--exact");
        List<String> undercut = new ArrayList<>(brief);
        undercut.add("undercut");
        assertThat(stress(undercut, "awk", "-v", "six=6", "-v", "resets=1", UNDERCUT)
                        .out())
                .startsWith("No failure");
        List<String> game31 = new ArrayList<>(brief);
        game31.add("game31");
        assertThat(stress(game31, "awk", "-v", "copies=4", GAME_OF_31).out()).startsWith("No failure");
    }

    @Test
    void countsBlanksAndLetterCaseOnlyWhenExact() throws IOException {
        String loose = "{ printf \"%s \", $1 % 4 ? \"FIRST\" : \"second\" }";
        Run run = stress(List.of(heap(), "--time-limit", "60"), "awk", loose);
        assertThat(run.out()).contains("every case there is (21)", "upper and lower case");
        assertThat(stress(List.of(heap(), "--time-limit", "60", "--exact"), "awk", loose)
                        .status())
                .isEqualTo(1);
    }

    @Test
    void countsTheCaseOfAWordThatTheRulesPrintInTwoWays() throws IOException {
        String players = heap("players \"A\", \"a\"");
        assertThat(failing(players, "awk", "{ print \"A\" }").out()).contains("\"input\":\"0\\n\"");
        String words = heap("print \"{n}:\" + (\"Y\" if winner == first else \"y\")");
        assertThat(failing(words, "awk", "{ print $1 \":Y\" }").out()).contains("\"input\":\"0\\n\"");
        assertThat(failing(words, "awk", "{ print $1 \":y\" }").out()).contains("\"input\":\"1\\n\"");
        String both = heap("players \"A\", \"a\"\nprint \"won by {winner}\"");
        assertThat(failing(both, "awk", "{ print \"WON BY\", $1 % 4 ? \"A\" : \"a\" }")
                        .status())
                .isZero();
    }

    @Test
    void foldsOnlyAsciiLettersAndPartsTokensAtAVerticalTab() throws IOException {
        assertThat(failing(heap("print \"k\""), "awk", "{ printf \"\\342\\204\\252\\n\" }")
                        .status())
                .isEqualTo(1);
        assertThat(failing(heap("print \"a b\""), "awk", "{ printf \"A\\013b\\f\" }")
                        .status())
                .isZero();
    }

    @Test
    void showsADifferenceThatLeavesNoMark() throws IOException {
        List<String> flags = List.of(heap("print \"a b\""), "--time-limit", "60");
        assertThat(stress(flags, "awk", "{ printf \"a\\302\\240b\\n\" }").out())
                .contains("expected a space, but the program printed U+00A0 NO-BREAK SPACE", "a<U+00A0>b");
        assertThat(stress(flags, "awk", "{ printf \"\\320\\260 b\\n\" }").out())
                .contains("expected `a`, but the program printed U+0430 CYRILLIC SMALL LETTER A");
        List<String> exact = List.of(flags.get(0), "--time-limit", "60", "--exact");
        assertThat(stress(exact, "awk", "{ printf \"a b\\r\\n\" }").out()).contains("line ends alone", "a b<U+000D>");
    }

    @Test
    void advisesBatchesOfOneForAProgramThatReadsOneCase() throws IOException {
        String once = "NR == 1 { print $1 % 4 ? \"first\" : \"second\" }";
        assertThat(stress(List.of(heap(), "--time-limit", "60"), "awk", once).out())
                .contains("--batch 1");
        assertThat(stress(List.of(heap(), "--time-limit", "60", "--batch", "1"), "awk", once)
                        .status())
                .isZero();
    }

    @Test
    void liftsTheLimitOnTheStack() throws IOException {
        String roomy = "s=$(ulimit -S -s); [[ $s == $(ulimit -H -s) || $s == unlimited || $s -ge 1048576 ]]"
                + " && [[ $JDK_JAVA_OPTIONS == -Xss* ]] && sed 's/.*/ok/'";
        assertThat(failing(heap("print \"ok\""), "bash", "-c", roomy).status()).isZero();
    }

    @Test
    void showsACrashWithItsStandardError() throws IOException {
        String crash =
                "$1 == 13 { print \"unlucky\" > \"/dev/stderr\"; exit 7 } { print $1 % 4 ? \"first\" : \"second\" }";
        assertThat(failing(heap(), "awk", crash).out())
                .contains("\"verdict\":\"crash\"", "\"input\":\"13\\n\"", "unlucky", "\"exitStatus\":7");
    }

    @Test
    void endsAProgramThatHangsAndItsChildren() throws Exception {
        Path ids = folder.resolve("ids");
        Run run = stress(
                List.of(heap(), "--json", "--time-limit", "0.5"),
                "sh",
                "-c",
                "(sleep 300 & echo $! >> \"$0\"); echo $$ >> \"$0\"; exec sleep 300",
                ids.toString());
        assertThat(run.out()).contains("\"verdict\":\"time limit\"");
        assertAllEnd(ids);
    }

    @Test
    void findsTheOneCaseInABatchThatHangs() throws IOException {
        String hang = "$1 == 13 { system(\"sleep 300\") } { print $1 % 4 ? \"first\" : \"second\" }";
        assertThat(stress(List.of(heap(), "--json", "--size", "20"), "awk", hang)
                        .out())
                .contains("\"verdict\":\"time limit\"", "\"input\":\"13\\n\"");
    }

    @Test
    void endsChildrenThatAProgramLeavesBehind() throws Exception {
        Path ids = folder.resolve("ids");
        assertThat(failing(heap(), "sh", "-c", "sleep 300 & echo $! >> \"$0\"", ids.toString())
                        .out())
                .contains("\"verdict\":\"wrong answer\"");
        assertAllEnd(ids);
    }

    @Test
    void stopsAFlood() throws IOException {
        Run run = failing(heap(), "yes");
        assertThat(run.out()).contains("\"verdict\":\"wrong answer\"").hasSizeLessThan(10_000);
    }

    @Test
    void aCommandThatCannotStartIsAMistakeAndIsNoShellText() throws IOException {
        Path trace = folder.resolve("trace");
        for (String command : List.of("no-such-program", heap(), "touch " + trace, "$(touch " + trace + ")")) {
            Run run = failing(heap(), command);
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains("cannot start", command);
        }
        assertThat(trace).doesNotExist();
    }

    @Test
    void aCommandThatCannotStartGetsAdvice() throws IOException {
        assertThat(failing(heap(), "awk -f x").err()).contains("as separate words");
        assertThat(failing(heap(), "pom.xml").err()).contains("compile it first");
        assertThat(failing(heap(), "no-such-program").err()).contains("as you would type it");
    }

    private String heap() throws IOException {
        return heap("");
    }

    private String heap(String more) throws IOException {
        String rules = "cases eof\ngiven n: 0..20\nmove for k in 1..min(3, n): n -= k\n" + more + "\n";
        return Files.writeString(folder.resolve("heap.game"), rules).toString();
    }

    private static void assertAllEnd(Path ids) throws Exception {
        assertThat(Files.readAllLines(ids)).isNotEmpty();
        for (String id : Files.readAllLines(ids)) {
            for (int i = 0; i < 200 && runs(id); i++) {
                Thread.sleep(50);
            }
            assertThat(runs(id)).isFalse();
        }
    }

    /** An ended process that nothing has reaped is still listed, but has no command. */
    private static boolean runs(String id) {
        return ProcessHandle.of(Long.parseLong(id))
                .flatMap(process -> process.info().command())
                .isPresent();
    }
}

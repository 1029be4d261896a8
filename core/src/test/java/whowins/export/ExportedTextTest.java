package whowins.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import whowins.Game;

/** Users' text and names in an exported program, and the forms of input that it reads. */
class ExportedTextTest {
    private static void assertAsJudged(String rules, String... inputs) {
        ExportTwin twin = new ExportTwin();
        Stream.of(inputs).forEach(input -> twin.addAsJudged(rules, input));
        assertThat(twin.size()).isEqualTo(inputs.length);
        twin.check(1);
    }

    @Test
    void textStaysTextInCommentsAndStrings() {
        assertAsJudged("""
                # a backslash would join the next line \\
                # so would a trigraph ??/
                # \\u000a class Evil {} \\u */ /* \u2028 \u202e \f \u00e9 \ud83d\ude00 \\\\u0022
                players \"A\\\"); exit(3); //\", \"\\\\u0022 ??/ ??= %s\", \"\u00e9\ud83d\ude00\"
                cases eof
                given n: 0..9, mark: word(1..3) of \"'\\\"\\\\?\u00e9\uff21\ud83d\ude00\"
                move take if n > 1: n -= 2
                stuck: (nobody if n == 1 else other) wins
                print \"{winner}\\t???/ \\\\ \\n$0 $List {mark} {'\\''} {[winner, first]}\"
                print [ord(c) for c in \"{winner} {mark}\"]
                """, "\ufeff0 '\n2 \"\\?\r\n3 \u00e9\uff21\ud83d\ude00");
    }

    @Test
    void namesClashWithNothing() {
        assertAsJudged("""
                const int = 1, EOF = 2, errno = 3, Main = 4, _x = 5, a__b = 6, String = 7, linux = 8, y1 = 9
                cases eof
                given class: 0..9, new: list(2) of 0..3, vector: 0..3, pending: 0..3, System: 0..3
                var now = 0, next = 0, tie = 0, copy = 0, stdout = 1, std = 2
                def size(this) = len(this) + int
                def move_(main, long) = main + long
                def data(xs) = sorted(xs)
                def add(table, hash) = table * hash + now
                def run() = EOF + errno + Main + _x + a__b + String + linux + y1
                def toString(x) = x
                move void for double in 1..2 for now2 in 0..1 if class >= double:
                    let result = add(double, pending) + size(data(new))
                    class -= double
                    (now, next, tie, copy) = (next, result % 2, move_(tie, vector) % 2, toString(System + stdout + std))
                    gain run() % (result + 1) + now2
                print "{value} {best}"
                """, "5 1 2 3 2 1\n9 3 0 1 3 0");
    }

    @Test
    void linesAreReadAsPeopleSaveThem() {
        assertAsJudged(
                "cases eof\ngiven text: line(0..9) of \"ab \"\nprint \"[{text}]\"",
                "\ufeff a b \r\n\r\n\tb\rab\n\n",
                "a");
        assertAsJudged("cases eof\ngiven text: line(1..9) of \"ab \"\nprint \"[{text}]\"", "a b\r\nb\n\n\n");
    }

    @Test
    void linesAndTokensMix() {
        String print = "\nprint \"{n} [{text}]\"";
        assertAsJudged(
                "cases count\ngiven text: line(0..9) of \"ab \"\ngiven n: 0..9" + print, "3 \r\n\n1\nab\n2 b a\n3\n");
        assertAsJudged(
                "cases eof\ngiven text: line(0..9) of \"ab \"\ngiven n: 0..9" + print, "\n1  \n\n2\nab\n3\n\n\n");
        assertAsJudged(
                "cases until n < 0\ngiven n: 0..9\ngiven text: line(0..9) of \"ab \"" + print,
                "1\n\n2 ab\n-5\n",
                "1\nb");
    }

    @Test
    void aWordOfNoLettersIsNoToken() {
        assertAsJudged(
                "cases eof\ngiven n: 0..3, w: word(n) of \"ab\", side: \"x\" | \"yy\"\nprint \"{w}/{side}/{case}\"\nbetween \"--\"",
                "0 x 2 ab yy");
    }

    @Test
    void optionsAndSettingsReachTheProgram() {
        Game game = Game.bundled("game31").with("target", "7");
        new ExportTwin()
                .add(game, "\n1\n\n16\n", "1 B\n16 B\n", Game.JudgeOption.SKIP_BLANK_LINES)
                .check(1);
    }

    @Test
    void aLongConstantIsComputed() {
        String rules =
                "const squares = [k * k for k in 0..50000], next = squares[3] + 1\ngiven n: 0..50000\nprint squares[n] + next";
        assertAsJudged(rules, "49999");
    }

    @Test
    void anIntOutsideItsBoundsStopsTheProgram() {
        new ExportTwin()
                .add("cases eof\ngiven n: 0..9\nprint n * n", "3 10", "9\n", ExportTwin.Ending.FAILS)
                .check(1);
    }
}

package whowins.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import whowins.Budget;
import whowins.Game;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.engine.Judge;
import whowins.engine.game.CompiledGame;
import whowins.input.CaseSpace;
import whowins.input.shape.InputFormat;
import whowins.input.text.CaseReader;
import whowins.lang.ir.Case;
import whowins.tools.testdata.InputValidator;

/** A game's name on one line, then a judge's input. Its cases must not change when Windows or whowins saves it again. */
final class InputTarget implements Target {
    private static final String MOVE = "\nvar spare = 0\nmove if spare > 0: spare -= 1\n";

    /** Formats that no bundled game has, each with an input. The first line of a seed is an index here. */
    private static final List<Map.Entry<String, String>> FORMATS = List.of(
            Map.entry(
                    "header t: 1..9, k: 1..99\ncases t\ngiven n: 1..k, p: permutation(n), q: parents(n)\noverall n <= 2 * k",
                    "2 9\n3 2 3 1 1 2\n1 1\n"),
            Map.entry(
                    "cases count: 1..5\ngiven n: 1..1e18, m: 0..99\ngiven g: graph(n, m) of -9..9\ngiven d: dag(n, m)\noverall m <= 99",
                    "1\n3 2\n1 2 -4\n3 2 0\n3 1\n1 2\n"),
            Map.entry(
                    "header z: -9..9\ncases until n == z\ngiven n: 2..9\ngiven g: digraph(n, 2)\ngiven t: tree(n) of word(1..3) of \"ab\"",
                    "-1\n2\n1 2\n2 1\n2 1 ab\n-1\n"));

    private final Map<String, CompiledGame> formats = new HashMap<>();

    InputTarget() {
        FORMATS.forEach(each -> formats.put(
                Integer.toString(formats.size()), CompiledGame.load(new Source("format", each.getKey() + MOVE))));
    }

    @Override
    public List<byte[]> seeds() {
        return Stream.concat(
                        Game.bundledNames().stream().map(name -> name + "\n" + Games.input(name)),
                        IntStream.range(0, FORMATS.size())
                                .mapToObj(i -> i + "\n" + FORMATS.get(i).getValue()))
                .map(seed -> seed.getBytes(UTF_8))
                .toList();
    }

    @Override
    public void use(byte[] bytes, Budget budget) {
        String[] halves = (new String(bytes, UTF_8) + "\n").split("\n", 2);
        CompiledGame game = formats.containsKey(halves[0]) ? formats.get(halves[0]) : Games.compiled(halves[0]);
        InputFormat format = game.format();
        String text = halves[1].substring(0, Math.max(0, halves[1].length() - 1));
        List<Case> cases = read(format, text);
        if (!text.startsWith("\uFEFF")) {
            assertSame(cases, format, "\uFEFF" + text.replaceAll("\r\n|\r|\n", " \r\n"));
        }
        if (!cases.isEmpty()) {
            assertSame(cases, format, new CaseSpace(format).write(cases));
        }
        Judge.run(game, "input", new StringReader(text), Writer.nullWriter(), false, Target.meter(budget));
        assertThat(InputValidator.validate(game, "input", text, Target.meter(budget)))
                .isEqualTo(cases.size());
    }

    private static void assertSame(List<Case> cases, InputFormat format, String text) {
        try {
            assertThat(read(format, text)).containsExactlyElementsOf(cases);
        } catch (Mistake refused) {
            throw new AssertionError("saved again, it is refused", refused);
        }
    }

    private static List<Case> read(InputFormat format, String text) {
        CaseReader reader = new CaseReader(format, "input", new StringReader(text), false);
        List<Case> cases = new ArrayList<>();
        for (Case next = reader.next(); next != null; next = reader.next()) {
            cases.add(next);
        }
        return cases;
    }
}

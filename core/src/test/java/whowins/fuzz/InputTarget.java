package whowins.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import whowins.Budget;
import whowins.Game;
import whowins.base.Mistake;
import whowins.engine.Judge;
import whowins.engine.game.CompiledGame;
import whowins.input.CaseSpace;
import whowins.input.shape.InputFormat;
import whowins.input.text.CaseReader;
import whowins.lang.ir.Case;
import whowins.tools.testdata.InputValidator;

/** A game's name on one line, then a judge's input. Its cases must not change when Windows or whowins saves it again. */
final class InputTarget implements Target {
    @Override
    public List<byte[]> seeds() {
        return Game.bundledNames().stream()
                .map(name -> (name + "\n" + Games.input(name)).getBytes(UTF_8))
                .toList();
    }

    @Override
    public void use(byte[] bytes, Budget budget) {
        String[] halves = (new String(bytes, UTF_8) + "\n").split("\n", 2);
        CompiledGame game = Games.compiled(halves[0]);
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

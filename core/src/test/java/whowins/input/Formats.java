package whowins.input;

import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import whowins.base.Source;
import whowins.engine.game.CompiledGame;
import whowins.input.shape.InputFormat;
import whowins.input.text.CaseReader;
import whowins.lang.ir.Case;

/** Input formats from a few lines of rules, with " / " for a line end. */
public final class Formats {
    private Formats() {}

    public static InputFormat of(String declarations) {
        String rules = declarations.replace(" / ", "\n") + "\nvar spare = 0\nmove if spare > 0: spare -= 1\n";
        return CompiledGame.load(new Source("test.game", rules)).format();
    }

    /** Each case of an input, by the names of its givens. */
    public static List<String> read(InputFormat format, String input) {
        return read(format, new StringReader(input), false);
    }

    public static List<String> read(InputFormat format, Reader input, boolean skipBlankLines) {
        CaseReader reader = new CaseReader(format, "in", input, skipBlankLines);
        CaseSpace space = new CaseSpace(format);
        List<String> cases = new ArrayList<>();
        for (Case theCase = reader.next(); theCase != null; theCase = reader.next()) {
            cases.add(space.describe(theCase));
        }
        return cases;
    }
}

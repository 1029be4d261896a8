package whowins.engine;

import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import whowins.base.Meter;
import whowins.base.Source;
import whowins.engine.game.CompiledGame;

/** Runs {@code judge} on rules and input that are given as text. */
final class Judging {
    private Judging() {}

    static List<String> lines(String rules, String input) {
        return lines(rules, input, Meter.unlimited(1));
    }

    static List<String> lines(String rules, String input, Meter meter) {
        StringWriter out = new StringWriter();
        Judge.run(CompiledGame.load(new Source("test", rules)), "input", new StringReader(input), out, false, meter);
        return out.toString().lines().toList();
    }
}

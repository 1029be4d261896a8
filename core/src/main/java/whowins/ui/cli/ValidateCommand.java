package whowins.ui.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.base.Place;
import whowins.engine.CompiledGame;
import whowins.tools.testdata.InputValidator;
import whowins.ui.report.JsonWriter;

@CommandLine.Command(
        description = "Check an input strictly, as an ICPC validator: exit status 42 for valid, 43 for invalid.",
        footer = {"", "Example:", "  whowins validate letters data/secret/01-smallest.in"})
final class ValidateCommand implements Command {
    private static final int VALID = 42;
    private static final int INVALID = 43;
    private static final int MOST_BYTES = 256 << 20;

    @Mixin
    GameOptions game;

    @Parameters(index = "1", arity = "0..1", paramLabel = "FILE", description = "The input (default: standard input).")
    @Nullable
    Path file;

    @Option(names = "--json", description = "Write one JSON object.")
    boolean json;

    @Mixin
    BudgetOptions budget;

    @Override
    public int run(Terminal terminal) {
        return budget.meter(terminal, meter -> {
            CompiledGame compiled = game.compiled(terminal, meter);
            Path source = file == null || file.toString().equals("-") ? null : file;
            String name = source == null ? "input" : source.toString();
            String text = read(source, name, terminal);
            try {
                return valid(InputValidator.validate(compiled, name, text, meter), terminal);
            } catch (Mistake mistake) {
                if (mistake.isInRules()) {
                    throw mistake;
                }
                return invalid(mistake, terminal);
            }
        });
    }

    /** Not through {@code Source}, which forgives a byte-order mark. */
    private static String read(@Nullable Path source, String name, Terminal terminal) {
        try (InputStream in = source == null ? terminal.in() : Files.newInputStream(source)) {
            LimitedInput.requireWithin(name, source == null ? in.available() : Files.size(source), MOST_BYTES);
            return new String(LimitedInput.readAll(name, in, MOST_BYTES), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw Mistake.ofFile("read", name, e);
        }
    }

    private int valid(long cases, Terminal terminal) {
        String object = !json
                ? ""
                : JsonWriter.object(out -> {
                    out.writeBooleanField("valid", true);
                    out.writeNumberField("cases", cases);
                });
        terminal.out().print((json ? object : "Valid: " + Phrases.count(cases, "case") + ".") + "\n");
        return VALID;
    }

    private int invalid(Mistake mistake, Terminal terminal) {
        terminal.err().println("whowins: " + mistake.getMessage());
        Place place = mistake.place();
        if (json) {
            terminal.out()
                    .print(JsonWriter.object(out -> {
                                out.writeBooleanField("valid", false);
                                out.writeStringField("reason", mistake.reason());
                                if (place != null) {
                                    out.writeNumberField("line", place.line());
                                    out.writeNumberField("column", place.column());
                                }
                            })
                            + "\n");
        }
        return INVALID;
    }
}

package whowins.ui.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.base.SourceLocation;
import whowins.tools.testdata.InputValidator;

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

    @Mixin
    JsonOption json;

    @Mixin
    BudgetOptions budget;

    @Override
    public int run(Terminal terminal) {
        Path source = OutputFile.DASH.equals(file) ? null : file;
        String name = source == null ? "input" : source.toString();
        InputValidator.Result result = budget.spend(
                terminal, facade -> facade.validate(game.game(terminal), name, () -> read(source, name, terminal)));
        Mistake fault = result.fault();
        if (fault == null) {
            String text = "Valid: " + Phrases.count(result.cases(), "case") + ".\n";
            json.print(
                    terminal,
                    out -> out.put("valid", true).put("cases", result.cases()),
                    () -> terminal.out().print(text));
            return VALID;
        }
        terminal.tell(fault);
        if (json.isSet) {
            terminal.printJson(out -> {
                out.put("valid", false).put("reason", fault.reason());
                SourceLocation place = fault.place();
                if (place != null) {
                    out.put("line", place.line()).put("column", place.column());
                }
            });
        }
        return INVALID;
    }

    /** Not through {@code Source}, which strips a byte-order mark that a validator must refuse. */
    private static String read(@Nullable Path source, String name, Terminal terminal) {
        try (InputStream in = source == null ? terminal.in() : Files.newInputStream(source)) {
            LimitedInput.requireWithin(name, source == null ? in.available() : Files.size(source), MOST_BYTES);
            return new String(LimitedInput.readAll(name, in, MOST_BYTES), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw Mistake.ofFile("read", name, e);
        }
    }
}

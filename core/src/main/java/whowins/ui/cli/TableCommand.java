package whowins.ui.cli;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.Phrases;
import whowins.facade.RangeFacade;
import whowins.facade.TableUse;
import whowins.tools.tabulate.AnswerTable;
import whowins.ui.plot.PictureFormat;
import whowins.ui.plot.Plots;
import whowins.ui.report.TableFiles;
import whowins.ui.report.TableFormat;
import whowins.ui.report.TableJson;
import whowins.ui.report.TableText;

@CommandLine.Command(
        description = "Show the answers over one or two ranges, as text, CSV, JSON or a picture.",
        footer = {
            "",
            "Examples:",
            "  whowins table wythoff a=0..12 b=0..12",
            "  whowins table kayles n=0..100 'rows=[n]' --show grundy --format csv",
            "  whowins table wythoff a=0..100 b=0..100 --plot wythoff.png"
        })
final class TableCommand implements Command {
    @Mixin
    GameOptions game;

    @Parameters(
            index = "1..*",
            paramLabel = "NAME=a..b",
            description =
                    "One or two ranges, and NAME=VALUE for the input's other values. A range may bind a const or a new name,"
                            + " and the second may use the first.")
    List<String> words = new ArrayList<>();

    @Option(
            names = "--show",
            paramLabel = "EXPR",
            description = "What a cell shows: winner (default), grundy, value, bestmoves, period, or any expression."
                    + " May be repeated.")
    List<String> show = new ArrayList<>();

    @Mixin
    FormatOptions formats;

    @Option(
            names = "--plot",
            paramLabel = "FILE",
            description = "Draw a .png or .svg. The table is then printed only with --format or --json.")
    @Nullable
    Path plot;

    @Mixin
    TableOption saved;

    @Mixin
    BudgetOptions budget;

    @Override
    public int run(Terminal terminal) throws IOException {
        TableFormat format = formats.chosen();
        PictureFormat picture = plot == null ? null : PictureFormat.of(plot);
        TableFormat printed = format == null && picture == null ? TableFormat.TEXT : format;
        if (show.size() > 1 && (picture != null || format == TableFormat.BFILE)) {
            throw Mistake.inInput(
                    (picture != null ? "a picture" : "a b-file") + " shows one expression, so it takes one --show");
        }
        OutputPlanner outputs = game.outputs(terminal);
        TableUse file = saved.open(terminal, outputs);
        OutputFile drawn = outputs.open("--plot", plot);
        if (printed != null) {
            outputs.requireStandardOutput("the table");
        }
        List<AnswerTable> tables =
                budget.spend(terminal, facade -> fill(facade.with(file).forRanges(game.game(terminal))));
        AnswerTable table = tables.get(0);
        OutOfBudget stop = table.stop();
        if (stop != null && terminal.isOutdated()) {
            // The run that replaces this one gives the table.
            return ExitStatus.NO_ANSWER;
        }
        if (picture != null && drawn != null) {
            boolean written = drawn.write(picture.encode(Plots.of(table, title(table))), stop == null);
            if (written && printed == null) {
                outputs.report("Wrote " + plot + ".\n");
            }
        }
        if (printed != null) {
            print(tables, printed, terminal);
        }
        if (stop == null) {
            return ExitStatus.DONE;
        }
        terminal.tell("solved " + Phrases.number(table.inRangeCount() - table.unsolvedCount()) + " of "
                + Phrases.count(table.inRangeCount(), "cell") + "; for the rest, " + stop.getMessage());
        return ExitStatus.NO_ANSWER;
    }

    private static void print(List<AnswerTable> tables, TableFormat printed, Terminal terminal) throws IOException {
        Writer out = terminal.out();
        switch (printed) {
            case TEXT -> TableText.write(tables, terminal.hasColour(), out);
            case CSV -> TableFiles.writeCsv(tables, out);
            case JSON -> terminal.printJson(object -> TableJson.write(object, tables));
            case BFILE -> TableFiles.writeBFile(tables.get(0), out);
        }
    }

    private List<AnswerTable> fill(RangeFacade facade) {
        if (formats.chosen() == TableFormat.BFILE && facade.axes(words).size() != 1) {
            throw Mistake.inInput("a b-file holds one sequence, so it needs one range; for two, use --format csv");
        }
        return facade.tables(words, show);
    }

    /** As in {@code kayles: grundy, with rows=[n]}. The axes name the ranges. */
    private String title(AnswerTable table) {
        List<String> fixed = new ArrayList<>(words);
        table.axes().forEach(axis -> fixed.removeIf(word -> word.startsWith(axis.name() + "=")));
        game.settings.forEach((name, value) -> fixed.add(name + "=" + value));
        String name = game.name.replaceAll("^.*[/\\\\]|\\.game$", "");
        return name + ": " + table.shown() + (fixed.isEmpty() ? "" : ", with " + String.join(", ", fixed));
    }
}

package whowins.ui.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import whowins.Game;
import whowins.base.Mistake;
import whowins.tools.tabulate.CaseList;
import whowins.ui.report.ListWriter;
import whowins.ui.report.TableFormat;

@CommandLine.Command(
        description = "List the cases that the mover loses, or that meet a condition, as they are found.",
        footer = {
            "",
            "Examples:",
            "  whowins list wythoff a=0.. 'b=a..2*a+1' --first 10",
            "  whowins list take-squares n=1.. --first 20 --format bfile",
            "  whowins list chomp --where 'len(best) > 1' --show bestmoves --first 3"
        })
final class ListCommand implements Command {
    @Mixin
    GameOptions game;

    @Parameters(
            index = "1..*",
            paramLabel = "RANGE",
            description = "NAME=a..b or NAME=a.., which may use the ranges before it, and NAME=VALUE for the input's"
                    + " other values. Without any, the game's own cases come by size.")
    List<String> words = new ArrayList<>();

    @Option(
            names = "--where",
            paramLabel = "EXPR",
            description = "List the cases in which this holds (default: those that the mover loses). May be repeated.")
    List<String> where = new ArrayList<>();

    @Option(
            names = "--show",
            paramLabel = "EXPR",
            description = "Add a column: grundy, bestmoves, period, or any expression. May be repeated.")
    List<String> show = new ArrayList<>();

    @Option(names = "--first", paramLabel = "N", description = "Stop after N cases.")
    long first = Long.MAX_VALUE;

    @Mixin
    FormatOptions formats;

    @Option(names = "--offset", paramLabel = "N", description = "The index of a b-file's first term (default: 1).")
    @Nullable
    Long offset;

    @Mixin
    BudgetOptions budget;

    @Override
    public int run(Terminal terminal) {
        TableFormat format = Objects.requireNonNullElse(formats.chosen(), TableFormat.TEXT);
        if (first < 0) {
            throw Mistake.inInput("--first takes a number of cases, but this is " + first);
        } else if (offset != null && format != TableFormat.BFILE) {
            throw Mistake.inInput("--offset numbers the terms of a b-file, so it needs --format bfile");
        }
        Game rules = game.game(terminal);
        try (ProgressLine progress = new ProgressLine(terminal)) {
            Printer printer = new Printer(terminal, progress, format, offset == null ? 1 : offset);
            budget.facade(terminal, progress).forRanges(rules).list(new CaseList(words, where, show, first), printer);
        }
        return ExitStatus.DONE;
    }

    /** Flushes each line, and ends the list once nobody reads it. */
    private static final class Printer implements CaseList.Sink {
        private final Terminal terminal;
        private final ProgressLine progress;
        private final TableFormat format;
        private final long offset;
        private @Nullable ListWriter writer;

        Printer(Terminal terminal, ProgressLine progress, TableFormat format, long offset) {
            this.terminal = terminal;
            this.progress = progress;
            this.format = format;
            this.offset = offset;
        }

        @Override
        public void start(List<CaseList.Column> ofCase, List<CaseList.Column> shown) {
            writer = new ListWriter(format, ofCase, shown, offset, terminal.out());
            terminal.flush();
        }

        @Override
        public boolean accept(List<CaseList.Field> row) {
            progress.close();
            Objects.requireNonNull(writer).write(row);
            terminal.flush();
            return !terminal.isUnread();
        }

        @Override
        public void note(String text) {
            progress.close();
            terminal.tell("note: " + text);
        }
    }
}

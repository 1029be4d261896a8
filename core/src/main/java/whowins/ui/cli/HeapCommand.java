package whowins.ui.cli;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import whowins.BudgetException.Limit;
import whowins.HeapGame;
import whowins.HeapGame.Analysis;
import whowins.HeapGame.Sum;
import whowins.base.AtomicFile.Content;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.ui.plot.PictureFormat;
import whowins.ui.plot.Plots;
import whowins.ui.report.HeapReport;

@CommandLine.Command(
        description = "Grundy values and proved periods of octal, hexadecimal and subtraction games.",
        footer = {
            "",
            "Without --upto or --timeout, it gives up after a minute. It then reports what",
            "it has computed, and exits with status 3. --max-positions counts heaps.",
            "",
            "Examples:",
            "  whowins heap 0.77",
            "  whowins heap 0.77 1e9 7",
            "  whowins heap 1,3,4 --misere 1e12",
            "  whowins heap '0.(3)' 1e18 5",
            "  whowins heap grundy --upto 100000 --bfile b002188.txt"
        })
final class HeapCommand implements Command {
    private static final double DEFAULT_SECONDS = 60;
    private static final long MAX_HEAP = 1_000_000_000_000_000_000L;
    private static final long MAX_WRITTEN = 2_000_000_000;

    /** Even a sum of small heaps is analysed this far, which proves most of the known periods. */
    private static final long LEAST_FOR_A_SUM = 1000;

    @Parameters(
            index = "0",
            paramLabel = "CODE",
            description = "An octal code (0.77, .137, 4.12), a hexadecimal one (0.3F), a repeating one ('0.(3)' or"
                    + " '0.[3]'), a subtraction set (1,3,4 or 1..5) or grundy.")
    String code = "";

    @Parameters(index = "1..*", paramLabel = "HEAP", description = "Say who wins the sum of these heaps, and how.")
    List<String> heaps = new ArrayList<>();

    @Option(names = "--misere", description = "Whoever cannot move wins. It takes at most one HEAP.")
    boolean misere;

    @Option(
            names = "--upto",
            paramLabel = "N",
            description = "Compute heaps 0 to N (default: until a period is proved, or for a minute).")
    @Nullable
    String upto;

    @Option(names = "--bfile", paramLabel = "FILE", description = "Write the values as an OEIS b-file; - prints them.")
    @Nullable
    Path bFile;

    @Option(names = "--csv", paramLabel = "FILE", description = "Write the values as CSV; - prints them.")
    @Nullable
    Path csv;

    @Option(names = "--plot", paramLabel = "FILE", description = "Draw the values as a .png or .svg.")
    @Nullable
    Path plot;

    @Option(names = "--checkpoint", paramLabel = "FILE", description = "Resume from this file, and keep saving to it.")
    @Nullable
    Path checkpoint;

    @Mixin
    JsonOption json;

    @Mixin
    BudgetOptions budget;

    private record Export(OutputFile output, Function<Analysis, Content> content) {}

    @Override
    public int run(Terminal terminal) {
        HeapGame parsed = misere ? HeapGame.parse(code).misere() : HeapGame.parse(code);
        HeapGame game = checkpoint == null ? parsed : parsed.withCheckpoint(checkpoint);
        long[] sizes = heaps.stream().mapToLong(heap -> size("a heap", heap)).toArray();
        if (sizes.length > 0) {
            game.requirePlayable(sizes.length);
        }
        Long lastHeap = lastHeap(game, sizes);
        if ((bFile != null || csv != null || plot != null) && lastHeap != null && lastHeap > MAX_WRITTEN) {
            throw Mistake.inInput("values are written up to heap " + Phrases.number(MAX_WRITTEN) + " at most");
        }
        OutputPlanner outputs = new OutputPlanner(terminal);
        List<Export> exports = open(outputs);
        if (upto == null && budget.timeout == null) {
            budget.timeout = DEFAULT_SECONDS;
        }
        Analysis analysis = budget.spend(terminal, facade -> facade.heap(game, lastHeap));
        for (Export export : exports) {
            export.output.write(export.content.apply(analysis), analysis.stop().isEmpty());
        }
        if (!outputs.isStandardOutputTaken()) {
            Sum sum = sizes.length > 0 && LongStream.of(sizes).allMatch(analysis::knows) ? analysis.sum(sizes) : null;
            json.print(
                    terminal,
                    out -> HeapReport.write(out, analysis, sum),
                    () -> terminal.out().print(HeapReport.text(analysis, sum)));
        }
        if (analysis.stop().isEmpty()) {
            return ExitStatus.DONE;
        }
        String goal =
                lastHeap == null ? "no period is proved" : "heap " + Phrases.number(lastHeap) + " was not reached";
        terminal.tell(goal + ": after " + Phrases.count(analysis.heaps(), "heap") + ", it stopped at "
                + advice(game, analysis.stop().get()));
        return ExitStatus.NO_ANSWER;
    }

    private @Nullable Long lastHeap(HeapGame game, long[] sizes) {
        long largest = LongStream.of(sizes).max().orElse(0);
        if (upto != null) {
            return Math.max(size("--upto", upto), largest);
        }
        return sizes.length == 0 ? null : Math.max(largest, game.needsSearch() ? 0 : LEAST_FOR_A_SUM);
    }

    private List<Export> open(OutputPlanner outputs) {
        if (checkpoint != null) {
            OutputPlanner.requireOnDisk("--checkpoint", checkpoint, "a regular file");
            outputs.reserve("--checkpoint", checkpoint);
        }
        List<Export> exports = new ArrayList<>();
        OutputFile values = outputs.open("--bfile", bFile);
        if (values != null) {
            exports.add(new Export(values, analysis -> out -> HeapReport.writeBFile(analysis, Terminal.utf8(out))));
        }
        OutputFile table = outputs.open("--csv", csv);
        if (table != null) {
            exports.add(new Export(table, analysis -> out -> HeapReport.writeCsv(analysis, Terminal.utf8(out))));
        }
        PictureFormat picture = plot == null ? null : PictureFormat.of(plot);
        OutputFile drawn = outputs.open("--plot", plot);
        if (picture != null && drawn != null) {
            exports.add(new Export(drawn, analysis -> picture.encode(Plots.of(analysis))));
        }
        if (json.isSet || !heaps.isEmpty()) {
            outputs.requireStandardOutput("the answer");
        }
        // Files come first, since a pipe may wait long for its reader.
        exports.sort(Comparator.comparing(export -> export.output.kind() != OutputFile.Kind.FILE));
        return exports;
    }

    private static long size(String what, String text) {
        try {
            long size = new BigDecimal(text.replace("_", "")).longValueExact();
            if (size >= 0 && size <= MAX_HEAP) {
                return size;
            }
        } catch (NumberFormatException | ArithmeticException notWhole) {
            // Refused below, like a number out of range.
        }
        throw Mistake.inInput(what + " must be a whole number from 0 to 1e18, not `" + Phrases.printable(text) + "`");
    }

    private String advice(HeapGame game, Limit limit) {
        String resume = game.needsSearch()
                ? " In misère play a game that splits heaps is searched, and gets no period."
                : checkpoint == null ? " With --checkpoint FILE, a run can be resumed." : " Run again to resume.";
        return switch (limit) {
            case TIME -> "the time limit. Raise --timeout." + resume;
            case POSITIONS -> "the limit of positions. Raise --max-positions." + resume;
            case MEMORY -> "the limit of memory. Give Java more, as in JAVA_OPTS=-Xmx16g." + resume;
            case CANCELLED -> "your request." + resume;
            case METHOD -> "the most that whowins stores: 2,000,000,000 heaps, and values up to 65,535.";
        };
    }
}

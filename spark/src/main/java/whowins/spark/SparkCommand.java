package whowins.spark;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.deploy.SparkHadoopUtil;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import whowins.Budget;
import whowins.Game;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.Phrases;
import whowins.facade.TableUse;
import whowins.ui.cli.Command;
import whowins.ui.cli.ExitStatus;
import whowins.ui.cli.FailureReporter;
import whowins.ui.cli.GameOptions;
import whowins.ui.cli.JsonOption;
import whowins.ui.cli.TableOption;
import whowins.ui.cli.Terminal;

/** The command line of the application that {@code spark-submit} runs. */
@CommandLine.Command(
        name = "whowins-spark",
        description = "Solve every position of a finite game on Apache Spark. Run it again to resume.",
        footer = {"", "Example:", "  whowins-spark connect-four --set width=5 --table c4.table \"\""})
public final class SparkCommand implements Command {
    private static final long LEAST_PARTITION = 100;
    private static final long MOST_PARTITION = 100_000_000;

    @Mixin
    GameOptions game;

    @Parameters(
            index = "1..*",
            paramLabel = "POSITION",
            description = "One case: its tokens as the judge gives them, or NAME=VALUE for each value of the input.")
    List<String> position = new ArrayList<>();

    @Option(
            names = "--work",
            paramLabel = "FOLDER",
            description = "Keep the layers here: any Hadoop path that all executors reach (default, in local mode:"
                    + " a folder whowins-layers-... in this one).")
    @Nullable
    String work;

    @Mixin
    TableOption table;

    @Option(
            names = "--max-moves",
            paramLabel = "N",
            description = "Refuse a game whose play can last longer (default: ${DEFAULT-VALUE}).")
    int mostMoves = 1000;

    @Option(
            names = "--partition-size",
            paramLabel = "WORDS",
            description =
                    "How many 64-bit words of positions a task should hold (default: 500,000, or fewer on a small heap).")
    @Nullable
    Long partitionWords;

    @Mixin
    JsonOption json;

    @Option(names = "--verbose", description = "Leave Spark's own log as it is configured.")
    boolean verbose;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help message and exit.")
    boolean help;

    private SparkCommand() {}

    /** Runs the command on the standard streams. */
    public static void main(String[] arguments) {
        int status = statusOf(
                new Terminal(System.in, new FileOutputStream(FileDescriptor.out), System.err, false, false), arguments);
        // A cluster manager takes any call of exit for a failure.
        if (status != ExitStatus.DONE) {
            System.exit(status);
        }
    }

    static int statusOf(Terminal terminal, String... arguments) {
        return terminal.finish(new FailureReporter(terminal, List.of(arguments))
                .statusOf(each -> parse(arguments).run(each)));
    }

    private static SparkCommand parse(String[] arguments) {
        SparkCommand command = new SparkCommand();
        try {
            new CommandLine(command).setExpandAtFiles(false).parseArgs(arguments);
        } catch (ParameterException wrong) {
            throw Mistake.inInput(String.valueOf(wrong.getMessage())).withNote("See `whowins-spark --help`.");
        }
        return command;
    }

    @Override
    public int run(Terminal terminal) {
        if (help) {
            terminal.out().print(new CommandLine(new SparkCommand()).getUsageMessage(Ansi.OFF));
            return ExitStatus.DONE;
        } else if (mostMoves < 1) {
            throw Mistake.inInput("--max-moves must be at least 1");
        } else if (partitionWords != null && (partitionWords < LEAST_PARTITION || partitionWords > MOST_PARTITION)) {
            throw Mistake.inInput(
                    "--partition-size must be from " + LEAST_PARTITION + " to " + Phrases.number(MOST_PARTITION));
        }
        if (!verbose) {
            SparkDefaults.quietenLog();
        }
        Game rules = game.game(terminal);
        TableUse saved = table.open(terminal, game.outputs(terminal));
        LayeredGame layered = LayeredGame.of(GameSpec.of(rules, position));
        SolvedTable solved = saved == null ? null : new SolvedTable(saved.file(), layered);
        // On a deep stack, as the driver runs rules too.
        return LayeredGame.API.call(Budget.unlimited(), meter -> {
            try {
                solve(layered, solved, terminal);
                return ExitStatus.DONE;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private void solve(LayeredGame layered, @Nullable SolvedTable saved, Terminal terminal) throws IOException {
        SparkConf settings = SparkDefaults.settings();
        if (work == null && !SparkDefaults.isLocal(settings)) {
            throw Mistake.inInput("on a cluster, --work must name a folder that all executors reach");
        } else if (saved != null) {
            saved.requireUsable();
        }
        LayeredSolver.probe(layered, mostMoves);
        String name = work != null ? work : WorkFolder.defaultName(layered);
        Configuration hadoop = SparkHadoopUtil.get().newConfiguration(settings);
        try (WorkFolder folder = WorkFolder.open(name, layered, hadoop)) {
            terminal.err().println("work folder " + name + "; positions as " + layered.describeKeys());
            LayeredSolver.Result result;
            try (JavaSparkContext spark = new JavaSparkContext(settings)) {
                LayerLimits limits = new LayerLimits(
                        mostMoves, partitionWords != null ? partitionWords : SparkDefaults.partitionWords(spark));
                result = new LayeredSolver(spark, layered, folder, limits, terminal.err()::println).solve();
            } catch (Exception failure) {
                // Scala throws checked exceptions that no method declares.
                StackTraceElement[] trace = failure.getStackTrace();
                if (trace.length > 0 && trace[0].getClassName().startsWith("org.apache.spark.")) {
                    throw stopped(failure);
                }
                throw failure;
            }
            LayersReport report = new LayersReport(layered, result);
            json.print(terminal, report::write, () -> terminal.show(report.text()));
            if (saved != null) {
                terminal.out().flush();
                terminal.err().println("writing " + saved.file());
                saved.add(result.solved(), hadoop);
            }
        }
    }

    private static RuntimeException stopped(Exception failure) {
        ParquetRows.Unreadable file = ExceptionUtils.throwableOfType(failure, ParquetRows.Unreadable.class);
        if (file != null) {
            return file;
        }
        String cause =
                ExceptionUtils.getRootCauseMessage(failure).lines().findFirst().orElse("");
        return new OutOfBudget(
                OutOfBudget.Limit.METHOD,
                "no answer: Spark stopped: " + cause
                        + "\n  The finished layers are kept, so the same command resumes. --verbose shows Spark's log.");
    }
}

package whowins.ui.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.tools.testdata.TestData;
import whowins.tools.testdata.TestDataFolder;
import whowins.tools.testdata.WrongSolutions;
import whowins.ui.report.TestDataReport;

@CommandLine.Command(
        description = "Write a judge's test data, with answers.",
        footer = {
            "",
            "--max-positions is for each case, and is 200000 by default.",
            "--seconds, --size, --time-limit and --batch apply only to the searches of",
            "--kill (as in check) and --kill-program (as in stress).",
            "",
            "Example:",
            "  whowins tests nim --out nim --kill 'winner == first iff sum(heaps) %% 2 == 1'"
        })
final class TestsCommand implements Command {
    private static final long CASE_POSITIONS = 200_000;

    @Mixin
    GameOptions game;

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The problem's folder.")
    Path out = Path.of("");

    @Option(
            names = "--layout",
            paramLabel = "LAYOUT",
            description = "icpc (the default) for data/sample and data/secret, or oj for online-judge-tools.")
    TestDataFolder.Layout layout = TestDataFolder.Layout.ICPC;

    @Option(names = "--files", paramLabel = "N", description = "How many secret tests to write (default: 20).")
    int files = 20;

    @Option(
            names = "--cases",
            paramLabel = "N",
            description =
                    "How many cases a test holds, where the input takes many, as far as the rules allow (default: 10).")
    int cases = 10;

    @Option(names = "--kill", paramLabel = "CLAIM", description = "Add a test that defeats this wrong formula.")
    List<String> claims = new ArrayList<>();

    @Option(
            names = "--kill-program",
            paramLabel = "COMMAND",
            description = "Add a test that defeats this wrong program, given as one shell command.")
    List<String> programs = new ArrayList<>();

    @Option(
            names = "--force",
            description = "Write even if DIR already holds tests, replacing those of the same names.")
    boolean force;

    @Mixin
    JsonOption json;

    @Mixin
    ProgramOptions running;

    @Mixin
    SearchOptions search;

    @Mixin
    BudgetOptions budget;

    @Override
    public int run(Terminal terminal) {
        SearchOptions.atLeast("--files", 1, files);
        SearchOptions.atLeast("--cases", 1, cases);
        OutputPlanner.requireOnDisk("--out", out, "a folder");
        TestDataFolder folder = new TestDataFolder(out, layout);
        List<Path> existing = folder.existing();
        if (!existing.isEmpty() && !force) {
            throw Mistake.inInput(out + " already holds tests, such as " + existing.get(0) + "; --force replaces them");
        }
        folder.requireWritable();
        long positions = budget.maxPositions == null ? CASE_POSITIONS : budget.maxPositions;
        TestData.Request request = new TestData.Request(files, cases, positions, search.seed.value);
        WrongSolutions wrong = new WrongSolutions(
                claims,
                search.planForClaims(budget),
                programs,
                search.planForProgram(budget),
                command -> running.of(command, false));
        TestData suite = budget.spend(terminal, facade -> facade.tests(game.game(terminal), request, wrong));
        OutputPlanner outputs = game.outputs(terminal).running(programs);
        folder.replacedBy(suite).forEach(file -> outputs.protect("--out", file));
        folder.write(suite, force);
        json.print(
                terminal,
                to -> TestDataReport.write(to, suite, folder),
                () -> terminal.out().print(TestDataReport.text(suite, folder)));
        long others = folder.existing().size() - 2L * suite.files().size();
        if (others > 0) {
            terminal.tell("kept " + Phrases.count(others, "older test file") + " of other names");
        }
        return ExitStatus.DONE;
    }
}

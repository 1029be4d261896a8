package whowins.ui.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import whowins.CheckOptions;
import whowins.Game;
import whowins.Verdict;
import whowins.base.AtomicFile.Content;
import whowins.base.Mistake;
import whowins.facade.UserInput;
import whowins.ui.report.VerdictReport;

@CommandLine.Command(
        description =
                "Find the smallest counterexample to a claim, or the smallest input for which two rules files print different output.",
        footer = {
            "",
            "--seconds is 4 by default. A search that --timeout ends gives a verdict on the",
            "cases tested so far.",
            "",
            "Examples:",
            "  whowins check nim --claim 'winner == first iff sum(heaps) %% 2 == 1'",
            "  whowins check nim --against misere-nim"
        })
final class CheckCommand implements Command {
    @Mixin
    GameOptions game;

    @Option(
            names = "--claim",
            paramLabel = "EXPR",
            description =
                    "A condition that should hold in every case; may be repeated (default: the rules' own claim lines).")
    List<String> claims = new ArrayList<>();

    @Option(names = "--against", paramLabel = "OTHER", description = "Compare what GAME prints with what OTHER does.")
    @Nullable
    String against;

    @Option(
            names = "--save",
            paramLabel = "FILE",
            description = "Write the counterexample's input to this file; - prints it.")
    @Nullable
    Path save;

    @Mixin
    JsonOption json;

    @Mixin
    SearchOptions search;

    @Mixin
    BudgetOptions budget;

    @Override
    public int run(Terminal terminal) {
        if (against != null && !claims.isEmpty()) {
            throw Mistake.inInput("give --claim or --against, but not both");
        }
        Game rules = game.game(terminal);
        Game other = against == null ? null : GameOptions.load(against, Map.of(), terminal);
        OutputPlanner outputs = game.outputs(terminal)
                .reading(against == null ? null : UserInput.rulesFile(against), "the rules file of --against");
        OutputFile saved = outputs.open("--save", save);
        if (json.isSet) {
            outputs.requireStandardOutput("--json");
        }
        CheckOptions options = search.forClaims();
        Verdict verdict = budget.spend(
                terminal,
                facade -> other == null ? facade.check(rules, claims, options) : facade.compare(rules, other, options));
        if (saved != null && verdict.counterexample().isPresent()) {
            saved.write(Content.of(verdict.counterexample().get().input()));
        }
        String text = against == null
                ? VerdictReport.ofClaims(verdict)
                : VerdictReport.ofComparison(verdict, game.name, against);
        json.print(terminal, out -> VerdictReport.write(out, verdict), () -> outputs.report(text));
        return verdict.holds() ? ExitStatus.DONE : ExitStatus.COUNTEREXAMPLE;
    }
}

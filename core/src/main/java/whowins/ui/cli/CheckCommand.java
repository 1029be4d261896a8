package whowins.ui.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import whowins.CheckOptions;
import whowins.Game;
import whowins.Verdict;
import whowins.base.AtomicFile.Content;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.engine.RulesFiles;
import whowins.ui.report.JsonWriter;
import whowins.ui.report.VerdictReport;

@CommandLine.Command(
        description = "Find the smallest counterexample to a claim, or the smallest input on which two games differ.",
        footer = {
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
            description = "Something believed of every case; may be repeated (default: the rules' own claim lines).")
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

    @Option(names = "--json", description = "Write one JSON object.")
    boolean json;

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
        Source other = against == null ? null : GameOptions.rules(against, terminal);
        OutputFiles outputs = game.outputs(terminal)
                .reading(against == null ? null : RulesFiles.file(against), "the rules file of --against");
        OutputFile saved = outputs.open("--save", save);
        if (json) {
            outputs.requireStandardOutput("--json");
        }
        CheckOptions options = search.forClaims();
        Verdict verdict = budget.spend(
                terminal,
                allowed -> other == null
                        ? rules.check(claims, options, allowed)
                        : rules.compare(Game.parse(other.name(), other.text()), options, allowed));
        if (saved != null && verdict.counterexample().isPresent()) {
            saved.write(Content.of(verdict.counterexample().get().input()));
        }
        if (json) {
            terminal.out().print(JsonWriter.object(out -> VerdictReport.write(out, verdict)) + "\n");
        } else {
            outputs.report(
                    against == null
                            ? VerdictReport.ofClaims(verdict)
                            : VerdictReport.ofComparison(verdict, game.name, against));
        }
        return verdict.holds() ? ExitStatus.DONE : ExitStatus.COUNTEREXAMPLE;
    }
}

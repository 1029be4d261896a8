package whowins.ui.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import whowins.Game;
import whowins.Proof;
import whowins.base.AtomicFile.Content;
import whowins.ui.report.ProofReport;

@CommandLine.Command(
        description = "Prove a claim for every case that the givens allow, or refute it.",
        footer = {"", "Examples:", "  whowins prove take-three --claim 'grundy == n %% 4'", "  whowins prove nim"})
final class ProveCommand implements Command {
    @Mixin
    GameOptions game;

    @Option(
            names = "--claim",
            paramLabel = "EXPR",
            description =
                    "The condition to prove (default: the rules' own claim lines; without any, what `pattern` finds).")
    @Nullable
    String claim;

    @Option(
            names = "--smt",
            paramLabel = "FILE",
            description = "Write the obligations to this file as SMT-LIB; - prints them.")
    @Nullable
    Path smt;

    @Mixin
    JsonOption json;

    @Mixin
    BudgetOptions budget;

    @Override
    public int run(Terminal terminal) {
        Game rules = game.game(terminal);
        OutputPlanner outputs = game.outputs(terminal);
        OutputFile script = outputs.open("--smt", smt);
        if (json.isSet) {
            outputs.requireStandardOutput("--json");
        }
        Proof proof = budget.spend(terminal, facade -> facade.prove(rules, claim));
        if (script != null) {
            script.write(Content.of(proof.smtLib()));
        }
        json.print(terminal, out -> ProofReport.write(out, proof), () -> outputs.report(ProofReport.text(proof)));
        return switch (proof.status()) {
            case PROVED -> ExitStatus.DONE;
            case REFUTED -> ExitStatus.COUNTEREXAMPLE;
            case UNKNOWN -> ExitStatus.NO_ANSWER;
        };
    }
}

package whowins.prove.induction;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import whowins.passes.terms.Terms;
import whowins.prove.encode.PathState;
import whowins.prove.encode.PieceLayout;
import whowins.prove.encode.PlayEncoding;
import whowins.prove.encode.PositionSpace;
import whowins.prove.smt.Assignment;
import whowins.prove.smt.Satisfiability;
import whowins.prove.smt.Satisfiability.Finding;
import whowins.prove.smt.SmtTerm;
import whowins.prove.smt.TermRange;
import whowins.prove.smt.TermTable;

/**
 * A condition that holds in every position that play can reach from any case.
 *
 * @param play the rules, over variables whose ranges are part of the condition
 * @param holds the rest of it, with what is known of the parameters
 */
public record Invariant(PlayEncoding play, SmtTerm holds, ProofStep step) {
    /** The strongest that the candidates give, by the Houdini algorithm: weaken them until the start and each move keep them. */
    public static Invariant find(PositionSpace space, boolean isRelational, Satisfiability solver) {
        PlayEncoding wide = new PlayEncoding(
                space, space.cells().stream().map(PieceLayout.Cell::range).toList());
        TermTable table = wide.table;
        InvariantCandidates candidates = new InvariantCandidates(wide, isRelational);
        Finding initiation = weaken(
                candidates,
                solver,
                facts -> space.start
                        .allowed()
                        .and(table.any(space.entries().stream()
                                .map(entry -> entry.guard()
                                        .and(wide.at(table.all(facts), entry.cells())
                                                .not()))
                                .toList())),
                model -> space.entries().stream()
                        .filter(entry -> model.satisfies(entry.guard()))
                        .map(entry -> model.with(SmtTerm.paired(wide.state, entry.cells())))
                        .toList());
        // That nothing fails is shown afterwards, from the invariant.
        SmtTerm premise =
                space.assumptions().and(PathState.any(table, wide.faults).not());
        Finding consecution = weaken(
                candidates,
                solver,
                facts -> premise.and(table.all(facts))
                        .and(wide.leads(
                                wide.moves,
                                cells -> wide.at(table.all(facts), cells).not())),
                wide::successors);
        PlayEncoding play = new PlayEncoding(space, candidates.ranges());
        List<SmtTerm> facts = independent(
                wide.at(table.all(candidates.facts()), play.state).conjuncts(), space.assumptions(), solver);
        return new Invariant(
                play,
                space.assumptions().and(table.all(facts)),
                new ProofStep(ProofStep.Kind.INVARIANT, text(play, facts), List.of(initiation, consecution)));
    }

    /** Shows that no rule fails, as a case is set up or in any position. */
    public ProofStep safety(Satisfiability solver) {
        PositionSpace space = play.space;
        return new ProofStep(
                ProofStep.Kind.SAFETY,
                "No rule overflows or fails there.",
                List.of(
                        requireNone(space.faults(), space.start.allowed(), solver, model -> "As some case is set up"),
                        requireNone(play.faults, holds, solver, model -> "At " + play.describe(model))));
    }

    private Finding requireNone(
            List<PathState.Fault> faults, SmtTerm premise, Satisfiability solver, Function<Assignment, String> where) {
        return FailedStep.unless(
                solver.check(premise.and(PathState.any(play.table, faults))),
                ProofStep.Kind.SAFETY,
                "the rules can fail",
                model -> where.apply(model) + ", "
                        + PathState.first(faults, model).describe() + ".");
    }

    private static Finding weaken(
            InvariantCandidates candidates,
            Satisfiability solver,
            Function<List<SmtTerm>, SmtTerm> violation,
            Function<Assignment, List<Assignment>> positions) {
        while (true) {
            List<SmtTerm> facts = candidates.facts();
            Finding finding = solver.check(violation.apply(facts));
            if (finding.model() != null) {
                positions.apply(finding.model()).forEach(candidates::admit);
            }
            if (candidates.facts().equals(facts)) {
                return FailedStep.unless(
                        finding,
                        ProofStep.Kind.INVARIANT,
                        "every move keeps the invariant",
                        model -> "No invariant was found.");
            }
        }
    }

    /** Leaves out each fact that follows from the others, the later ones first. */
    private static List<SmtTerm> independent(List<SmtTerm> facts, SmtTerm assumptions, Satisfiability solver) {
        List<SmtTerm> kept = new ArrayList<>(facts);
        for (int i = kept.size() - 1; i >= 0; i--) {
            SmtTerm fact = kept.remove(i);
            if (!solver.check(assumptions.and(fact.table().all(kept)).and(fact.not()))
                    .isImpossible()) {
                kept.add(i, fact);
            }
        }
        return kept;
    }

    private static String text(PlayEncoding play, List<SmtTerm> facts) {
        List<String> ranges = play.state.stream()
                .filter(cell -> !cell.equals(play.mover) && !cell.range().equals(TermRange.LONG))
                .map(cell -> {
                    SmtTerm low = play.table.number(cell.range().low());
                    SmtTerm high = play.table.number(cell.range().high());
                    return (low.is(Long.MIN_VALUE) ? "" : low + " <= ")
                            + cell
                            + (high.is(Long.MAX_VALUE) ? "" : " <= " + high);
                })
                .toList();
        List<String> all =
                Terms.joined(ranges, facts.stream().map(SmtTerm::toString).toList());
        String subject = play.space.start.rules.parts() == null ? "position" : "part";
        return all.isEmpty()
                ? "None is needed."
                : "Every " + subject + " has `" + String.join("`, `", all)
                        + "`. That holds at each start, and each move keeps it.";
    }
}

package whowins.prove.induction;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whowins.prove.encode.PlayEncoding;
import whowins.prove.smt.Assignment;
import whowins.prove.smt.ModelSampler;
import whowins.prove.smt.Satisfiability;
import whowins.prove.smt.SmtOp;
import whowins.prove.smt.SmtTerm;

/**
 * Proves termination by a lexicographic ranking function, fitted greedily to sample moves and refined by counterexamples. There are
 * finitely many positions, so it needs no lower bound.
 */
final class RankingSearch {
    private static final int ROUNDS = 16;
    private static final int SAMPLES = 40;
    private static final int DRAWS = 1_000;
    private static final int MOST_PAIRED = 6;

    private final Invariant invariant;
    private final PlayEncoding play;
    private final List<SmtTerm> measures;

    /** For each sample move, the sign of the change in each measure. */
    private final List<int[]> changes = new ArrayList<>();

    RankingSearch(Invariant invariant) {
        this.invariant = invariant;
        play = invariant.play();
        measures = measures(play);
    }

    /** Functions of a position that may fall in play, the likeliest first. */
    static List<SmtTerm> measures(PlayEncoding play) {
        List<SmtTerm> cells = play.state.subList(0, play.space.layout.cells().size());
        SmtTerm zero = play.table.number(0);
        SmtTerm greatest =
                cells.stream().reduce((a, b) -> a.apply(SmtOp.MAX, b)).orElse(zero);
        SmtTerm least = cells.stream().reduce((a, b) -> a.apply(SmtOp.MIN, b)).orElse(zero);
        List<SmtTerm> plain = new ArrayList<>(play.state);
        plain.addAll(List.of(play.table.sum(cells), greatest, least, greatest.minus(least)));
        List<SmtTerm> all = new ArrayList<>(plain);
        plain.forEach(measure -> all.add(measure.negated()));
        for (boolean rises : List.of(true, false)) {
            all.add(play.table.sum(IntStream.range(0, cells.size())
                    .mapToObj(i ->
                            play.table.number(rises ? i + 1 : cells.size() - i).apply(SmtOp.MULTIPLY, cells.get(i)))
                    .toList()));
        }
        all.add(play.table.sum(cells.stream()
                .map(cell -> cell.apply(SmtOp.MAX, cell.negated()))
                .toList()));
        List<SmtTerm> paired = cells.subList(0, Math.min(cells.size(), MOST_PAIRED));
        for (SmtTerm a : paired) {
            for (SmtTerm b : paired) {
                all.addAll(List.of(
                        a.plus(b), a.minus(b), a.plus(b).plus(b), a.minus(b).apply(SmtOp.MAX, b.minus(a))));
            }
        }
        return all.stream().filter(measure -> !measure.isConstant()).distinct().toList();
    }

    /** Throws {@link FailedStep} if none is found. */
    ProofStep prove(Satisfiability solver) {
        SmtTerm moves = invariant.holds().and(play.leads(play.moves, cells -> play.table.truth(true)));
        new ModelSampler(moves).near(Assignment.ORIGIN, SAMPLES, DRAWS).forEach(this::note);
        for (int round = 0; round < ROUNDS; round++) {
            List<SmtTerm> rank = fit();
            if (rank == null) {
                break;
            }
            Satisfiability.Finding finding = solver.check(invariant
                    .holds()
                    .and(play.leads(play.moves, cells -> falls(rank, cells).not())));
            if (finding.model() == null) {
                FailedStep.unless(finding, ProofStep.Kind.TERMINATION, "every move lowers " + text(rank), model -> "");
                return new ProofStep(
                        ProofStep.Kind.TERMINATION,
                        rank.isEmpty()
                                ? "No position has a move."
                                : "Every move lowers " + text(rank)
                                        + (play.space.start.rules.parts() == null
                                                ? ""
                                                : ", in each part that it leaves")
                                        + ". So play ends, and induction applies.",
                        List.of(finding));
            }
            note(finding.model());
        }
        throw new FailedStep(
                new ProofStep(
                        ProofStep.Kind.TERMINATION,
                        "Nothing was found that every move lowers, so play may be endless."),
                null);
    }

    private void note(Assignment before) {
        for (Assignment after : play.successors(before)) {
            changes.add(measures.stream()
                    .mapToInt(measure -> after.valueOf(measure).compareTo(before.valueOf(measure)))
                    .toArray());
        }
    }

    /** Each component rises in no move that is left, and falls in as many as any does. */
    private @Nullable List<SmtTerm> fit() {
        List<SmtTerm> rank = new ArrayList<>();
        List<int[]> left = new ArrayList<>(changes);
        while (!left.isEmpty()) {
            int best = -1;
            long most = 0;
            for (int i = 0; i < measures.size(); i++) {
                int index = i;
                long falls = left.stream().filter(change -> change[index] < 0).count();
                if (falls > most && left.stream().noneMatch(change -> change[index] > 0)) {
                    best = i;
                    most = falls;
                }
            }
            if (best < 0) {
                return null;
            }
            int chosen = best;
            rank.add(measures.get(chosen));
            left.removeIf(change -> change[chosen] < 0);
        }
        return rank;
    }

    private SmtTerm falls(List<SmtTerm> rank, List<SmtTerm> cells) {
        SmtTerm falls = play.table.truth(false);
        for (int i = rank.size() - 1; i >= 0; i--) {
            SmtTerm after = play.at(rank.get(i), cells);
            falls = after.below(rank.get(i)).or(after.equalTo(rank.get(i)).and(falls));
        }
        return falls;
    }

    private static String text(List<SmtTerm> rank) {
        return rank.size() == 1
                ? "`" + rank.get(0) + "`"
                : rank.stream()
                        .map(SmtTerm::toString)
                        .collect(Collectors.joining(", ", "`(", ")` in dictionary order"));
    }
}

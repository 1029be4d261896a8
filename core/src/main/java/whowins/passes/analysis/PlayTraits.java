package whowins.passes.analysis;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.lang.ir.Walk;

/**
 * What follows from the rules about play.
 *
 * @param state the variables that make up a position; under {@code parts}, those of one part
 * @param fixed the other constants, givens and vars that play reads: cases that agree on them can share a table
 * @param partisan whether a position's worth to the mover can depend on who that is
 * @param noGrundyBecause why the game has no Grundy values even if it is finite, or null
 */
public record PlayTraits(
        List<Variable> state,
        List<Variable> fixed,
        boolean partisan,
        @Nullable String noGrundyBecause) {
    public static PlayTraits of(Rules rules) {
        List<Expr> inMoves = new ArrayList<>();
        Set<Variable> assigned = new HashSet<>();
        boolean again = false;
        for (Rules.Move move : rules.moves()) {
            inMoves.addAll(Walk.expressions(move));
            Walk.targets(move.body()).forEach(target -> assigned.add(Walk.root(target)));
            again |= Walk.statements(move.body()).stream().anyMatch(Stmt.Again.class::isInstance);
        }
        List<Expr> conditions = rules.ends().stream().map(Rules.End::condition).toList();
        List<Expr> results = new ArrayList<>();
        rules.ends().forEach(end -> results.add(end.result().value()));
        results.add(rules.stuck().value());

        List<Expr> inPlay = new ArrayList<>(inMoves);
        inPlay.addAll(conditions);
        inPlay.addAll(results);
        Set<Variable> read = Uses.of(inPlay).globals();
        Rules.Parts parts = rules.parts();
        List<Variable> state = parts != null
                ? parts.pattern().variables()
                : rules.globals().stream().filter(assigned::contains).toList();
        List<Variable> fixed = rules.globals().stream()
                .filter(variable -> read.contains(variable) && !state.contains(variable))
                .toList();

        boolean movesDiffer = Uses.of(inMoves).mover();
        boolean endsDiffer = Uses.of(conditions).mover();
        boolean partisan = !rules.simultaneous()
                && (movesDiffer
                        || endsDiffer
                        || rules.forever() != Values.NOBODY
                        || !results.stream().allMatch(PlayTraits::isEvenHanded));
        return new PlayTraits(
                state, fixed, partisan, noGrundyBecause(rules, movesDiffer || again, endsDiffer, results));
    }

    private static @Nullable String noGrundyBecause(
            Rules rules, boolean movesDiffer, boolean endsDiffer, List<Expr> results) {
        if (rules.simultaneous()) {
            return "the players move at once";
        } else if (rules.scored()) {
            return "it is played for points";
        } else if (movesDiffer) {
            return "it is not impartial: its moves use me, other or again";
        } else if (endsDiffer) {
            return "it is not impartial: an end uses me or other in its condition";
        } else if (rules.parts() != null && !rules.ends().isEmpty()) {
            return "an end in one part stops all of them, so it is not in normal play";
        } else if (!results.stream().allMatch(result -> result instanceof Expr.Mover mover && mover.other())) {
            return "it is not in normal play, in which every result is `other wins`";
        }
        return null;
    }

    private static boolean isEvenHanded(Expr result) {
        long level = result.type() == Type.PLAYER ? Values.NOBODY : 0;
        return result instanceof Expr.Mover
                || (result instanceof Expr.Literal literal && literal.value().equals(level));
    }
}

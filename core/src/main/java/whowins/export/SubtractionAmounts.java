package whowins.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Facts;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.LinearSum;
import whowins.passes.terms.Substitution;
import whowins.passes.terms.Terms;
import whowins.passes.transitions.Transition;

/**
 * Proves that rules on one heap are a subtraction game whatever the givens are: each move takes an amount that does not depend on the
 * heap, and may be made just when the heap is at least that.
 */
final class SubtractionAmounts {
    private SubtractionAmounts() {}

    /** The most that a move can take from the heap; null where the proof fails. */
    static @Nullable Expr greatest(FlatMoves moves) {
        Variable heap = moves.system().state().get(0);
        Expr amounts = Terms.listOf(Type.INT, List.of(Terms.ZERO));
        for (Transition move : moves.system().transitions()) {
            Expr amount = amount(moves, move, heap);
            if (amount == null) {
                return null;
            }
            amounts = Terms.concat(amounts, Terms.collect(amount, move.head()));
        }
        return moves.system().ends().isEmpty()
                ? Substitution.fresh(Terms.library(Builtin.MAX, Type.INT, amounts))
                : null;
    }

    private static @Nullable Expr amount(FlatMoves moves, Transition move, Variable heap) {
        LinearSum after = LinearSum.of(move.after(heap));
        LinearSum change = after.without(heap);
        if (!move.opaque().isEmpty() || move.split() != null || change == null || after.coefficient(heap) != 1) {
            return null;
        }
        List<Clause> steady = new ArrayList<>();
        List<Expr> guards = new ArrayList<>();
        for (Clause clause : move.head()) {
            if (!FreeVariables.reads(clause.operand(), heap)) {
                steady.add(clause);
            } else if (clause instanceof Clause.If test) {
                guards.add(test.condition());
            } else if (!separate((Clause.For) clause, heap, steady, guards)) {
                return null;
            }
        }
        Expr amount = change.times(-1).toExpr();
        Expr fits = Terms.atMost(amount, heap.read());
        Facts facts = moves.within(steady);
        boolean isExact = guards.stream().allMatch(facts.with(fits)::proves)
                && guards.stream().anyMatch(guard -> facts.with(guard).proves(fits));
        return isExact ? amount : null;
    }

    /** Takes {@code low..min(a, b)} apart into a range that does not read the heap, and guards that do. */
    private static boolean separate(Clause.For loop, Variable heap, List<Clause> steady, List<Expr> guards) {
        Expr.Range range = Terms.asRange(loop.source());
        Expr bounds = range == null ? null : Terms.operandOf(range.high(), Builtin.MIN);
        List<Expr> highs = bounds == null ? null : Terms.writtenElements(bounds);
        if (range == null || highs == null || FreeVariables.reads(range.low(), heap)) {
            return false;
        }
        Expr counter = Terms.valueOf(loop.pattern());
        highs.stream()
                .filter(high -> FreeVariables.reads(high, heap))
                .forEach(high -> guards.add(Terms.atMost(counter, high)));
        Optional<Expr> rest =
                highs.stream().filter(high -> !FreeVariables.reads(high, heap)).reduce(Terms::least);
        rest.ifPresent(high -> steady.add(new Clause.For(loop.pattern(), Terms.range(range.low(), high))));
        return rest.isPresent();
    }
}

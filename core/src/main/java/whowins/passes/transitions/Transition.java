package whowins.passes.transitions;

import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.joined;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.TreeRewriter;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Facts;
import whowins.passes.terms.Safety;
import whowins.passes.terms.ScopedRewriter;

/**
 * A family of moves: one for each binding of the head. Every expression here reads the position before the move, and the
 * updates are simultaneous. A move whose statements do not flatten keeps them as {@code opaque}, and has no other effect.
 *
 * @param origin the line of the rules that it comes from
 * @param head the binders and the conjuncts of the guard, in order of evaluation
 * @param checks evaluated only to see whether the move fails
 * @param gain the mover's points
 * @param again whether the same player moves next
 * @param split in a sum, the parts that replace this one, in place of any update
 * @param range another way to value the same moves
 */
public record Transition(
        Rules.Move origin,
        List<Clause> head,
        List<Stmt> opaque,
        List<Expr> checks,
        Map<Variable, Expr> updates,
        Expr gain,
        boolean again,
        @Nullable Expr split,
        @Nullable RangeFold range) {

    /** The move as it is written, which fails in just the same places. */
    public static Transition of(Rules.Move move) {
        return new Transition(move, move.clauses(), move.body(), List.of(), Map.of(), ZERO, false, null, null);
    }

    public Transition withHead(List<Clause> clauses) {
        return new Transition(origin, clauses, opaque, checks, updates, gain, again, split, null);
    }

    /** With these checks after its own. */
    public Transition checking(List<Expr> more) {
        return withChecks(joined(checks, more));
    }

    public Transition withChecks(List<Expr> all) {
        return new Transition(origin, head, opaque, all, updates, gain, again, split, null);
    }

    public Transition withUpdates(Map<Variable, Expr> all) {
        return new Transition(origin, head, opaque, checks, all, gain, again, split, null);
    }

    public Transition updating(Variable variable, Expr value) {
        Map<Variable, Expr> all = new LinkedHashMap<>(updates);
        all.put(variable, value);
        return withUpdates(all);
    }

    /** The caller sees to the obligations of the update. */
    public Transition withoutUpdate(Variable variable) {
        Map<Variable, Expr> all = new LinkedHashMap<>(updates);
        all.remove(variable);
        return withUpdates(all);
    }

    public Transition withGain(Expr points) {
        return new Transition(origin, head, opaque, checks, updates, points, again, split, null);
    }

    /** In place of the updates. */
    public Transition splitting(Expr parts) {
        return new Transition(origin, head, opaque, checks, Map.of(), gain, again, parts, null);
    }

    /** Any later change to the transition takes it away again. */
    public Transition withRange(RangeFold fold) {
        return new Transition(origin, head, opaque, checks, updates, gain, again, split, fold);
    }

    /** The variable's value after the move. */
    public Expr after(Variable variable) {
        return updates.getOrDefault(variable, variable.read());
    }

    /** The updates, the gain and the split. */
    public List<Expr> effects() {
        List<Expr> all = new ArrayList<>(updates.values());
        all.add(gain);
        all.addAll(split == null ? List.of() : List.of(split));
        return all;
    }

    /** Those of the opaque statements, targets included. */
    public List<Expr> opaqueExpressions() {
        List<Expr> all = new ArrayList<>();
        Traversal.statements(opaque).forEach(stmt -> all.addAll(Traversal.expressions(stmt)));
        return all;
    }

    public List<Expr> expressions() {
        return joined(joined(Traversal.expressions(head), opaqueExpressions()), joined(checks, effects()));
    }

    /** With the head rewritten first, so that a rewriter may rename its binders. */
    public Transition rewritten(TreeRewriter rewriter) {
        List<Clause> clauses = rewriter.clauses(head);
        return with(clauses, rewriter.block(opaque), rewriter.all(checks), rewriter::rewrite);
    }

    /**
     * The same under the facts that hold before it. Statements are not simplified, so they stay as they are where comparing or
     * copying their expressions would go wrong: if they draw by chance, or a failure cancels.
     */
    public Transition rewritten(ScopedRewriter rewriter, Facts before) {
        List<Clause> clauses = rewriter.clauses(head, before);
        Facts inside = before.within(clauses);
        List<Expr> tests =
                checks.stream().map(check -> rewriter.rewrite(check, inside)).toList();
        boolean staysWritten = Traversal.firstChance(opaqueExpressions()) != null
                || opaqueExpressions().stream().anyMatch(Safety::cancelsFailure);
        return with(
                clauses,
                staysWritten ? opaque : rewriter.block(opaque),
                tests,
                effect -> rewriter.rewrite(effect, inside.after(tests)));
    }

    Transition with(List<Clause> clauses, List<Stmt> statements, List<Expr> tests, UnaryOperator<Expr> effect) {
        Map<Variable, Expr> changed = new LinkedHashMap<>();
        updates.forEach((variable, value) -> changed.put(variable, effect.apply(value)));
        return new Transition(
                origin,
                clauses,
                statements,
                tests,
                changed,
                effect.apply(gain),
                again,
                split == null ? null : effect.apply(split),
                null);
    }
}

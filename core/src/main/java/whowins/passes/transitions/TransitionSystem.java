package whowins.passes.transitions;

import static whowins.passes.terms.Terms.NOWHERE;
import static whowins.passes.terms.Terms.joined;
import static whowins.passes.terms.Terms.listOf;
import static whowins.passes.terms.Terms.not;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Rules;
import whowins.lang.ir.TreeRewriter;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Facts;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.ScopedRewriter;
import whowins.passes.terms.Terms;

/**
 * How a game is played: its state, its transitions and its terminal positions. Passes rewrite it, and back ends read it.
 *
 * @param frame the source of all that is no part of play, such as the variables and who wins endless play
 * @param state the variables of a position; in a sum, of one part
 * @param parts null unless a position is a disjunctive sum
 * @param ends tested in order before any transition
 * @param stuck the result where no transition applies
 * @param invariants conditions that hold in every position
 */
public record TransitionSystem(
        Rules frame,
        List<Variable> state,
        Rules.@Nullable Parts parts,
        List<Transition> transitions,
        List<Rules.End> ends,
        Expr stuck,
        boolean scored,
        List<Expr> invariants) {

    /** With every move's statements left opaque, so that it fails exactly where the rules do. */
    public static TransitionSystem asWritten(Rules rules, List<Variable> state) {
        List<Transition> transitions = new ArrayList<>();
        for (Rules.Move move : rules.moves()) {
            transitions.add(Transition.of(move));
        }
        return new TransitionSystem(
                rules,
                state,
                rules.parts(),
                transitions,
                rules.ends(),
                rules.stuck().value(),
                rules.scored(),
                List.of());
    }

    public TransitionSystem withTransitions(List<Transition> all) {
        return new TransitionSystem(frame, state, parts, all, ends, stuck, scored, invariants);
    }

    public TransitionSystem mapped(UnaryOperator<Transition> change) {
        return withTransitions(transitions.stream().map(change).toList());
    }

    public TransitionSystem withResults(List<Rules.End> all, Expr noMove, boolean areScores) {
        return new TransitionSystem(frame, state, parts, transitions, all, noMove, areScores, invariants);
    }

    public TransitionSystem withInvariant(Expr invariant) {
        return new TransitionSystem(
                frame, state, parts, transitions, ends, stuck, scored, joined(invariants, List.of(invariant)));
    }

    /** The invariants about the variables that leave the state go with them. */
    public TransitionSystem withState(List<Variable> variables, boolean isSum) {
        List<Variable> gone =
                state.stream().filter(each -> !variables.contains(each)).toList();
        List<Expr> kept = invariants.stream()
                .filter(each -> !FreeVariables.readsAny(each, gone))
                .toList();
        return new TransitionSystem(
                frame, variables, isSum ? partsOf(variables) : null, transitions, ends, stuck, scored, kept);
    }

    public TransitionSystem withFrame(Rules rules) {
        return new TransitionSystem(rules, state, parts, transitions, ends, stuck, scored, invariants);
    }

    private static Rules.Parts partsOf(List<Variable> variables) {
        List<Pattern> names = variables.stream().<Pattern>map(Pattern.Name::new).toList();
        Pattern pattern = names.size() == 1 ? names.get(0) : new Pattern.Tuple(names);
        return new Rules.Parts(pattern, listOf(Terms.valueOf(pattern).type(), List.of()), NOWHERE);
    }

    /** What holds where the end at this index is tested. */
    private Facts factsAtEnd(int index) {
        Facts facts = Facts.NONE;
        for (Expr invariant : invariants) {
            facts = facts.with(invariant);
        }
        for (Rules.End end : ends.subList(0, index)) {
            facts = facts.with(not(end.condition()));
        }
        return facts;
    }

    /** What holds where moves are generated. */
    public Facts factsInPlay() {
        return factsAtEnd(ends.size());
    }

    /** The conditions and results of the ends, and the result of being stuck. */
    public List<Expr> terminalExpressions() {
        List<Expr> all = new ArrayList<>();
        ends.forEach(end -> all.addAll(List.of(end.condition(), end.result().value())));
        all.add(stuck);
        return all;
    }

    public List<Expr> expressions() {
        List<Expr> all = terminalExpressions();
        transitions.forEach(transition -> all.addAll(transition.expressions()));
        return all;
    }

    public boolean reads(Variable variable) {
        return expressions().stream().anyMatch(expr -> FreeVariables.reads(expr, variable));
    }

    public TransitionSystem rewritten(TreeRewriter rewriter) {
        List<Rules.End> all = ends.stream()
                .map(end -> new Rules.End(
                        rewriter.rewrite(end.condition()),
                        new Rules.Result(rewriter.rewrite(end.result().value()))))
                .toList();
        return mapped(transition -> transition.rewritten(rewriter)).withResults(all, rewriter.rewrite(stuck), scored);
    }

    /** Replaces each outermost expression for which the function gives a replacement. */
    public TransitionSystem replacing(Function<Expr, @Nullable Expr> replacement) {
        return rewritten(new TreeRewriter() {
            @Override
            public Expr rewrite(Expr expr) {
                return Terms.replacing(expr, replacement);
            }
        });
    }

    /** Rewrites every expression under the facts that hold at it. */
    public TransitionSystem rewrittenInScope(ScopedRewriter rewriter) {
        TransitionSystem result = terminalsRewritten(rewriter);
        Facts facts = result.factsInPlay();
        return result.mapped(transition -> transition.rewritten(rewriter, facts));
    }

    TransitionSystem terminalsRewritten(ScopedRewriter rewriter) {
        List<Rules.End> all = new ArrayList<>();
        Facts facts = factsAtEnd(0);
        for (Rules.End end : ends) {
            Expr condition = rewriter.rewrite(end.condition(), facts);
            all.add(new Rules.End(
                    condition, new Rules.Result(rewriter.rewrite(end.result().value(), facts.with(condition)))));
            facts = facts.with(not(condition));
        }
        // A sum is stuck as a whole, perhaps with no part at all.
        return withResults(all, rewriter.rewrite(stuck, parts == null ? facts : Facts.NONE), scored);
    }

    /** The frame with this play in it, as statements. */
    public Rules rules() {
        List<Rules.Move> moves = new ArrayList<>();
        for (Transition transition : transitions) {
            moves.add(Schedule.of(transition));
        }
        return frame.withPlay(parts, moves, ends, new Rules.Result(stuck), scored);
    }
}

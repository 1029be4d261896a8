package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.INTS;
import static whowins.passes.terms.Terms.ONE;
import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.and;
import static whowins.passes.terms.Terms.argumentsOf;
import static whowins.passes.terms.Terms.arithmetic;
import static whowins.passes.terms.Terms.assume;
import static whowins.passes.terms.Terms.at;
import static whowins.passes.terms.Terms.atMost;
import static whowins.passes.terms.Terms.checked;
import static whowins.passes.terms.Terms.collect;
import static whowins.passes.terms.Terms.equal;
import static whowins.passes.terms.Terms.forAll;
import static whowins.passes.terms.Terms.indices;
import static whowins.passes.terms.Terms.isIndex;
import static whowins.passes.terms.Terms.least;
import static whowins.passes.terms.Terms.length;
import static whowins.passes.terms.Terms.listOf;
import static whowins.passes.terms.Terms.local;
import static whowins.passes.terms.Terms.loop;
import static whowins.passes.terms.Terms.minus;
import static whowins.passes.terms.Terms.not;
import static whowins.passes.terms.Terms.number;
import static whowins.passes.terms.Terms.operandOf;
import static whowins.passes.terms.Terms.plus;
import static whowins.passes.terms.Terms.range;
import static whowins.passes.terms.Terms.unchecked;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Comparison;
import whowins.passes.terms.Facts;
import whowins.passes.terms.LinearSum;
import whowins.passes.terms.Safety;
import whowins.passes.terms.Simplifier;
import whowins.passes.terms.TermKey;
import whowins.passes.transitions.NormalForm;
import whowins.passes.transitions.Transformation;
import whowins.passes.transitions.Transition;

/**
 * Finds that a list of counts is a disjunctive sum of the tokens that it counts: every move takes one token from a place that has
 * any, puts some on other places, and reads no other count. Equal parts cancel in pairs, so a place is one part or two, however
 * many tokens it has.
 */
final class IndependentTokens {
    private static final int MOST_ADDED = 4;

    private IndependentTokens() {}

    static boolean split(GameDraft draft) {
        Variable counts = draft.system.state().get(0);
        if (!counts.type().equals(INTS) || !draft.system.ends().isEmpty()) {
            return false;
        }
        Expr size = draft.table(length(counts.read()));
        Variable place = draft.variable("place of a token", Type.INT);
        List<Transition> transitions = new ArrayList<>();
        for (Transition transition : draft.system.transitions()) {
            Transition own = onToken(transition, counts, place);
            if (own == null) {
                return false;
            }
            transitions.add(own);
        }
        Variable index = local("place", Type.INT);
        Expr count = at(counts.read(), index.read());
        Clause places = loop(index, indices(counts.read()));
        draft.require(and(equal(length(counts.read()), size), forAll(atMost(ZERO, count), places)));
        // Without a token, nothing would meet the failures of a head.
        draft.require(not(forAll(equal(count, ZERO), places)));
        // A pair is kept, so that whatever can fail in its moves still does.
        Expr copies = range(ONE, least(count, minus(number(2), arithmetic(count, Expr.Operator.REMAINDER, number(2)))));
        draft.becomeSum(
                List.of(place),
                collect(index.read(), places, loop(local("copy", Type.INT), copies)),
                transitions,
                Transformation.INDEPENDENT_TOKENS);
        draft.fidelity = TransformedGame.Fidelity.GRUNDY_VALUE;
        draft.system = NormalForm.of(draft.system)
                .replacing(expr -> Traversal.children(expr).stream().noneMatch(child -> child.is(counts))
                        ? null
                        : operandOf(expr, Builtin.LEN) != null
                                ? size
                                : operandOf(expr, Builtin.INDICES) != null ? range(ZERO, plus(size, -1)) : null);
        return !transitions.isEmpty();
    }

    /** The transition as one of the token at {@code place}; null unless it takes just one token, after testing that there is one. */
    private static @Nullable Transition onToken(Transition transition, Variable counts, Variable place) {
        Facts facts = Facts.NONE.within(transition.head()).after(transition.checks());
        List<Expr> taken = new ArrayList<>();
        List<Expr> added = new ArrayList<>();
        for (Expr version = transition.after(counts); !version.is(counts); ) {
            List<Expr> with = argumentsOf(version, Primitive.WITH);
            if (with.isEmpty()) {
                return null;
            }
            version = with.get(0);
            Expr old = unchecked(new Simplifier().rewrite(at(version, with.get(1)), facts), new ArrayList<>());
            LinearSum change = LinearSum.of(with.get(2)).minus(LinearSum.of(old));
            if (!change.isConstant() || change.constant() < -1 || change.isZero() || change.constant() > MOST_ADDED) {
                return null;
            }
            (change.constant() < 0 ? taken : added)
                    .addAll(Collections.nCopies((int) Math.abs(change.constant()), with.get(1)));
        }
        if (taken.size() != 1) {
            return null;
        }
        Expr count = at(counts.read(), taken.get(0));
        List<Clause> head = new ArrayList<>(transition.head());
        for (int i = 0; i < head.size(); i++) {
            if (head.get(i) instanceof Clause.If test && saysPositive(test.condition(), count)) {
                head.set(i, new Clause.If(checked(Safety.obligations(count), equal(taken.get(0), place.read()))));
                Transition moved = transition
                        .withHead(head)
                        .checking(added.stream()
                                .map(each -> assume(isIndex(each, length(counts.read()))))
                                .toList());
                return added.size() == 1
                        ? moved.withUpdates(Map.of(place, added.get(0)))
                        : moved.splitting(listOf(Type.INT, added));
            }
        }
        return null;
    }

    /** No count is ever negative, so one that is not 0 is positive too. */
    private static boolean saysPositive(Expr condition, Expr count) {
        Comparison test = Comparison.ofScalars(condition);
        return TermKey.same(condition, not(equal(count, ZERO)))
                || (test != null
                        && test.inequalities().size() == 1
                        && TermKey.same(test.inequalities().get(0).toExpr(), plus(count, -1)));
    }
}

package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.ONE;
import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.argumentsOf;
import static whowins.passes.terms.Terms.assume;
import static whowins.passes.terms.Terms.at;
import static whowins.passes.terms.Terms.atMost;
import static whowins.passes.terms.Terms.checked;
import static whowins.passes.terms.Terms.choose;
import static whowins.passes.terms.Terms.compare;
import static whowins.passes.terms.Terms.equal;
import static whowins.passes.terms.Terms.indicator;
import static whowins.passes.terms.Terms.least;
import static whowins.passes.terms.Terms.length;
import static whowins.passes.terms.Terms.less;
import static whowins.passes.terms.Terms.library;
import static whowins.passes.terms.Terms.minus;
import static whowins.passes.terms.Terms.not;
import static whowins.passes.terms.Terms.number;
import static whowins.passes.terms.Terms.or;
import static whowins.passes.terms.Terms.plus;
import static whowins.passes.terms.Terms.scalar;
import static whowins.passes.terms.Terms.slice;
import static whowins.passes.terms.Terms.writtenElements;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Relation;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Comparison;
import whowins.passes.transitions.Transformation;
import whowins.passes.transitions.Transition;

/**
 * Two words that grow at the same end, a letter at a time, and are only compared with each other or counted, become the state of that
 * comparison: the order of the letters that are paired so far, and the letter that waits for its partner. It assumes that neither
 * gets two letters ahead, and that words which grow at the front are equally long when they are put in order.
 */
record ComparedWords(Variable left, Variable right, boolean appends) {
    static boolean separate(GameDraft draft, Variable left) {
        if (!(left.type() instanceof Type.ListOf) || !left.type().isFlat()) {
            return false;
        }
        for (Variable right : draft.system.state()) {
            for (boolean appends :
                    right != left && right.type().equals(left.type()) ? List.of(true, false) : List.<Boolean>of()) {
                ComparedWords words = new ComparedWords(left, right, appends);
                if (draft.system.transitions().stream().allMatch(words::addsOneLetter)
                        && draft.isTransparent(left)
                        && draft.isTransparent(right)) {
                    if (!MaintainedFolds.introduce(draft, left, true)
                            || !MaintainedFolds.introduce(draft, right, true)) {
                        return false;
                    }
                    words.replace(draft);
                    return true;
                }
            }
        }
        return false;
    }

    private boolean addsOneLetter(Transition transition) {
        List<Variable> changed =
                Stream.of(left, right).filter(transition.updates()::containsKey).toList();
        return changed.isEmpty() || (changed.size() == 1 && letter(transition, changed.get(0)) != null);
    }

    private @Nullable Expr letter(Transition transition, Variable word) {
        List<Expr> halves = argumentsOf(transition.after(word), Builtin.CONCAT);
        List<Expr> added = halves.isEmpty() || !halves.get(appends ? 0 : 1).is(word)
                ? null
                : writtenElements(halves.get(appends ? 1 : 0));
        return added == null || added.size() != 1 ? null : added.get(0);
    }

    private void replace(GameDraft draft) {
        Expr none = scalar(0, left.type().at(0));
        Expr ahead = minus(length(left.read()), length(right.read()));
        draft.require(atMost(library(Builtin.ABS, Type.INT, ahead), ONE));
        Variable lead = draft.addState("lead", ahead);
        Variable order = draft.addState("order", order(paired(left), paired(right)));
        Expr isLevel = equal(lead.read(), ZERO);
        Variable waiting = draft.addState(
                "waiting", choose(isLevel, none, choose(less(ZERO, lead.read()), newest(left), newest(right))));
        draft.system = draft.system.mapped(transition -> {
            boolean isLeft = transition.updates().containsKey(left);
            Expr letter = letter(transition, isLeft ? left : right);
            if (letter == null) {
                return transition;
            }
            Expr pair = isLeft ? order(letter, waiting.read()) : order(waiting.read(), letter);
            Expr keepsOrder = or(isLevel, appends ? not(equal(order.read(), ZERO)) : equal(letter, waiting.read()));
            return transition
                    .checking(List.of(letter, assume(not(equal(lead.read(), number(isLeft ? 1 : -1))))))
                    .updating(lead, plus(lead.read(), isLeft ? 1 : -1))
                    .updating(order, choose(keepsOrder, order.read(), pair))
                    .updating(waiting, choose(isLevel, letter, none));
        });
        draft.removeState(left);
        draft.removeState(right);
        Expr byLength = choose(equal(order.read(), ZERO), lead.read(), order.read());
        Expr ifLevel = checked(List.of(assume(isLevel)), order.read());
        draft.system = draft.system.replacing(expr -> {
            Comparison test = Comparison.of(expr);
            if (test == null) {
                return null;
            }
            Relation relation = test.relation();
            Expr verdict = appends || relation == Relation.EQUAL || relation == Relation.NOT_EQUAL ? byLength : ifLevel;
            if (test.left().is(left) && test.right().is(right)) {
                return compare(verdict, relation, ZERO);
            }
            return test.left().is(right) && test.right().is(left) ? compare(ZERO, relation, verdict) : null;
        });
        draft.note(Transformation.COMPARED_WORDS);
    }

    /** The oldest letters, as many as the shorter word has. */
    private Expr paired(Variable word) {
        Expr count = least(length(left.read()), length(right.read()));
        Expr from = appends ? ZERO : minus(length(word.read()), count);
        return slice(word.read(), from, plus(plus(from, count), -1));
    }

    private Expr newest(Variable word) {
        return at(word.read(), appends ? plus(length(word.read()), -1) : ZERO);
    }

    private static Expr order(Expr a, Expr b) {
        return choose(less(a, b), number(-1), indicator(less(b, a)));
    }
}

package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.FALSE;
import static whowins.passes.terms.Terms.arithmetic;
import static whowins.passes.terms.Terms.asInt;
import static whowins.passes.terms.Terms.assume;
import static whowins.passes.terms.Terms.checked;
import static whowins.passes.terms.Terms.concat;
import static whowins.passes.terms.Terms.indicator;
import static whowins.passes.terms.Terms.library;
import static whowins.passes.terms.Terms.listOf;
import static whowins.passes.terms.Terms.number;
import static whowins.passes.terms.Terms.plus;
import static whowins.passes.terms.Terms.writtenElements;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Terms;
import whowins.passes.transitions.Transformation;
import whowins.passes.transitions.Transition;

/**
 * Takes out of the position a word or a list that moves only append to, and with which every score starts. A common prefix does not
 * change the order of two words, so the value is the word so far and then the best of what is still to come. A move that appends
 * the element {@code e} gains {@code 2e + 1}; no game with such scores has any other gain.
 */
final class AppendedScores {
    private AppendedScores() {}

    static boolean separate(GameDraft draft, Variable word) {
        if (!draft.writtenKind.hasOrdinalScores()
                || !word.type().equals(draft.writtenKind.valueType())
                || !(word.type() instanceof Type.ListOf)
                || !word.type().isFlat()
                || word.type().at(0) == Type.EXTENDED
                || draft.isSum()
                || draft.reading != null
                || !ListSummaries.onlyGrows(draft, word)
                || !ListSummaries.maintain(draft, word)) {
            return false;
        }
        List<Transition> transitions = new ArrayList<>();
        for (Transition transition : draft.system.transitions()) {
            Expr suffix = suffix(transition.after(word), word);
            List<Expr> added = suffix == null ? null : writtenElements(suffix);
            if (added == null || added.size() > 1) {
                return false;
            }
            transitions.add(
                    added.isEmpty()
                            ? transition
                            : transition.withGain(
                                    plus(arithmetic(number(2), Expr.Operator.MULTIPLY, code(added.get(0))), 1)));
        }
        List<Rules.End> ends = new ArrayList<>();
        for (Rules.End end : draft.system.ends()) {
            Expr suffix = suffix(end.result().value(), word);
            if (suffix == null) {
                return false;
            }
            ends.add(new Rules.End(end.condition(), new Rules.Result(suffix)));
        }
        Expr stuck = suffix(draft.system.stuck(), word);
        if (stuck == null && (ends.isEmpty() || draft.shape.isCautious())) {
            return false;
        }
        Expr neverStuck = checked(List.of(assume(FALSE)), listOf(word.type().at(0), List.of()));
        draft.system =
                draft.system.withTransitions(transitions).withResults(ends, stuck == null ? neverStuck : stuck, true);
        draft.removeState(word);
        draft.reading = concat(word.read(), draft.margin.read());
        draft.note(Transformation.APPENDED_SCORES);
        return true;
    }

    /** What follows the word in a value that starts with it; or null. */
    private static @Nullable Expr suffix(Expr value, Variable word) {
        List<Expr> added = Idioms.appended(value, word);
        return added == null
                ? null
                : added.stream().reduce(Terms::concat).orElse(listOf(word.type().at(0), List.of()));
    }

    /** The number that stands for a scalar. */
    private static Expr code(Expr scalar) {
        return scalar.type() == Type.LETTER
                ? library(Builtin.ORD, Type.INT, scalar)
                : scalar.type() == Type.BOOL ? indicator(scalar) : asInt(scalar);
    }
}

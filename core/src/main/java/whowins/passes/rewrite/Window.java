package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.TRUE;
import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.and;
import static whowins.passes.terms.Terms.assume;
import static whowins.passes.terms.Terms.at;
import static whowins.passes.terms.Terms.atMost;
import static whowins.passes.terms.Terms.checked;
import static whowins.passes.terms.Terms.choose;
import static whowins.passes.terms.Terms.concat;
import static whowins.passes.terms.Terms.equal;
import static whowins.passes.terms.Terms.greatest;
import static whowins.passes.terms.Terms.isIndex;
import static whowins.passes.terms.Terms.joined;
import static whowins.passes.terms.Terms.least;
import static whowins.passes.terms.Terms.less;
import static whowins.passes.terms.Terms.library;
import static whowins.passes.terms.Terms.listOf;
import static whowins.passes.terms.Terms.minus;
import static whowins.passes.terms.Terms.plus;
import static whowins.passes.terms.Terms.scalar;
import static whowins.passes.terms.Terms.slice;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Type;
import whowins.passes.terms.Facts;
import whowins.passes.terms.Safety;
import whowins.passes.terms.TermKey;

/**
 * A list, as the elements of the base from {@code low} and before {@code high}. It stands for that list only if the checks pass.
 *
 * @param front in place of the first of them
 */
record Window(Expr base, Expr low, Expr high, @Nullable Expr front, List<Expr> checks) {
    Expr size() {
        return minus(high, low);
    }

    /** What must be evaluated by a read that may not need the front. */
    List<Expr> obligations() {
        return front == null ? checks : joined(checks, Safety.obligations(front));
    }

    Expr element(Expr index) {
        Expr inBase = at(base, plus(low, index));
        return checked(
                List.of(assume(isIndex(index, size()))),
                front == null ? inBase : choose(equal(index, ZERO), front, inBase));
    }

    Expr firstOrZero() {
        return front != null
                ? front
                : choose(
                        less(ZERO, size()), at(base, low), scalar(0, base.type().at(0)));
    }

    Expr elements() {
        Expr plain = slice(base, low, plus(high, -1));
        return front == null
                ? plain
                : choose(less(ZERO, size()), concat(listOf(front.type(), List.of(front)), rest()), plain);
    }

    /** In terms of a slice of the base, which a table can sum. */
    Expr sum() {
        return front == null
                ? library(Builtin.SUM, Type.INT, elements())
                : choose(less(ZERO, size()), plus(front, library(Builtin.SUM, Type.INT, rest())), ZERO);
    }

    private Expr rest() {
        return slice(base, plus(low, 1), plus(high, -1));
    }

    Window checking(Expr check) {
        return new Window(base, low, high, front, joined(checks, List.of(check)));
    }

    /** With its first element assigned. */
    Window withFront(Expr value) {
        return new Window(base, low, high, value, obligations()).checking(assume(less(ZERO, size())));
    }

    /** An empty slice that lies outside the list is legal in the rules, and fails here unless one of its ends is the list's own. */
    Window cut(Expr from, Expr before, Facts facts) {
        boolean toEnd = TermKey.same(before, size());
        Expr first = toEnd ? least(from, before) : from;
        Expr end = toEnd ? before : greatest(from, before);
        Expr kept = front == null || facts.proves(less(ZERO, from))
                ? null
                : choose(
                        equal(first, ZERO),
                        front,
                        choose(less(first, end), at(base, plus(low, first)), scalar(0, front.type())));
        return new Window(base, plus(low, first), plus(low, end), kept, obligations())
                .checking(assume(and(atMost(ZERO, first), atMost(end, size()))));
    }

    /** With one more element before it; null unless the base is known to have room for that. */
    @Nullable
    Window prepending(Expr value, Facts facts) {
        return front == null && facts.proves(less(ZERO, low))
                ? new Window(base, plus(low, -1), high, value, checks)
                : null;
    }

    /** This one where the condition holds, and otherwise the other; null if either has a front. */
    @Nullable
    Window orElse(Expr condition, Window other) {
        Expr check = choose(condition, checked(checks, TRUE), checked(other.checks, TRUE));
        return front != null || other.front != null
                ? null
                : new Window(
                        base,
                        choose(condition, low, other.low),
                        choose(condition, high, other.high),
                        null,
                        List.of(check));
    }
}

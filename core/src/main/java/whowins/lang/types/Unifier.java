package whowins.lang.types;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.Span;
import whowins.lang.syntax.MistakeLog;
import whowins.lang.types.TypeTerm.Form;

/**
 * First-order unification with an occurs check. An overloaded operator is a deferred constraint, which is tried again
 * when the hole that it waits for is filled.
 */
final class Unifier {
    private static final int DEEPEST_TYPE = 32;
    private static final int LARGEST_TYPE = 1000;

    private final List<OverloadedOperator> postponed = new ArrayList<>();
    private final Map<TypeTerm, List<OverloadedOperator>> waiting = new HashMap<>();
    private final Deque<OverloadedOperator> woken = new ArrayDeque<>();
    private final MistakeLog log;
    private boolean waking;

    Unifier(MistakeLog log) {
        this.log = log;
    }

    /** Requires the value at a place to have a type. */
    void expect(TypeTerm found, TypeTerm wanted, Span at) {
        if (!unify(found, wanted, at)) {
            throw mismatch(found, wanted, at, "");
        }
    }

    /** Requires a list or a bag, and gives the type of its elements. */
    TypeTerm element(TypeTerm found, Span at) {
        if (!found.is(Form.SEQUENCE)) {
            expect(found, TypeTerm.listOrBag(TypeTerm.hole()), at);
        }
        return found.element();
    }

    /** {@code why} follows the wanted type, as in " to match the other side". */
    static Mistake mismatch(TypeTerm found, TypeTerm wanted, Span at, String why) {
        return Mistake.inRules(
                at,
                "expected " + wanted.described() + why + ", but this is " + found.described() + advice(found, wanted));
    }

    private static String advice(TypeTerm found, TypeTerm wanted) {
        if (found.is(Form.INT) && wanted.is(Form.BOOL)) {
            return ". Compare it, as in x != 0";
        } else if (found.is(Form.BOOL) && wanted.is(Form.INT)) {
            return ". To count a bool, write (1 if c else 0); to combine bools, use 'and', 'or' or !=";
        } else if (found.is(Form.LETTER) && wanted.is(Form.INT)) {
            return ". To count with letters, write ord(c) - ord('a'), and letter(n) for the way back; for the number that a digit stands for, write digit(c)";
        } else if (found.is(Form.FRACTION) && wanted.is(Form.INT)) {
            return ". A fraction takes only + - * / and comparisons, and is no result of a function that recurses; to print one, there are decimal(x, places) and residue(x, p)";
        } else if (found.is(Form.GAME) && (wanted.is(Form.INT) || wanted.is(Form.FRACTION))) {
            return ". A game value need not be a number; its mean is one";
        } else if (isAdjacency(found, Form.TUPLE) && isAdjacency(wanted, Form.INT)) {
            return ". Leave out the edges' third values, as in neighbours(n, [(a, b) for (a, b, c) in edges])";
        } else if (found.is(Form.SEQUENCE) && wanted.is(Form.BOOL)) {
            return ". To test that it is not empty, write len(xs) > 0";
        } else if (found.isList() && wanted.isBag()) {
            return ". Make it a bag with bag(...)";
        } else if (found.isBag() && wanted.isList()) {
            return ". Make it a list with sorted(...)";
        } else if (found.isList() && found.element().is(Form.LETTER) && wanted.is(Form.LETTER)) {
            return ". A letter takes single quotes, as in 'a'";
        } else if (found.isList() && wanted.is(Form.PLAYER)) {
            return ". The players are first, second, nobody, me and other";
        } else if (wanted.is(Form.SEQUENCE) && !found.is(Form.SEQUENCE)) {
            return found.is(Form.INT) && wanted.element().is(Form.HOLE)
                    ? ". A range is written 1..n, and a list of one element [x]"
                    : fits(found, wanted.element(), true) ? ". A list of one element is written [x]" : "";
        }
        return "";
    }

    private static boolean isAdjacency(TypeTerm term, Form entry) {
        return term.is(Form.SEQUENCE)
                && term.element().is(Form.SEQUENCE)
                && term.element().element().is(entry);
    }

    /** Unifies the terms; or returns false, and leaves them unchanged, if their shapes clash. */
    boolean unify(TypeTerm a, TypeTerm b, Span at) {
        if (a.actual() == b.actual()) {
            return true;
        }
        measure(a, at);
        measure(b, at);
        if (!fits(a, b, true)) {
            return false;
        }
        if (!merge(a, b, at)) {
            throw Mistake.inRules(
                    at, "no type fits here: this is used both as " + a.described() + " and as " + b.described());
        }
        wake();
        return true;
    }

    /** Whether two terms agree: with holes standing for anything, or else only for themselves. */
    static boolean fits(TypeTerm a, TypeTerm b, boolean holesAreWild) {
        if (a.is(Form.HOLE) || b.is(Form.HOLE)) {
            return holesAreWild || a.actual() == b.actual();
        } else if (a.is(Form.ERROR) || b.is(Form.ERROR)) {
            return true;
        }
        boolean fits = a.form() == b.form() && a.parts().size() == b.parts().size();
        for (int i = 0; fits && i < a.parts().size(); i++) {
            fits = fits(a.parts().get(i), b.parts().get(i), holesAreWild);
        }
        return fits;
    }

    private boolean merge(TypeTerm a, TypeTerm b, Span at) {
        if (a.actual() == b.actual()) {
            return true;
        } else if (a.is(Form.HOLE) || b.is(Form.HOLE)) {
            fill((a.is(Form.HOLE) ? a : b).actual(), (a.is(Form.HOLE) ? b : a).actual(), at);
            return true;
        } else if (a.is(Form.ERROR) || b.is(Form.ERROR)) {
            // What would have decided the other's holes is lost.
            for (TypeTerm part : (a.is(Form.ERROR) ? b : a).parts()) {
                merge(part, TypeTerm.ERROR, at);
            }
            return true;
        }
        boolean merged = a.form() == b.form() && a.parts().size() == b.parts().size();
        for (int i = 0; merged && i < a.parts().size(); i++) {
            merged = merge(a.parts().get(i), b.parts().get(i), at);
            // One filled hole can grow the parts still to come.
            measure(a, at);
            measure(b, at);
        }
        return merged;
    }

    private void fill(TypeTerm hole, TypeTerm term, Span at) {
        size(term, hole, 0, at);
        hole.fill(term);
        List<OverloadedOperator> waiters = waiting.remove(hole);
        if (waiters != null) {
            woken.addAll(waiters);
        }
    }

    /** Refuses a type past the limits, which keep every walk over a term short. */
    static void measure(TypeTerm term, Span at) {
        size(term, null, 0, at);
    }

    private static int size(TypeTerm term, @Nullable TypeTerm banned, int depth, Span at) {
        if (term.actual() == banned) {
            throw Mistake.inRules(at, "no type fits here: this value would have to hold values of its own type");
        }
        int size = 1;
        for (TypeTerm part : term.parts()) {
            if (depth >= DEEPEST_TYPE) {
                throw tooLarge("is nested more than " + DEEPEST_TYPE + " deep", at);
            }
            size += size(part, banned, depth + 1, at);
            if (size > LARGEST_TYPE) {
                throw tooLarge("has more than " + LARGEST_TYPE + " parts", at);
            }
        }
        return size;
    }

    private static Mistake tooLarge(String how, Span at) {
        return Mistake.inRules(
                at,
                "the type of this " + how
                        + ", which is the limit. Does a function call itself with an ever larger type?");
    }

    /** Decides an overloaded operator now, or as soon as the type that decides it is known. */
    void decide(OverloadedOperator overload) {
        if (!attempt(overload)) {
            postponed.add(overload);
        }
    }

    private boolean attempt(OverloadedOperator overload) {
        TypeTerm hole = overload.attempt(this);
        if (hole == null) {
            return true;
        }
        List<OverloadedOperator> waiters = waiting.get(hole);
        if (waiters == null) {
            waiters = new ArrayList<>();
            waiting.put(hole, waiters);
        }
        waiters.add(overload);
        return false;
    }

    private void wake() {
        if (!waking) {
            waking = true;
            while (!woken.isEmpty()) {
                OverloadedOperator overload = woken.remove();
                try {
                    attempt(overload);
                } catch (Mistake mistake) {
                    log.report(mistake);
                    overload.abandon(this);
                }
            }
            waking = false;
        }
    }

    /** Defaults the operators that no use has decided, in written order. After a mistake, the deciding use may be missing. */
    void finish() {
        for (OverloadedOperator overload : postponed) {
            try {
                if (log.isEmpty()) {
                    overload.settle(this);
                }
            } catch (Mistake mistake) {
                log.report(mistake);
            }
            overload.abandon(this);
        }
    }

    /** Whether one of the terms holds the error type. If so, the holes of all become errors too. */
    boolean spreadsError(List<TypeTerm> terms, Span at) {
        if (log.isEmpty()) {
            return false;
        }
        terms.forEach(term -> measure(term, at));
        boolean spreads = terms.stream().anyMatch(TypeTerm::hasError);
        if (spreads) {
            terms.forEach(term -> unify(term, TypeTerm.ERROR, at));
        }
        return spreads;
    }
}

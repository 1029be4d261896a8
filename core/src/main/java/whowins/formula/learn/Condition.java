package whowins.formula.learn;

import java.util.Collection;
import whowins.formula.learn.Phrase.Level;

/** A yes-or-no question, with the words for its opposite. */
record Condition(Phrase yes, Phrase no, int cost) {
    static Condition comparing(Phrase left, String relation, String opposite, Phrase right, int cost) {
        return new Condition(comparison(left, relation, right), comparison(left, opposite, right), cost);
    }

    static Condition equal(Phrase left, Phrase right, int cost) {
        return comparing(left, "==", "!=", right, cost);
    }

    static Condition among(Phrase value, Collection<Long> members, int cost) {
        return members.size() == 1
                ? equal(value, Phrase.number(members.iterator().next()), cost)
                : comparing(value, "in", "not in", Phrase.numbers(members), cost);
    }

    /** Of a phrase that is a bool and an atom. */
    static Condition that(Phrase holds, int cost) {
        return new Condition(holds, Phrase.of(Level.COMPARISON, "not @0", holds), cost);
    }

    Condition negated() {
        return new Condition(no, yes, cost);
    }

    private static Phrase comparison(Phrase left, String relation, Phrase right) {
        String first = left.level() == Level.BITS ? "!0 " : "$0 ";
        return Phrase.of(
                Level.COMPARISON, first + relation + (right.level() == Level.BITS ? " !1" : " $1"), left, right);
    }
}

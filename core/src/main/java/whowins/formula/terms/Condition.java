package whowins.formula.terms;

import java.util.Collection;
import whowins.formula.terms.Phrase.Level;

/** A yes-or-no question, with the words for its opposite. */
public record Condition(Phrase yes, Phrase no, int cost) {
    public static Condition equal(Phrase left, Phrase right, int cost) {
        return comparing(left, "==", "!=", right, cost);
    }

    public static Condition greater(Phrase left, Phrase right, int cost) {
        return comparing(left, ">", "<=", right, cost);
    }

    public static Condition less(Phrase left, Phrase right, int cost) {
        return comparing(left, "<", ">=", right, cost);
    }

    public static Condition odd(Phrase value, int cost) {
        Phrase parity = Phrase.of(Level.PRODUCT, "#0 % 2", value);
        return new Condition(
                comparison(parity, "==", Phrase.number(1)), comparison(parity, "==", Phrase.number(0)), cost);
    }

    public static Condition among(Phrase value, Collection<Long> members, int cost) {
        return members.size() == 1
                ? equal(value, Phrase.number(members.iterator().next()), cost)
                : comparing(value, "in", "not in", Phrase.numbers(members), cost);
    }

    /** Of a phrase that is a bool. */
    public static Condition that(Phrase holds, int cost) {
        return new Condition(holds, Phrase.of(Level.AND, "not !0", holds), cost);
    }

    public Condition negated() {
        return new Condition(no, yes, cost);
    }

    private static Condition comparing(Phrase left, String relation, String opposite, Phrase right, int cost) {
        return new Condition(comparison(left, relation, right), comparison(left, opposite, right), cost);
    }

    private static Phrase comparison(Phrase left, String relation, Phrase right) {
        String first = left.level() == Level.BITS ? "!0 " : "$0 ";
        return Phrase.of(
                Level.COMPARISON, first + relation + (right.level() == Level.BITS ? " !1" : " $1"), left, right);
    }
}

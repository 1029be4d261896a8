package whowins.formula.learn;

import java.util.ArrayList;
import java.util.List;
import whowins.compile.runtime.NumberTheory;
import whowins.formula.terms.IntTerm;
import whowins.formula.terms.Phrase;
import whowins.formula.terms.Phrase.Level;

/** A sum of terms with int coefficients, and a constant. */
record LinearCombination(List<IntTerm> terms, List<Long> coefficients, long constant) {
    /** Leaves out the terms whose coefficient is 0. The constant is the first coefficient. */
    static LinearCombination of(List<IntTerm> basis, long[] coefficients) {
        List<IntTerm> terms = new ArrayList<>();
        List<Long> factors = new ArrayList<>();
        for (int i = 0; i < basis.size(); i++) {
            if (coefficients[i + 1] != 0) {
                terms.add(basis.get(i));
                factors.add(coefficients[i + 1]);
            }
        }
        return new LinearCombination(terms, factors, coefficients[0]);
    }

    /** What a number adds to the cost of a formula. */
    static int costOf(long number) {
        return (int) (NumberTheory.bitlength(Math.abs(number)) + 2) / 3;
    }

    static Phrase times(long factor, Phrase term) {
        return factor == 1 ? term : Phrase.of(Level.PRODUCT, factor + " * $0", term);
    }

    /** The sum of the phrases, those with a positive coefficient first. */
    static Phrase sum(List<Phrase> terms, List<Long> coefficients, long constant) {
        Phrase sum = null;
        for (int i = 0; i < terms.size(); i++) {
            if (coefficients.get(i) > 0) {
                Phrase next = times(coefficients.get(i), terms.get(i));
                sum = sum == null ? next : Phrase.of(Level.SUM, "#0 + #1", sum, next);
            }
        }
        long left = sum == null ? 0 : constant;
        sum = sum != null || constant == 0 ? sum : Phrase.number(constant);
        for (int i = 0; i < terms.size(); i++) {
            if (coefficients.get(i) < 0) {
                Phrase next = times(-coefficients.get(i), terms.get(i));
                sum = sum == null ? Phrase.of(Level.SUM, "-!0", next) : Phrase.of(Level.SUM, "#0 - $1", sum, next);
            }
        }
        Phrase whole = sum != null ? sum : Phrase.number(0);
        return left == 0 ? whole : Phrase.of(Level.SUM, (left > 0 ? "#0 + " : "#0 - ") + Math.abs(left), whole);
    }

    long at(int row) {
        long sum = constant;
        for (int i = 0; i < terms.size(); i++) {
            sum += coefficients.get(i) * terms.get(i).values()[row];
        }
        return sum;
    }

    /** The sum over a denominator, rounded down. */
    IntTerm over(long denominator, int rows) {
        int cost = terms.size() - 1 + costOf(constant) + costOf(denominator - 1);
        for (int i = 0; i < terms.size(); i++) {
            cost += terms.get(i).cost() + costOf(Math.abs(coefficients.get(i)) - 1);
        }
        Phrase sum = sum(terms.stream().map(IntTerm::phrase).toList(), coefficients, constant);
        return new IntTerm(
                denominator == 1 ? sum : Phrase.of(Level.PRODUCT, "#0 / " + denominator, sum),
                Math.max(1, cost),
                IntTerm.tabulate(rows, row -> Math.floorDiv(at(row), denominator)));
    }
}

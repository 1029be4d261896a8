package whowins.formula.policy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Type;
import whowins.passes.terms.Terms;

/**
 * How one player ranks the moves of one line: by the rank of the line, and then by a sum of its terms.
 *
 * @param signs for each of the line's {@link MoveTerms}, -1, 0 or 1
 */
record MoveKey(int rank, List<Integer> signs) {
    /** No term, then one, then two. */
    static List<MoveKey> candidates(int terms) {
        List<MoveKey> keys = new ArrayList<>(List.of(new MoveKey(0, Collections.nCopies(terms, 0))));
        for (int count = 0; count < 2; count++) {
            int nonZero = count;
            for (MoveKey key : List.copyOf(keys)) {
                for (int term = terms - 1;
                        term >= 0 && key.signs.get(term) == 0 && terms - Collections.frequency(key.signs, 0) == nonZero;
                        term--) {
                    keys.add(key.with(term, 1));
                    keys.add(key.with(term, -1));
                }
            }
        }
        keys.sort(Comparator.comparingInt((MoveKey key) -> -Collections.frequency(key.signs, 0))
                .thenComparingInt(key -> IntStream.range(0, terms)
                        .map(i -> i * Math.abs(key.signs.get(i)))
                        .sum()));
        return keys;
    }

    private MoveKey with(int term, int sign) {
        List<Integer> changed = new ArrayList<>(signs);
        changed.set(term, sign);
        return new MoveKey(rank, changed);
    }

    long of(long[] terms) {
        long sum = 0;
        for (int i = 0; i < terms.length; i++) {
            sum += signs.get(i) * terms[i];
        }
        return sum;
    }

    Expr of(List<Expr> terms) {
        Expr sum = Terms.ZERO;
        for (int sign : new int[] {1, -1}) {
            for (int i = 0; i < terms.size(); i++) {
                Expr term = terms.get(i).type() == Type.INT
                        ? terms.get(i)
                        : Terms.library(Builtin.ORD, Type.INT, terms.get(i));
                if (signs.get(i) == sign) {
                    sum = sign < 0 ? Terms.minus(sum, term) : Terms.isLiteral(sum, 0) ? term : Terms.plus(sum, term);
                }
            }
        }
        return sum;
    }
}

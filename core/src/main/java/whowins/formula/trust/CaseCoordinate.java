package whowins.formula.trust;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import whowins.formula.FormulaContext;
import whowins.lang.ir.Case;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/**
 * One int or letter of a case.
 *
 * @param place picks an element at each depth, by its remainders
 */
record CaseCoordinate(Variable given, int place) {
    private static final int MOST_OF_A_GIVEN = 12;

    static CaseCoordinate random(FormulaContext context, Random random) {
        List<Variable> givens = context.freeGivens();
        return new CaseCoordinate(givens.get(random.nextInt(givens.size())), random.nextInt(Integer.MAX_VALUE));
    }

    /** Each value of a small case once, and a few of a long list, in random order. */
    static List<CaseCoordinate> some(FormulaContext context, Case theCase, Random random) {
        List<CaseCoordinate> all = new ArrayList<>();
        for (Variable given : context.freeGivens()) {
            Object value = theCase.get(given);
            int length = value instanceof Long ? 1 : Values.length(value);
            int places = value instanceof Object[] ? 2 * length : length;
            int first = random.nextInt(Integer.MAX_VALUE / 2);
            for (int i = 0; i < Math.min(places, MOST_OF_A_GIVEN); i++) {
                all.add(new CaseCoordinate(given, first + i));
            }
        }
        Collections.shuffle(all, random);
        return all;
    }

    /** The givens with this one value moved, perhaps out of its bounds; null where an empty list holds no such value. */
    @Nullable
    Case moved(Case theCase, long amount) {
        Object value = moved(theCase.get(given), given.type(), place, amount);
        return value == null ? null : theCase.with(given, value);
    }

    boolean isOfInts() {
        Type type = given.type();
        while (type instanceof Type.Sequence list) {
            type = list.element();
        }
        return type != Type.LETTER;
    }

    private static @Nullable Object moved(Object value, Type type, int place, long amount) {
        if (value instanceof Long number) {
            long sum = number + amount;
            return type == Type.INT || (sum > 0 && sum < Character.MIN_SURROGATE) ? sum : null;
        }
        List<Object> elements = new ArrayList<>(Values.elements(value));
        if (elements.isEmpty()) {
            return null;
        }
        int at = place % elements.size();
        Object element = moved(elements.get(at), type.at(at), place / elements.size(), amount);
        if (element == null) {
            return null;
        }
        elements.set(at, element);
        return Values.compose(type, elements);
    }
}

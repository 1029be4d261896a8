package whowins.formula.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import whowins.formula.terms.Condition;
import whowins.formula.terms.Phrase;
import whowins.lang.ir.Type;

/** Formulas that list their answers. */
final class LookupFormulas {
    private LookupFormulas() {}

    /** The entry of a table at an index. Entries that are no ints are told by the places of the rarer ones. */
    static DecisionTree lookUp(Phrase index, long[] table, Type type, int cost) {
        if (type == Type.INT) {
            return new DecisionTree.Leaf(
                    Phrase.atom(
                            "@0[@1]",
                            Phrase.numbers(Arrays.stream(table).boxed().toList()),
                            index),
                    cost);
        }
        Map<Long, List<Long>> places = new TreeMap<>();
        for (int i = 0; i < table.length; i++) {
            places.computeIfAbsent(table[i], answer -> new ArrayList<>()).add((long) i);
        }
        long commonest = Collections.max(
                        places.entrySet(),
                        Comparator.comparingInt(entry -> entry.getValue().size()))
                .getKey();
        places.remove(commonest);
        return except(
                index, places, FormulaWriter.constant(commonest, type), type, cost / Math.max(1, places.size()) - 1);
    }

    /** @param exceptions for each answer, the values of the index that have it in spite of the rule */
    static DecisionTree except(
            Phrase index, Map<Long, List<Long>> exceptions, DecisionTree rule, Type type, int costOfEach) {
        DecisionTree tree = rule;
        for (Map.Entry<Long, List<Long>> entry : exceptions.entrySet()) {
            tree = new DecisionTree.Fork(
                    Condition.among(index, entry.getValue(), costOfEach),
                    FormulaWriter.constant(entry.getKey(), type),
                    tree);
        }
        return tree;
    }
}

package whowins.formula.learn;

import whowins.formula.terms.Condition;
import whowins.formula.terms.Phrase;

/** A formula by cases. */
sealed interface DecisionTree {
    int cost();

    record Leaf(Phrase value, int cost) implements DecisionTree {}

    record Fork(Condition condition, DecisionTree then, DecisionTree otherwise, int cost) implements DecisionTree {
        Fork(Condition condition, DecisionTree then, DecisionTree otherwise) {
            this(condition, then, otherwise, condition.cost() + then.cost() + otherwise.cost() + 1);
        }
    }
}

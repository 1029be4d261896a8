package whowins.formula.learn;

/** A formula by cases. */
sealed interface DecisionTree {
    DecisionTree FIRST = new Leaf(Phrase.atom("first"), 0);
    DecisionTree SECOND = new Leaf(Phrase.atom("second"), 0);
    DecisionTree NOBODY = new Leaf(Phrase.atom("nobody"), 0);

    int cost();

    record Leaf(Phrase value, int cost) implements DecisionTree {}

    record Fork(Condition condition, DecisionTree then, DecisionTree otherwise, int cost) implements DecisionTree {
        Fork(Condition condition, DecisionTree then, DecisionTree otherwise) {
            this(condition, then, otherwise, condition.cost() + then.cost() + otherwise.cost() + 1);
        }
    }
}

package whowins.formula.learn;

import whowins.formula.learn.Phrase.Level;

/** A formula that fits some examples, as text of the rules language. */
public final class FittedFormula {
    private final DecisionTree tree;
    private final FreeNames names;

    FittedFormula(DecisionTree tree, FreeNames names) {
        this.tree = tree;
        this.names = names;
    }

    /** The answer, as an expression. */
    public String value() {
        return names.bind(FormulaWriter.value(tree).text());
    }

    /** An expression that is the same for two inputs just when they take the same branch. */
    public String route() {
        return names.bind(FormulaWriter.route(tree).text());
    }

    /** The claim that the named answer is this formula. */
    public String claim(String answer) {
        Phrase name = Phrase.atom(answer);
        if (!answer.equals("winner") || tree instanceof DecisionTree.Leaf || FormulaWriter.hasDraws(tree)) {
            return names.bind(
                    Condition.equal(name, FormulaWriter.value(tree), 0).yes().text());
        }
        Phrase wins = FormulaWriter.when(tree, DecisionTree.FIRST);
        Phrase loses = FormulaWriter.when(tree, DecisionTree.SECOND);
        boolean byLosses = wins.text().contains(" not in ") && !loses.text().contains(" not in ");
        String template = byLosses ? "winner == second iff $0" : "winner == first iff $0";
        return names.bind(
                Phrase.of(Level.CONDITIONAL, template, byLosses ? loses : wins).text());
    }
}

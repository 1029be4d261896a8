package whowins.formula.learn;

import whowins.formula.terms.Condition;
import whowins.formula.terms.Phrase;
import whowins.formula.terms.Phrase.Level;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;

/** A formula that fits some examples. */
public final class FittedFormula {
    final DecisionTree tree;
    private final Type type;

    private final double rivalsErrorRate;

    FittedFormula(DecisionTree tree, Type type) {
        this(tree, type, 1);
    }

    FittedFormula(DecisionTree tree, Type type, double rivalsErrorRate) {
        this.rivalsErrorRate = rivalsErrorRate;
        this.tree = tree;
        this.type = type;
    }

    public Phrase value() {
        return FormulaWriter.value(tree, type);
    }

    /** An expression that is the same for two inputs just when they take the same branch. */
    public Phrase route() {
        return FormulaWriter.route(tree);
    }

    /** What it takes to say, in about three bits each. */
    public int cost() {
        return tree.cost();
    }

    /** The least share of the examples that an earlier guess got wrong; 1 if there was none. This one may be wrong as seldom. */
    public double rivalsErrorRate() {
        return rivalsErrorRate;
    }

    /** The claim that the subject is this formula. */
    public Phrase claim(Phrase subject) {
        if (type == Type.BOOL) {
            return Phrase.of(Level.IFF, "$0 iff $1", subject, value());
        } else if (type != Type.PLAYER || tree instanceof DecisionTree.Leaf || FormulaWriter.hasDraws(tree)) {
            return Condition.equal(subject, value(), 0).yes();
        }
        Phrase wins = FormulaWriter.when(tree, Values.FIRST, type);
        boolean byLosses = wins.template().contains(" not in ");
        return Phrase.of(
                Level.IFF,
                byLosses ? "!0 == second iff $1" : "!0 == first iff $1",
                subject,
                byLosses ? FormulaWriter.when(tree, Values.SECOND, type) : wins);
    }
}

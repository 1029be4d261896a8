package whowins.formula.learn;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import whowins.formula.terms.Condition;
import whowins.formula.terms.Phrase;
import whowins.formula.terms.Phrase.Level;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;

/** Writes a tree as a person would. */
final class FormulaWriter {
    private FormulaWriter() {}

    static DecisionTree constant(long answer, Type type) {
        int cost = type == Type.LETTER ? 1 : Math.abs(answer) < 3 ? 0 : 1 + LinearCombination.costOf(answer / 4);
        return new DecisionTree.Leaf(Phrase.literal(answer, type), cost);
    }

    static Phrase value(DecisionTree tree, Type type) {
        return type == Type.BOOL ? when(tree, 1, type) : value(tree, DecisionTree.Leaf::value);
    }

    /** An expression for the number of the leaf that an input reaches. */
    static Phrase route(DecisionTree tree) {
        AtomicLong leaves = new AtomicLong();
        return value(tree, leaf -> Phrase.number(leaves.getAndIncrement()));
    }

    static boolean hasDraws(DecisionTree tree) {
        return tree instanceof DecisionTree.Fork fork
                ? hasDraws(fork.then()) || hasDraws(fork.otherwise())
                : tree.equals(constant(Values.NOBODY, Type.PLAYER));
    }

    /** When a tree whose leaves are the values 0 and 1 of a type comes to this one. */
    static Phrase when(DecisionTree tree, long value, Type type) {
        DecisionTree wanted = constant(value, type);
        if (!(tree instanceof DecisionTree.Fork fork)) {
            return Phrase.literal(tree.equals(wanted) ? 1L : 0L, Type.BOOL);
        }
        boolean turned = fork.otherwise() instanceof DecisionTree.Leaf;
        Condition condition = turned ? fork.condition().negated() : fork.condition();
        DecisionTree then = turned ? fork.otherwise() : fork.then();
        DecisionTree rest = turned ? fork.then() : fork.otherwise();
        Phrase tail = when(rest, value, type);
        if (then instanceof DecisionTree.Leaf) {
            boolean decidesFor = then.equals(wanted);
            Phrase head = decidesFor ? condition.yes() : condition.no();
            if (rest instanceof DecisionTree.Leaf) {
                return rest.equals(then) ? tail : head;
            }
            return decidesFor
                    ? Phrase.of(Level.OR, "#0 or #1", head, tail)
                    : Phrase.of(Level.AND, "#0 and #1", head, tail);
        }
        Phrase inside = when(then, value, type);
        return inside.equals(when(rest, 1 - value, type))
                ? Phrase.of(Level.IFF, "$0 iff $1", condition.yes(), inside)
                : conditional(inside, condition, tail);
    }

    private static Phrase value(DecisionTree tree, Function<DecisionTree.Leaf, Phrase> words) {
        if (!(tree instanceof DecisionTree.Fork fork)) {
            return words.apply((DecisionTree.Leaf) tree);
        }
        return fork.then() instanceof DecisionTree.Fork && fork.otherwise() instanceof DecisionTree.Leaf
                ? conditional(value(fork.otherwise(), words), fork.condition().negated(), value(fork.then(), words))
                : conditional(value(fork.then(), words), fork.condition(), value(fork.otherwise(), words));
    }

    private static Phrase conditional(Phrase then, Condition condition, Phrase otherwise) {
        return Phrase.of(Level.CONDITIONAL, "$0 if $1 else #2", then, condition.yes(), otherwise);
    }
}

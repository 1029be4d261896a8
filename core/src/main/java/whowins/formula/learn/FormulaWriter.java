package whowins.formula.learn;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import whowins.formula.learn.Phrase.Level;

/** Writes a tree as a person would. */
final class FormulaWriter {
    private FormulaWriter() {}

    static DecisionTree constant(long answer, boolean isPlayer) {
        return isPlayer
                ? List.of(DecisionTree.FIRST, DecisionTree.SECOND, DecisionTree.NOBODY)
                        .get((int) answer)
                : new DecisionTree.Leaf(Phrase.number(answer), Math.abs(answer) < 3 ? 0 : 2);
    }

    static Phrase value(DecisionTree tree) {
        return value(tree, DecisionTree.Leaf::value);
    }

    /** An expression for the number of the leaf that an input reaches. */
    static Phrase route(DecisionTree tree) {
        AtomicLong leaves = new AtomicLong();
        return value(tree, leaf -> Phrase.number(leaves.getAndIncrement()));
    }

    static boolean hasDraws(DecisionTree tree) {
        return tree instanceof DecisionTree.Fork fork
                ? hasDraws(fork.then()) || hasDraws(fork.otherwise())
                : tree.equals(DecisionTree.NOBODY);
    }

    /** When a tree of the two players comes to this one. */
    static Phrase when(DecisionTree tree, DecisionTree player) {
        if (!(tree instanceof DecisionTree.Fork fork)) {
            return Phrase.atom(Boolean.toString(tree.equals(player)));
        }
        boolean turned = fork.otherwise() instanceof DecisionTree.Leaf;
        Condition condition = turned ? fork.condition().negated() : fork.condition();
        DecisionTree then = turned ? fork.otherwise() : fork.then();
        DecisionTree rest = turned ? fork.then() : fork.otherwise();
        if (then instanceof DecisionTree.Leaf) {
            boolean decidesFor = then.equals(player);
            Phrase head = decidesFor ? condition.yes() : condition.no();
            if (rest instanceof DecisionTree.Leaf) {
                return rest.equals(then) ? when(then, player) : head;
            }
            Phrase tail = when(rest, player);
            return decidesFor
                    ? Phrase.of(Level.OR, "#0 or #1", head, tail)
                    : Phrase.of(Level.AND, "#0 and #1", head, tail);
        }
        Phrase inside = when(then, player);
        DecisionTree opponent = player.equals(DecisionTree.FIRST) ? DecisionTree.SECOND : DecisionTree.FIRST;
        return inside.text().equals(when(rest, opponent).text())
                ? Phrase.of(Level.IFF, "$0 iff $1", condition.yes(), inside)
                : conditional(inside, condition, when(rest, player));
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

package whowins.prove.encode;

import java.util.List;
import whowins.prove.smt.SmtTerm;

/** A value of the rules, made of terms. */
public sealed interface Encoded {
    /** A bool's term is a bool; that of an int, a player or a letter is an int. */
    record Scalar(SmtTerm term) implements Encoded {}

    /** An element that belongs to its list only if the guard holds. */
    record Item(SmtTerm guard, Encoded value) {}

    /** A tuple, or a list or bag of bounded length. */
    record Items(List<Item> items) implements Encoded {
        /** Whether its length is the same in every case. */
        public boolean isDense() {
            return items.stream().allMatch(item -> item.guard.isTrue());
        }
    }

    /** The ints from one to another, which may be too many to list. */
    record Progression(SmtTerm low, SmtTerm high) implements Encoded {}

    /**
     * A given list of any length, filtered and mapped. One generic element stands for all of them.
     *
     * @param length of the given list, which it identifies
     * @param generic a function of the variables that stand for an element of the given list
     */
    record Unbounded(SmtTerm length, Item generic) implements Encoded {}

    default boolean holdsUnbounded() {
        return this instanceof Unbounded
                || (this instanceof Items list && list.items.stream().anyMatch(item -> item.value.holdsUnbounded()));
    }

    /** Of a scalar. */
    default SmtTerm term() {
        throw new IllegalStateException("this is no scalar");
    }
}

package whowins.lang.ir;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One case of a game: the values of its constants and givens and, once play is set up, of its vars. While a case is
 * being read or drawn, the later ones are still unset. Immutable, and compared by content.
 */
public final class Case {
    private final @Nullable Object[] slots;

    private Case(@Nullable Object[] slots) {
        this.slots = slots;
    }

    /** A case in which nothing is set. */
    public static Case empty(Rules rules) {
        return new Case(new Object[rules.globals().size()]);
    }

    /** A case of these values, by {@link Variable#slot}. */
    public static Case of(Object... slots) {
        return new Case(slots.clone());
    }

    public Object get(Variable variable) {
        return Objects.requireNonNull(slots[variable.slot()]);
    }

    /** Null where the variable is unset. */
    public @Nullable Object find(Variable variable) {
        return slots[variable.slot()];
    }

    /** A copy with one variable set, which may lie past the rules' own. O(variables). */
    public Case with(Variable variable, Object value) {
        @Nullable Object[] changed = Arrays.copyOf(slots, Math.max(slots.length, variable.slot() + 1));
        changed[variable.slot()] = value;
        return new Case(changed);
    }

    /** A copy with these variables set to the piece's values, in order. */
    public Case with(List<Variable> variables, Piece values) {
        Case changed = this;
        for (int i = 0; i < variables.size(); i++) {
            changed = changed.with(variables.get(i), values.get(i));
        }
        return changed;
    }

    /** The values of these variables, in order. */
    public Piece select(List<Variable> variables) {
        Object[] values = new Object[variables.size()];
        Arrays.setAll(values, i -> get(variables.get(i)));
        return new Piece(values);
    }

    /** The values by {@link Variable#slot}, for generated code. Not a copy, so nobody may write to it. */
    public @Nullable Object[] slots() {
        return slots;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Case that && Arrays.deepEquals(slots, that.slots);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(slots);
    }

    @Override
    public String toString() {
        return Arrays.deepToString(slots);
    }
}

package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.joined;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Variable;
import whowins.passes.transitions.Transformation;
import whowins.passes.transitions.TransitionSystem;

/**
 * A cheaper game, and how positions of the written one map to it. It may fail where the written game does not, but not the other
 * way round, overflow apart.
 *
 * @param fidelity what a position has in common with its image, wherever nothing fails
 * @param entry run in order, with the written position's variables set; for a sum, with none set
 * @param parts for a game that has become a sum: its parts, after the entry
 * @param partEntry run for each part, with the variables {@code partNames} set
 * @param reading under {@link Fidelity#VALUE}: the written position's winner or score for first, after the entry
 * @param margin what the reading calls first's value of the image
 * @param mayBeSlower whether it visits every position where the written game's search could stop at a winning move
 */
public record TransformedGame(
        TransitionSystem system,
        Set<Transformation> used,
        Fidelity fidelity,
        List<Step> entry,
        Rules.@Nullable Parts parts,
        List<Variable> partNames,
        List<Step> partEntry,
        @Nullable Expr reading,
        Variable margin,
        boolean mayBeSlower) {

    /** From the least to the most. All but the last hold only where the image's play is finite. */
    public enum Fidelity {
        /** Its value follows from the image's. */
        VALUE,
        GRUNDY_VALUE,
        /** The same moves, up to order and repetition, and so the same length of play too. */
        MOVES
    }

    /**
     * Sets a variable; or without one, tests a condition without which the position has no image.
     *
     * @param isOnce whether it runs only for the first position, the root; later ones then share its table
     */
    public record Step(@Nullable Variable variable, Expr value, boolean isOnce) {}

    /** All that is evaluated outside play. */
    public List<Expr> expressions() {
        List<Expr> all = new ArrayList<>();
        joined(entry, partEntry).forEach(step -> all.add(step.value()));
        all.addAll(parts == null ? List.of() : List.of(parts.source()));
        all.addAll(reading == null ? List.of() : List.of(reading));
        return all;
    }
}

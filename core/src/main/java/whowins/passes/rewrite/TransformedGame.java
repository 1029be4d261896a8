package whowins.passes.rewrite;

import java.util.ArrayList;
import whowins.lang.ir.Expr;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Rules;
import java.util.Set;
import whowins.passes.transitions.Transformation;
import whowins.passes.transitions.TransitionSystem;
import whowins.lang.ir.Variable;
import static whowins.passes.terms.Terms.joined;

/**
 * A cheaper game, and how positions of the written one map to it. Unless it has a {@code reading}, each position has the same moves
 * as its image, up to order and repetition, and so the same value, Grundy value and length. That holds wherever nothing fails:
 * it may fail where the written game does not, but not the other way round, overflow apart.
 *
 * @param entry run in order, with the written position's variables set; for a sum, with none set
 * @param parts for a game that has become a sum: its parts, after the entry
 * @param partEntry run for each part, with the variables {@code partNames} set
 * @param reading the written position's winner or score for first, after the entry, where play is finite
 * @param margin what the reading calls first's value of the image
 * @param mayBeSlower whether it visits every position where the written game's search could stop at a winning move
 */
public record TransformedGame(
        TransitionSystem system,
        Set<Transformation> used,
        List<Step> entry,
        Rules.@Nullable Parts parts,
        List<Variable> partNames,
        List<Step> partEntry,
        @Nullable Expr reading,
        Variable margin,
        boolean mayBeSlower) {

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

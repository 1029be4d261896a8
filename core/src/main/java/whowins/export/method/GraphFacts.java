package whowins.export.method;

import java.util.List;
import whowins.passes.rewrite.CaseShape;

/**
 * What is known of the positions of one game.
 *
 * @param isAcyclic whether none can repeat
 * @param isFew whether all cases together have so few that plain recursion will do
 * @param lengths the usual lengths of short lists, as a {@link CaseShape} has them; only speed depends on these
 */
public record GraphFacts(boolean isAcyclic, boolean isFew, List<Integer> lengths) {
    public static final GraphFacts FEW = new GraphFacts(true, true, List.of());

    public static GraphFacts of(boolean isAcyclic) {
        return new GraphFacts(isAcyclic, false, List.of());
    }
}

package whowins.explore;

import java.util.Arrays;
import java.util.List;
import whowins.engine.game.CompiledGame;
import whowins.passes.analysis.GameKind;

/** What makes a case hard for a wrong solution, and is too rare to be drawn at random. */
public enum ClimbGoal {
    /** Best play takes many moves, which defeats a search to a fixed depth. */
    LONG_PLAY,
    /** Of many moves just one wins, or is optimal, which defeats a solution that overlooks some. */
    ONE_GOOD_MOVE,
    /** The winner that is seen least. */
    RARE_OUTCOME;

    /** The goals that mean something under these rules. The length of play in a sum takes far more than its winner. */
    public static List<ClimbGoal> of(CompiledGame game) {
        GameKind kind = game.kind();
        return Arrays.stream(values())
                .filter(goal -> kind.hasIntegerValues() && !game.rules().moves().isEmpty())
                .filter(goal -> goal != LONG_PLAY || (!kind.isScored() && !kind.sum()))
                .toList();
    }
}

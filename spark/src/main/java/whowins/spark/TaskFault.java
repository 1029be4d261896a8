package whowins.spark;

import java.io.Serializable;
import whowins.base.Mistake;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;

/** Why a task gave up. It reaches the driver as data: Spark would retry an exception, and log its trace. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record TaskFault(Cause cause, long[] key) implements Serializable {
    /** The most words that the children of one position may have, since a task holds them all at once. */
    static final int MOST_CHILD_WORDS = 1 << 23;

    enum Cause {
        MISTAKE,
        TOO_MANY_MOVES,
        POINTS_OVERFLOW,
        /** No fault of the game: the step is run again with more partitions. */
        PARTITION_TOO_LARGE
    }

    /** What to tell the user. A mistake is found again on the driver, with its place and its notes. */
    Mistake explain(LayeredGame game) {
        Referee referee = game.newReferee();
        Position position = game.position(key);
        return switch (cause) {
            case MISTAKE ->
                referee.diagnose(
                        position,
                        Mistake.inInput("the rules recurse too deeply for the stack of a Spark task; give the"
                                + " executors, or in local mode the driver, the Java option -Xss256m"));
            case TOO_MANY_MOVES ->
                LayeredGame.refusal("a position has too many moves to hold in memory")
                        .withNote("in the position " + referee.quoted(position));
            case POINTS_OVERFLOW -> Referee.pointsOverflow(game.compiled.rules());
            case PARTITION_TOO_LARGE -> throw new IllegalStateException("not a fault of the game");
        };
    }
}

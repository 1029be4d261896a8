package whowins.tools.play;

import java.util.List;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.Phrases;

/** Replays a match from the indices of the player's moves, for a front end that keeps no state between requests. */
public final class MatchReplay {
    /** An opponent with {@code again} may never give the turn back. */
    private static final int MOST_TURNS = 10_000;

    private MatchReplay() {}

    /** Afterwards it is the player's turn, or play is over. */
    public static void run(Match match, long[] picks, Meter meter) {
        letOpponentMove(match, meter);
        for (long pick : picks) {
            match.move(among(match.isOver() ? List.of() : match.moves(), pick));
            letOpponentMove(match, meter);
        }
    }

    /** The pick, checked as an index of the legal moves. */
    static int among(List<?> legal, long pick) {
        if (pick < 0 || pick >= legal.size()) {
            throw Mistake.inInput("`moves` has the index " + pick + " where the position has "
                    + Phrases.count(legal.size(), "move") + " to pick from");
        }
        return (int) pick;
    }

    private static void letOpponentMove(Match match, Meter meter) {
        while (match.isOpponentsTurn()) {
            meter.poll();
            if (match.reply().number() > MOST_TURNS) {
                throw new OutOfBudget(
                        OutOfBudget.Limit.METHOD,
                        "no answer: the game is longer than the page's limit of " + Phrases.count(MOST_TURNS, "move"));
            }
        }
    }
}

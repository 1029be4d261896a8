package whowins.tools.play;

import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.Phrases;

/** Replays a match from the indices of the players' moves, for a front end that keeps no state between requests. */
public final class MatchReplay {
    /** An opponent with {@code again} may never give the turn back. */
    private static final int MOST_TURNS = 10_000;

    private MatchReplay() {}

    /**
     * Afterwards it is a person's turn, or play is over.
     *
     * @param seeds each starts the luck anew before the pick at its index; there may be fewer than picks
     */
    public static void run(Match match, long[] picks, long[] seeds, Meter meter) {
        letOpponentMove(match, meter);
        for (int i = 0; i < picks.length; i++) {
            if (match.isOver()) {
                throw Mistake.inInput("`moves` goes on after the game is over");
            } else if (i < seeds.length) {
                match.reseed(seeds[i]);
            }
            match.pick(picks[i]);
            letOpponentMove(match, meter);
        }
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

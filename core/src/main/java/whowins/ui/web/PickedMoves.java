package whowins.ui.web;

import java.util.List;
import whowins.base.Mistake;
import whowins.base.Phrases;

/** The moves that a request has picked, each by its index among those that were legal at the time. */
final class PickedMoves {
    private PickedMoves() {}

    static int among(List<?> legal, long pick) {
        if (pick < 0 || pick >= legal.size()) {
            throw Mistake.inInput("`moves` has the index " + pick + " where the position has "
                    + Phrases.count(legal.size(), "move") + " to pick from");
        }
        return (int) pick;
    }
}

package whowins.engine.tables;

import java.util.List;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;

/** A solver that needs acyclic play has met a cycle. */
public final class PositionRepeats extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Of a longer cycle, only the start is shown. */
    public static final int POSITIONS_SHOWN = 12;

    private final transient List<Position> start;
    private final int length;

    public PositionRepeats(List<Position> start, int length) {
        super(null, null, false, false);
        this.start = start;
        this.length = length;
    }

    /** The mistake, with the cycle listed under it. */
    public Mistake addTo(Mistake mistake, Referee referee) {
        Mistake noted = mistake;
        for (int i = 0; i < start.size(); i++) {
            noted = noted.withNote((i == 0 ? "from    " : "to      ") + referee.quoted(start.get(i)));
        }
        int unshown = length - start.size();
        String way = unshown == 0 ? "and so" : "and through " + Phrases.count(unshown, "more position");
        return noted.withNote(way + " back to " + referee.quoted(start.get(0)));
    }
}

package whowins.engine.game;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.SideNames;
import whowins.base.StepCounter;
import whowins.lang.ir.Case;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/**
 * All that play from here depends on: a position, its case, and the points so far. It holds no table and no budget. Two states of
 * one game are equal when their {@link #text} is.
 */
public record PlayState(CompiledGame game, Case theCase, Position position, long firstPoints, long secondPoints) {
    /** The most characters of a {@link #brief} text that is whole. */
    private static final int LONGEST_BRIEF = 400;

    public PlayState(Referee referee, Position position, long[] points) {
        this(referee.game(), referee.theCase(), position, points[0], points[1]);
    }

    public long[] points() {
        return new long[] {firstPoints, secondPoints};
    }

    public Referee referee(Meter meter) {
        return new Referee(game, theCase, meter);
    }

    /** For a move without chance, or the result of one outcome. */
    public PlayState after(Move move) {
        long[] points = points();
        Referee.addPoints(game.rules(), points, position, move);
        return new PlayState(game, theCase, position.after(move), points[0], points[1]);
    }

    /** As in {@code Bob to move, points 3 to 5: n = 12, counter = 3}, which can be read back. It is never truncated. */
    public String text() {
        return lead(mover()) + values();
    }

    /** The same unless that is long; then it has {@code ...} for the givens, and for the end of a long position. */
    public String brief() {
        return brief(mover());
    }

    /** The {@link #text} without the mover and the points. */
    public String values() {
        return notation().inFull(position, context(), theCase);
    }

    /** Only what moves change, and truncated if it is long. */
    public String changing() {
        return notation().position(position);
    }

    /** A {@link #brief} text for a position that a search has met. In an impartial game a search does not know the mover. */
    String briefInSearch() {
        return brief(game.kind().partisan() ? mover() : SideNames.EITHER);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PlayState that
                && firstPoints == that.firstPoints
                && secondPoints == that.secondPoints
                && position.equals(that.position)
                && theCase.select(context()).equals(that.theCase.select(that.context()));
    }

    @Override
    public int hashCode() {
        return Objects.hash(position, firstPoints, secondPoints, theCase.select(context()));
    }

    @Override
    public String toString() {
        return brief();
    }

    private String brief(String mover) {
        List<Variable> context = context();
        long scalars = Values.scalars(theCase.select(context).values());
        for (int i = 0; i < position.pieces().size() && scalars <= LONGEST_BRIEF; i++) {
            scalars += Values.scalars(position.pieces().get(i).values());
        }
        String whole = scalars <= LONGEST_BRIEF ? values() : null;
        return (lead(mover)
                        + (whole != null && whole.length() <= LONGEST_BRIEF
                                ? whole
                                : (context.isEmpty() ? "" : "..., ") + changing()))
                .stripTrailing();
    }

    private String lead(String mover) {
        return (game.kind().isSequential() ? mover + " to move" : "Both move at once")
                + (firstPoints == 0 && secondPoints == 0 ? "" : ", points " + firstPoints + " to " + secondPoints)
                + ": ";
    }

    private String mover() {
        return SideNames.of(game.rules().players()).get(position.mover());
    }

    /** A case that the engine has made up for itself may lack some. */
    private List<Variable> context() {
        return game.context().stream()
                .filter(each -> theCase.find(each) != null)
                .toList();
    }

    private Notation notation() {
        return new Notation(game.rules(), game.traits(), StepCounter.unlimited());
    }
}

package whowins.engine.explain;

import java.util.List;
import whowins.engine.game.Move;
import whowins.solve.simultaneous.BoundedValue;
import whowins.solve.simultaneous.StrategyPair;

/**
 * One round of a {@code both} game. All lists are empty where play is over.
 *
 * @param first first's choices as text, in the order of the strategy; likewise {@code second}
 * @param moves a move for each pair of choices, row by row
 * @param value what is still to come, for first
 */
public record RoundChoices(
        List<String> first, List<String> second, List<Move> moves, StrategyPair strategies, BoundedValue value) {}

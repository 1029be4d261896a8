package whowins.engine.explain;

import java.util.ArrayList;
import java.util.List;
import whowins.engine.game.Move;
import whowins.engine.game.Notation;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.engine.method.MethodChain;
import whowins.solve.simultaneous.StrategyPair;

/**
 * The matrix game of one position of a {@code both} game. All lists are empty where play is over.
 *
 * @param first first's choices as text, in the order of the strategy; likewise {@code second}
 * @param moves a move for each pair of choices, row by row
 */
public record RoundChoices(List<String> first, List<String> second, List<Move> moves, StrategyPair strategies) {
    public static RoundChoices at(Position position, Referee referee, MethodChain valuation) {
        StrategyPair strategies = valuation.strategies(position);
        List<Move> moves = referee.moves(position, Integer.MAX_VALUE);
        Notation notation = referee.notation();
        int columns = strategies.second().size();
        List<String> first = new ArrayList<>();
        List<String> second = new ArrayList<>();
        for (int cell = 0; cell < moves.size(); cell++) {
            List<Object> bound = moves.get(cell).bound();
            if (cell % columns == 0) {
                first.add(notation.choice(bound, 0));
            }
            if (cell < columns) {
                second.add(notation.choice(bound, 1));
            }
        }
        return new RoundChoices(first, second, moves, strategies);
    }
}

package whowins.compile.board;

import java.util.ArrayList;
import java.util.List;
import whowins.base.Meter;
import whowins.compile.circuit.Circuit;
import whowins.compile.circuit.NoCircuit;
import whowins.compile.circuit.PlainCalls;
import whowins.compile.circuit.ValueAlgebra;
import whowins.lang.ir.Case;
import whowins.lang.ir.Rules;
import whowins.passes.analysis.PlayTraits;

/**
 * A game as circuits over the cells of a board.
 *
 * @param plays by mover; only one if the rules do not tell the players apart
 */
public record GroundGame(BoardRules game, BoardLayout layout, ValueAlgebra algebra, List<GroundPlay> plays) {
    /** How often the layout is widened for values that the samples missed. After that, to write one is a failure. */
    private static final int MOST_WIDENINGS = 3;

    /**
     * Grounds the rules on the layout of a survey, which is widened as the moves need.
     *
     * @throws NoCircuit if the layout or the circuits are too large
     */
    public static GroundGame of(Rules rules, PlayTraits traits, Case theCase, BoardSurvey survey, Meter meter) {
        BoardRules game = new BoardRules(rules, traits, theCase, new PlainCalls(rules, meter));
        for (int round = 0; ; round++) {
            BoardLayout layout = survey.layout();
            if (layout.cells.isEmpty() || layout.words() > survey.mostBits / Long.SIZE) {
                throw new NoCircuit("no cells, or too many bits");
            }
            ValueAlgebra algebra = new ValueAlgebra(layout.newCircuit(meter));
            List<GroundPlay> plays = new ArrayList<>();
            List<Runnable> widenings = new ArrayList<>();
            for (int mover = 0; mover < (layout.hasMoverBit ? 2 : 1); mover++) {
                Grounder grounder = new Grounder(game, layout, algebra, mover);
                plays.add(grounder.play());
                widenings.addAll(grounder.widenings);
            }
            if (widenings.isEmpty() || survey.isFixed || round == MOST_WIDENINGS) {
                return new GroundGame(game, layout, algebra, plays);
            }
            widenings.forEach(Runnable::run);
        }
    }

    Circuit circuit() {
        return algebra.circuit;
    }

    /** The rules for the opponent of this mover. */
    GroundPlay opposing(int mover) {
        return plays.get(plays.size() - 1 - mover);
    }
}

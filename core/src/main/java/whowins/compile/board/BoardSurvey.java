package whowins.compile.board;

import java.util.ArrayList;
import java.util.List;
import whowins.compile.circuit.NoCircuit;
import whowins.lang.ir.Piece;
import whowins.lang.ir.WordReader;
import whowins.passes.analysis.PlayTraits;

/** Guesses a layout from sample positions. Its methods throw {@link NoCircuit} where they show that there is none. */
public final class BoardSurvey {
    private final List<CellSurvey> variables = new ArrayList<>();
    final int mostBits;

    private final Piece first;
    private final boolean isPartisan;

    /** Whether its layout is that of a saved table, and so may not be widened. */
    final boolean isFixed;

    /** @param mostBits of a layout, and so also its most cells */
    public BoardSurvey(PlayTraits traits, Piece first, int mostBits) {
        this(traits, first, mostBits, false);
        add(first, 1);
    }

    private BoardSurvey(PlayTraits traits, Piece first, int mostBits, boolean isFixed) {
        this.isFixed = isFixed;
        this.mostBits = mostBits;
        this.first = first;
        isPartisan = traits.kind().partisan();
        traits.state().forEach(variable -> variables.add(new CellSurvey(variable.type())));
    }

    /** The survey of the layout that {@link BoardLayout#write} wrote. */
    public static BoardSurvey read(PlayTraits traits, WordReader in) {
        BoardSurvey survey = new BoardSurvey(traits, in.piece(traits.state()), CompiledBoard.MOST_BITS, true);
        survey.variables.forEach(variable -> variable.read(in));
        return survey;
    }

    public void add(Piece sample) {
        add(sample, 0);
    }

    /** One that holds the first position, and usually the samples. */
    public BoardLayout layout() {
        return new BoardLayout(variables, first, isPartisan, mostBits);
    }

    private void add(Piece sample, int weight) {
        for (int i = 0; i < variables.size(); i++) {
            variables.get(i).add(sample.get(i), first.get(i), weight);
        }
    }
}

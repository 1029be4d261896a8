package whowins.formula.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import whowins.base.Ticks;
import whowins.engine.CaseAnalysis;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.explore.CasesInPlay;
import whowins.formula.CompiledFormula;
import whowins.formula.FormulaContext;
import whowins.formula.learn.Example;
import whowins.formula.terms.IntTerm;
import whowins.formula.terms.Phrase;
import whowins.formula.terms.TermEnumerator;
import whowins.formula.terms.Vocabulary;
import whowins.lang.ir.Case;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;

/** Finds the quantities that every sampled move keeps, changes by one fixed amount, or changes by an odd amount. */
public final class ConservedTerms {
    private static final int STEPS = 64;
    private static final int MOST_MOVES = 50;
    private static final int MOST_VALUES = 30;
    private static final long LARGEST_SIZE = 1_000_000;
    private static final int MOST_TERMS = 4;
    private static final int COST = 2;
    private static final int LEAST_VALUES = 6;
    private static final TermEnumerator.Breadth BREADTH = new TermEnumerator.Breadth(400, 3_000);

    private ConservedTerms() {}

    /** The cheapest of them, as inputs that cost less than the grammar would ask. */
    public static List<Vocabulary.Input> of(FormulaContext context, Vocabulary vocabulary, List<Example> examples) {
        List<Variable> state = context.game.traits().state();
        List<Case> rows = context.rules.parts() != null
                ? null
                : context.attempt(0, 50 * Ticks.MILLION, () -> steps(context, examples));
        if (rows == null || rows.size() < STEPS) {
            return List.of();
        }
        List<Phrase> kept = new ArrayList<>();
        List<Vocabulary.Input> inputs = new ArrayList<>();
        for (IntTerm term :
                TermEnumerator.run(vocabulary, rows, BREADTH, context.meter).ints()) {
            // What is made of a conserved term, or of no part of the position, is conserved for no reason of its own.
            if (inputs.size() < MOST_TERMS
                    && isSteady(term.values())
                    && state.stream().map(Phrase::name).anyMatch(term.phrase()::contains)
                    && kept.stream().noneMatch(term.phrase()::contains)) {
                kept.add(term.phrase());
                if (term.cost() > COST) {
                    inputs.add(new Vocabulary.Input(
                            term.phrase(), Type.INT, COST, new CompiledFormula(context, term.phrase(), List.of())::at));
                }
            }
        }
        return inputs;
    }

    /** Cases, each followed by its values after a random move that does not end the game. */
    private static List<Case> steps(FormulaContext context, List<Example> examples) {
        Random random = new Random(1);
        List<Case> rows = new ArrayList<>();
        for (int i = 0; i < 4 * STEPS && rows.size() < 2 * STEPS; i++) {
            Case before = examples.get(random.nextInt(examples.size())).values();
            CaseAnalysis analysis =
                    context.space.values(before) > MOST_VALUES || context.space.size(before) > LARGEST_SIZE
                            ? null
                            : context.open(before);
            List<Move> moves = analysis == null ? List.of() : analysis.referee().moves(analysis.position(), MOST_MOVES);
            if (analysis != null && !moves.isEmpty()) {
                Position after = analysis.position().after(moves.get(random.nextInt(moves.size())));
                if (analysis.referee().result(after).isEmpty()) {
                    rows.add(CasesInPlay.restated(context.game, before, analysis.position()));
                    rows.add(CasesInPlay.restated(context.game, before, after));
                }
            }
        }
        return rows;
    }

    private static boolean isSteady(long[] values) {
        boolean isFixed = true;
        boolean isOdd = true;
        for (int row = 0; row < values.length && (isFixed || isOdd); row += 2) {
            long change = values[row + 1] - values[row];
            isFixed &= change == values[1] - values[0];
            isOdd &= (change & 1) == 1;
        }
        // A term with few values seldom changes, whatever the moves do.
        return isOdd || (isFixed && Arrays.stream(values).distinct().count() >= LEAST_VALUES);
    }
}

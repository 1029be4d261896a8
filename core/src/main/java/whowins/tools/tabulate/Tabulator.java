package whowins.tools.tabulate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import whowins.algebra.CanonicalForm;
import whowins.base.Meter;
import whowins.base.OutOfBudget;
import whowins.base.StepCounter;
import whowins.engine.CaseAnalysis;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.Query;
import whowins.engine.saved.SavedTable;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Case;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Values;
import whowins.tools.tabulate.AnswerTable.Cell;
import whowins.tools.tabulate.AnswerTable.Outcome;

/** Fills a table of answers for each expression that is to be shown. */
public final class Tabulator {
    public static final int MOST_CELLS = 5_000_000;

    /** Equal cells are interned, until there are so many distinct ones that this saves nothing. */
    private static final int MOST_SHARED = 100_000;

    private final Questions questions;

    private final StepCounter work;
    private final Map<Cell, Cell> shared = new HashMap<>();

    private Tabulator(Questions questions, Meter meter) {

        this.questions = questions;

        work = new StepCounter(meter);
    }

    /**
     * Solves cells until the budget runs out, which is thrown only if none has an answer: see {@link AnswerTable#stop}.
     *
     * @param words one or two of {@code NAME=a..b}, and {@code NAME=VALUE} for the other givens
     * @param show expressions that see what {@code print} sees, and the ranges' names. Without any, a cell shows the winner, or
     *     in a game that has none the value
     * @param saved null, or the file that the searches are resumed from and saved to
     * @throws Mistake also when there are more than {@link #MOST_CELLS} cells in all, or none is a valid case
     */
    public static List<AnswerTable> compute(
            CompiledGame game, List<String> words, List<String> show, Meter meter, @Nullable SavedTable saved) {
        List<String> titles = show.isEmpty() ? List.of(game.rules().hasOrdinalScores() ? "value" : "winner") : show;
        RangeBindings bindings = new RangeBindings(game, words, meter);
        List<AnswerTable.Axis> axes = TableAxes.of(bindings, MOST_CELLS / titles.size(), meter);
        Questions questions = new Questions(game, bindings, titles, List.of());
        LeftOutGivens leftOut = new LeftOutGivens(game, bindings, questions);
        leftOut.requireNoneMissing();
        Tabulator tabulator = new Tabulator(questions, meter);
        TableProgress progress = new TableProgress();
        CellOrder order = new CellOrder(bindings, axes, meter);
        order.markInRange(progress.inRange);
        progress.unsolved.or(progress.inRange);
        List<AnswerTable> tables = new ArrayList<>();
        for (int i = 0; i < titles.size(); i++) {
            boolean showsForms =
                    Uses.of(questions.shown.get(i).expr()).answers().stream().anyMatch(Answer::isConways);
            tables.add(new AnswerTable(
                    titles.get(i).strip(), showsForms, questions.compareGames, axes, game.kind(), progress));
        }
        try (RangeCases cases = new RangeCases(game, bindings, leftOut, meter, saved)) {
            order.forEach((values, index) -> {
                tabulator.fill(tables, index, cases, values);
                progress.unsolved.clear(index);
            });
            cases.requireSomeValid("cell");
        } catch (OutOfBudget stop) {
            progress.stop = stop;
        } catch (OutOfMemoryError full) {
            progress.stop = meter.outOfMemory();
        }
        if (progress.stop != null && tables.get(0).validCells().findAny().isEmpty()) {
            throw progress.stop;
        } else if (progress.unsolved.isEmpty()) {
            progress.stop = null;
        }
        return tables;
    }

    /** The axes that {@link #compute} would give these words, without solving anything. */
    public static List<AnswerTable.Axis> axes(CompiledGame game, List<String> words, Meter meter) {
        return TableAxes.of(new RangeBindings(game, words, meter), MOST_CELLS, meter);
    }

    private void fill(List<AnswerTable> tables, int index, RangeCases cases, Case values) {
        List<Cell> cells = cases.ask(values, this::cells);
        for (int i = 0; cells != null && i < cells.size(); i++) {
            tables.get(i).set(index, cells.get(i));
        }
    }

    private List<Cell> cells(CaseAnalysis analysis) {
        List<Object> values = new ArrayList<>(questions.shown.size());
        questions.shown.forEach(query -> values.add(analysis.evaluate(query)));
        Outcome outcome = questions.compareGames ? Outcome.DRAW : outcome(analysis, values);
        List<Cell> cells = new ArrayList<>(values.size());
        for (int i = 0; i < values.size(); i++) {
            Query query = questions.shown.get(i);
            Object value = values.get(i);
            Cell cell = new Cell(
                    questions.text(query, value, work),
                    Questions.number(value, query.expr().type()),
                    outcome);
            cells.add(shared.size() < MOST_SHARED ? shared.computeIfAbsent(cell, same -> same) : cell);
        }
        return cells;
    }

    /** Takes no second search if a value shown already gives the outcome. */
    private Outcome outcome(CaseAnalysis analysis, List<Object> values) {
        for (int i = 0; i < values.size(); i++) {
            Answer plain = Questions.plainAnswer(questions.shown.get(i));
            if (plain == Answer.GRUNDY) {
                return (Long) values.get(i) == 0 ? Outcome.LOSS : Outcome.WIN;
            } else if (plain == Answer.CANONICAL) {
                return ((CanonicalForm) values.get(i))
                                .isWonByStarter(analysis.position().mover() == Values.FIRST)
                        ? Outcome.WIN
                        : Outcome.LOSS;
            } else if (plain == Answer.WINNER) {
                return outcome(analysis, (Long) values.get(i));
            }
        }
        return outcome(analysis, analysis.winner());
    }

    static Outcome outcome(CaseAnalysis analysis, long winner) {
        return winner == Values.NOBODY
                ? Outcome.DRAW
                : winner == analysis.position().mover() ? Outcome.WIN : Outcome.LOSS;
    }
}

package whowins.facade;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.Budget;
import whowins.Game;
import whowins.engine.ApiAccess;
import whowins.engine.game.CompiledGame;
import whowins.tools.tabulate.AnswerTable;
import whowins.tools.tabulate.CaseList;
import whowins.tools.tabulate.CaseLister;
import whowins.tools.tabulate.Tabulator;

/** The jobs over many cases of one game, which ranges name. Each call may spend the whole budget. */
public final class RangeFacade {
    private static final ApiAccess<Game, Budget> API = ApiAccess.of(Game.class);

    private final Budget budget;
    private final Game game;
    private final @Nullable TableUse table;

    RangeFacade(Budget budget, Game game, @Nullable TableUse table) {
        this.table = table;
        this.budget = budget;
        this.game = game;
    }

    /** The axes that {@link #tables} would have. Solves nothing. */
    public List<AnswerTable.Axis> axes(List<String> words) {
        return API.call(budget, meter -> Tabulator.axes(API.compiled(game, meter), words, meter));
    }

    /** One for each expression. Without any, a cell shows the winner, or in a game that has none the value.
     * A spent budget is thrown only if no cell has an answer: see {@link AnswerTable#stop}. */
    public List<AnswerTable> tables(List<String> words, List<String> show) {
        return API.call(budget, meter -> {
            CompiledGame compiled = API.compiled(game, meter);
            return TableUse.run(
                    table, compiled, meter, saved -> Tabulator.compute(compiled, words, show, meter, saved));
        });
    }

    /** A failure comes after the sink has heard of all the cases before it. */
    public void list(CaseList request, CaseList.Sink sink) {
        API.call(budget, meter -> {
            CaseLister.run(API.compiled(game, meter), request, sink, meter);
            return true;
        });
    }
}

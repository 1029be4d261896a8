package whowins.facade;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import whowins.Budget;
import whowins.Game;
import whowins.Solution;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.engine.ApiAccess;
import whowins.engine.CaseAnalysis;
import whowins.engine.CaseArguments;
import whowins.engine.game.CompiledGame;
import whowins.explore.CaseSolver;
import whowins.lang.ir.Case;
import whowins.tools.play.Match;
import whowins.tools.play.MatchReplay;
import whowins.tools.play.MovePage;
import whowins.tools.play.TreeWalk;

/** The jobs of a front end that keeps no state: each replays its moves from the start. See {@link CommandFacade}. */
public final class PageFacade {
    private static final ApiAccess<Game, Budget> API = ApiAccess.of(Game.class);

    /**
     * Where a walk ends, and why the answer there is what it is.
     *
     * @param solution null unless it was asked for, and while chance has yet to fall
     * @param printed the rules' output, or their mistake in printing it; null except for the case itself, and where it costs too much
     */
    public record Explored(
            TreeWalk walk,
            @Nullable Solution solution,
            @Nullable List<String> printed) {}

    /** A case as a judge's input file, and its givens by name, each as a literal. */
    public record WrittenCase(String input, String byName) {}

    private final Budget budget;

    public PageFacade(Budget budget) {
        this.budget = budget;
    }

    /** Makes moves for both sides and for chance, each given by its index among the legal ones, and values the moves from there. */
    public Explored explore(Game game, List<String> position, long[] picks, MovePage.Range range, boolean explains) {
        return from(game, position, start -> {
            TreeWalk.Walker walker = new TreeWalk.Walker(start);
            Arrays.stream(picks).forEach(walker::follow);
            TreeWalk walk = walker.end(range);
            CaseAnalysis reached = explains ? walker.reached() : null;
            if (reached == null) {
                return new Explored(walk, null, null);
            }
            return new Explored(walk, API.solution(reached.explain(walker.valued()), Solution.class), printed(reached));
        });
    }

    /**
     * Plays a match from the indices of the players' moves, and hands it to {@code report} within the same budget.
     *
     * @param seeds one for the start, and perhaps one more for each move
     */
    public void replay(Game game, List<String> position, int side, long[] seeds, long[] picks, Consumer<Match> report) {
        from(game, position, start -> {
            Match match = new Match(start, side, seeds[0]);
            MatchReplay.run(match, picks, Arrays.copyOfRange(seeds, 1, seeds.length), start.meter());
            report.accept(match);
            return true;
        });
    }

    /** A position in the two forms of a case. */
    public WrittenCase input(Game game, List<String> position) {
        return API.call(budget, meter -> {
            CompiledGame compiled = API.compiled(game, meter);
            Case theCase = CaseArguments.read(compiled, position, meter);
            try (CaseSolver solver = new CaseSolver(compiled, meter, Meter.UNLIMITED)) {
                List<Case> input = solver.inputs().assemble(List.of(theCase), Allowance.UNLIMITED);
                if (input == null) {
                    throw Mistake.inInput(
                            "this position leaves no room under `overall` for the other cases of an input");
                }
                return new WrittenCase(solver.space().write(input), CaseArguments.byName(compiled.rules(), theCase));
            }
        });
    }

    private static @Nullable List<String> printed(CaseAnalysis analysis) {
        try {
            return analysis.printedIfCheap();
        } catch (Mistake mistake) {
            return List.of("(nothing, for they have a mistake)", String.valueOf(mistake.getMessage()));
        }
    }

    private <T> T from(Game game, List<String> position, Function<CaseAnalysis, T> tool) {
        return new CommandFacade(budget).inSession(game, session -> {
            CaseAnalysis start = CaseArguments.analyse(session, position);
            try {
                return tool.apply(start);
            } catch (OutOfBudget stop) {
                throw start.diagnosed(stop);
            }
        });
    }
}

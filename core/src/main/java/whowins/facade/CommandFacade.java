package whowins.facade;

import java.io.InputStream;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.Budget;
import whowins.CheckOptions;
import whowins.Formula;
import whowins.Game;
import whowins.HeapGame;
import whowins.MatrixGame;
import whowins.PartisanValue;
import whowins.Proof;
import whowins.Solution;
import whowins.SourceFile;
import whowins.Verdict;
import whowins.base.Meter;
import whowins.base.Source;
import whowins.engine.ApiAccess;
import whowins.engine.CaseAnalysis;
import whowins.engine.CaseArguments;
import whowins.engine.Judge;
import whowins.engine.Session;
import whowins.engine.game.CompiledGame;
import whowins.engine.tables.SolverOption;
import whowins.tools.edit.LintedRules;
import whowins.tools.play.Match;
import whowins.tools.play.StrategyGraph;
import whowins.tools.tabulate.AnswerTable;
import whowins.tools.testdata.InputValidator;

/**
 * One method for each job that a user can ask for. Each call may spend the whole budget, and every failure that is
 * foreseen is a {@code WhowinsException}. A position is the tokens of one case, or {@code name=value} for each given.
 */
public final class CommandFacade {
    private static final ApiAccess<Game, Budget> API = ApiAccess.of(Game.class);

    private final Budget budget;

    private final @Nullable TableUse table;

    public CommandFacade(Budget budget) {
        this(budget, null);
    }

    private CommandFacade(Budget budget, @Nullable TableUse table) {
        this.budget = budget;
        this.table = table;
    }

    /** The same with a table file, or with null without one. It serves the searches of {@code judge}, {@code solve}, {@code play} and tables. */
    public CommandFacade with(@Nullable TableUse file) {
        return new CommandFacade(budget, file);
    }

    /**
     * For a front end's one handler of failures. A {@code Mistake} or {@code OutOfBudget} from outside a job, such as a bad
     * flag, or a lack of memory becomes a {@code WhowinsException}; anything else is returned as it is.
     */
    public static Throwable published(Throwable failure) {
        return API.published(failure);
    }

    /** The names of the givens, in written order. */
    public static List<String> givens(Game game) {
        return CaseArguments.givenNames(API.rules(game));
    }

    public static List<String> constants(Game game) {
        return API.rules(game).constants().stream()
                .map(each -> each.variable().name())
                .toList();
    }

    /** What the rules print for first, second and nobody. */
    public static List<String> players(Game game) {
        return API.rules(game).players();
    }

    public void judge(
            Game game, String name, Reader in, Writer out, Set<Game.JudgeOption> options, Consumer<Formula> inferred) {
        if (table == null) {
            game.judge(name, in, out, budget, options, inferred);
            return;
        }
        inSession(
                game,
                session -> {
                    Judge.run(session, name, in, out, options.contains(Game.JudgeOption.SKIP_BLANK_LINES));
                    return true;
                },
                new SolverOption[0]);
    }

    /** Every mistake in a text of rules. None of them is thrown. */
    public LintedRules lint(Source rules) {
        return API.call(budget, meter -> new LintedRules(rules, meter));
    }

    public Solution solve(Game game, List<String> position, boolean visitAll) {
        return API.solution(
                inSession(
                        game,
                        session -> CaseArguments.ask(session, position, CaseAnalysis::explain),
                        visitAll ? SolverOption.EVERY_POSITION : SolverOption.REPEATABLE),
                Solution.class);
    }

    public PartisanValue partisanValue(Game game, List<String> position) {
        return game.partisanValue(position, budget);
    }

    public Solution infer(Game game, List<String> position, Consumer<Formula> inferred) {
        return game.infer(position, budget, inferred);
    }

    public StrategyGraph strategy(Game game, List<String> position) {
        return inSession(game, session -> StrategyGraph.of(CaseArguments.analyse(session, position)));
    }

    /**
     * Starts a match against the perfect opponent, and ends it when {@code player} returns.
     *
     * @param side the player's, 0 for first and 1 for second; null for the side to move
     * @param player also gets an action to run before each step of the work: it starts the time limit anew, so that a
     *     person's own time does not count
     */
    public void play(
            Game game, List<String> position, @Nullable Integer side, long seed, BiConsumer<Match, Runnable> player) {
        inSession(game, session -> {
            Meter meter = session.meter();
            CaseAnalysis start = CaseArguments.analyse(session, position);
            player.accept(new Match(start, side == null ? start.position().mover() : side, seed), () -> {
                meter.restartClock();
                // An opponent who moves again for ever does no work that would notice a cancellation.
                if (meter.isCancelled()) {
                    meter.poll();
                }
            });
            return true;
        });
    }

    /** The jobs over ranges of cases. */
    public RangeFacade forRanges(Game game) {
        return new RangeFacade(budget, game, table);
    }

    /** Without {@code show}, a cell shows the winner, or in a game that has none the value. */
    public AnswerTable table(Game game, List<String> ranges, @Nullable String show) {
        return forRanges(game).tables(ranges, Stream.ofNullable(show).toList()).get(0);
    }

    public Verdict check(Game game, List<String> claims, CheckOptions options) {
        return game.check(claims, options, budget);
    }

    public Verdict compare(Game game, Game other, CheckOptions options) {
        return game.compare(other, options, budget);
    }

    /** Without a claim, those of the rules; without any, the formula that fits the answers. */
    public Proof prove(Game game, @Nullable String claim) {
        return claim == null ? game.prove(budget) : game.prove(claim, budget);
    }

    public Formula pattern(Game game, long seed) {
        return game.pattern(seed, budget);
    }

    public SourceFile export(Game game, SourceFile.Language language, Set<Game.JudgeOption> options) {
        return game.export(language, options, budget);
    }

    /** The jobs that can go beyond search. {@code notes} hears what a user should know, but is no failure. */
    public SetterFacade forSetter(Game game, SetterFacade.Sources sources, Consumer<String> notes) {
        return new SetterFacade(budget, game, sources, notes);
    }

    /** Reads the input only once the game has compiled, so that a wrong setting is not blamed on it. */
    public InputValidator.Result validate(Game game, String name, Supplier<String> input) {
        return run(game, (compiled, meter) -> InputValidator.check(compiled, name, input.get(), meter));
    }

    /** Grundy values up to a heap, or without one until they prove a period. */
    public HeapGame.Analysis heap(HeapGame game, @Nullable Long lastHeap) {
        return lastHeap == null ? game.analyse(budget) : game.analyseUpTo(lastHeap, budget);
    }

    /** Reads a matrix game from a file, or without one from {@code standardInput}. */
    public MatrixGame readMatrix(@Nullable Path file, InputStream standardInput, MatrixGame.Format format) {
        return file == null
                ? MatrixGame.read("standard input", standardInput, format, budget)
                : MatrixGame.load(file, format, budget);
    }

    /** Solves a matrix game in what is left of the time limit, of which reading the game has {@code spent} some. */
    public MatrixGame.Solution matrix(MatrixGame game, Duration spent) {
        return game.solve(budget.timeout()
                .map(time -> budget.withTimeout(
                        Duration.ofNanos(Math.max(1, time.minus(spent).toNanos()))))
                .orElse(budget));
    }

    private <T> T run(Game game, BiFunction<CompiledGame, Meter, T> tool) {
        return API.call(budget, meter -> tool.apply(API.compiled(game, meter), meter));
    }

    <T> T inSession(Game game, Function<Session, T> tool) {
        return inSession(game, tool, SolverOption.REPEATABLE);
    }

    private <T> T inSession(Game game, Function<Session, T> tool, SolverOption... options) {
        return run(
                game,
                (compiled, meter) -> TableUse.run(table, compiled, meter, saved -> {
                    try (Session session = new Session(compiled, meter, saved, options)) {
                        return tool.apply(session);
                    }
                }));
    }
}

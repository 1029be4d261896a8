package whowins;

import java.io.Reader;
import java.io.Writer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Source;
import whowins.engine.CaseAnalysis;
import whowins.engine.CaseArguments;
import whowins.engine.Judge;
import whowins.engine.RulesFiles;
import whowins.engine.Session;
import whowins.engine.ShellWords;
import whowins.engine.explain.Explanation;
import whowins.engine.game.CompiledGame;
import whowins.engine.tables.SolverOption;
import whowins.export.Exporter;
import whowins.export.cpp.CppPrinter;
import whowins.export.imperative.CodeProgram;
import whowins.export.imperative.StmtPrinter;
import whowins.export.java.JavaPrinter;
import whowins.formula.infer.FormulaPortfolio;
import whowins.formula.infer.InferringSolver;
import whowins.input.text.CaseReader;
import whowins.lang.ir.Rules;
import whowins.lang.types.TypeChecker;

/**
 * A game's checked rules. Immutable, and safe between threads: each call has tables of its own. Any call may throw
 * {@link MistakeException}, and one that takes a budget {@link BudgetException}. A game's generated classes are
 * unloaded once it and its results are unreachable.
 */
public final class Game {
    /** A way to read or answer a judge's input. */
    public enum JudgeOption {
        /** An empty line is no case, even where the rules read a {@code line} that may be empty. */
        SKIP_BLANK_LINES,
        /**
         * A case that is too large to search is answered by a formula, which may be checked and not proved. With no
         * timeout in the budget, the call gives up after about 23 seconds of work.
         */
        INFER
    }

    static {
        new ApiCalls().register();
    }

    private final Rules rules;
    private final Map<String, String> settings;
    private final AtomicReference<@Nullable CompiledGame> compiled = new AtomicReference<>();

    private Game(Rules rules, Map<String, String> settings) {
        this.rules = rules;
        this.settings = settings;
    }

    /** {@return the names of the bundled games, with game31, undercut and letters first} */
    public static List<String> bundledNames() {
        return RulesFiles.bundledNames();
    }

    /**
     * {@return a bundled game}
     *
     * @param name one of {@link #bundledNames}
     */
    public static Game bundled(String name) {
        return ApiCalls.run(Budget.unlimited(), meter -> of(RulesFiles.bundled(name)));
    }

    /**
     * {@return the game in a rules file}
     *
     * @param file UTF-8 text of at most 1 MiB
     */
    public static Game load(Path file) {
        return ApiCalls.run(Budget.unlimited(), meter -> of(RulesFiles.read(file)));
    }

    /**
     * {@return the game in a text}
     *
     * @param name what messages call the text
     * @param text the rules, within the limits of size and nesting that the language states
     */
    public static Game parse(String name, String text) {
        return ApiCalls.run(Budget.unlimited(), meter -> of(new Source(name, text)));
    }

    /**
     * {@return this game with a {@code const} replaced} A wrong name or value is reported when the game is first used.
     *
     * @param name the constant
     * @param value its value, as the language writes it
     */
    public Game with(String name, String value) {
        Map<String, String> more = new LinkedHashMap<>(settings);
        more.put(name, value);
        return new Game(rules, more);
    }

    /** {@return the text of the rules} */
    public String text() {
        return rules.source().text();
    }

    /**
     * {@return a position to walk the game from, without solving it} It is the one after any {@code played} moves.
     *
     * @param position as for {@link #solve}
     * @param budget what reading it and setting it up may spend
     */
    public GamePosition position(List<String> position, Budget budget) {
        AtomicBoolean interrupted = new AtomicBoolean();
        Meter meter = budget.start(interrupted::get);
        return ApiCalls.ask(meter, interrupted, () -> {
            try (Session session = new Session(compiled(meter), meter)) {
                // Compiling the moves may need the deep stack of a call, which the position's own methods do without.
                session.game().plays().compileListed();
                return new GamePosition(CaseArguments.analyse(session, position).state());
            }
        });
    }

    /**
     * {@return the same from one text, with no limits}
     *
     * @param position such as {@code 3 5}, {@code a=3 b=5}, or the {@link GamePosition#toString} of any position
     */
    public GamePosition position(String position) {
        return position(ShellWords.split(position), Budget.unlimited());
    }

    /**
     * {@return a solver that keeps its tables from one question to the next}
     *
     * @param budget what each question may spend; the limit on positions is for all that the solver holds
     */
    public GameSolver solver(Budget budget) {
        return new GameSolver(this, budget);
    }

    /**
     * {@return who wins a position, and after each move} The further reasons, such as {@link Solution#line}, are found when
     * one is first asked for, by solving again within the same limits. Where they will be read, {@link #explain} is quicker.
     *
     * @param position one case, as its tokens or {@code name=value} for each given; or a position as whowins prints it
     * @param budget what the call may spend
     */
    public Solution solve(List<String> position, Budget budget) {
        List<String> words = List.copyOf(position);
        Explanation brief = search(words, budget, SolverOption.REPEATABLE, false);
        if (!Objects.requireNonNull(compiled.get()).kind().isDeterministic()) {
            return new Solution(brief);
        }
        // The listener and the way to cancel belong to this call, and may be gone by then.
        Budget limits = budget.limitsAlone();
        return new Solution(
                brief,
                Objects.requireNonNull(compiled.get()).kind().hasGrundyValues(),
                () -> search(words, limits, SolverOption.REPEATABLE, true));
    }

    /**
     * {@return the same as {@link #solve}, with all its reasons found in this call}
     *
     * @param position one case: its tokens, or {@code name=value} for each given
     * @param budget what the call may spend
     */
    public Solution explain(List<String> position, Budget budget) {
        return new Solution(search(position, budget, SolverOption.REPEATABLE, true));
    }

    /**
     * {@return the canonical form of a position, with its mean, temperature and thermograph}
     *
     * @param position one case: its tokens, or {@code name=value} for each given
     * @param budget what the call may spend
     * @throws MistakeException also if the game is not finite and in normal play, with the reason
     */
    public PartisanValue partisanValue(List<String> position, Budget budget) {
        return new PartisanValue(ask(position, budget, SolverOption.REPEATABLE, CaseAnalysis::form));
    }

    /**
     * {@return the same as {@link #explain}, after visiting every reachable position, so that they are counted}
     *
     * @param position one case: its tokens, or {@code name=value} for each given
     * @param budget what the call may spend
     */
    public Solution solveAll(List<String> position, Budget budget) {
        return new Solution(search(position, budget, SolverOption.EVERY_POSITION, true));
    }

    /**
     * Reads a judge's input, and writes what the rules print. Each answer is flushed before the next case is read.
     * Neither stream is closed, and a failure of one is thrown as an {@link java.io.UncheckedIOException}. The call's
     * own thread uses them, so the caller must not hold their locks.
     *
     * @param name what messages call the input
     * @param in the input
     * @param out where the answers go
     * @param budget what the whole call may spend; a timeout does not end a wait for input
     */
    public void judge(String name, Reader in, Writer out, Budget budget) {
        judge(name, in, out, budget, Set.of());
    }

    /**
     * The same as {@link #judge(String, Reader, Writer, Budget)}, with options.
     *
     * @param name what messages call the input
     * @param in the input
     * @param out where the answers go
     * @param budget what the whole call may spend
     * @param options ways to read or answer
     */
    public void judge(String name, Reader in, Writer out, Budget budget, Set<JudgeOption> options) {
        judge(name, in, out, budget, options, formula -> {});
    }

    /**
     * The same as {@link #judge(String, Reader, Writer, Budget, Set)}, with a listener for {@link JudgeOption#INFER}.
     *
     * @param name what messages call the input
     * @param in the input
     * @param out where the answers go
     * @param budget what the whole call may spend
     * @param options ways to read or answer
     * @param listener is given the formula once, before the first answer that rests on it; not at all if none does
     */
    public void judge(
            String name, Reader in, Writer out, Budget budget, Set<JudgeOption> options, Consumer<Formula> listener) {
        boolean skipBlankLines = options.contains(JudgeOption.SKIP_BLANK_LINES);
        ApiCalls.runOnStreams(budget, ApiCalls.withSolver((meter, smt) -> {
            if (options.contains(JudgeOption.INFER)) {
                InferringSolver.judge(
                        compiled(meter),
                        new CaseReader(compiled(meter).format(meter), name, in, skipBlankLines),
                        out,
                        meter,
                        smt,
                        found -> listener.accept(new Formula(found)));
            } else {
                Judge.run(compiled(meter), name, in, out, skipBlankLines, meter);
            }
            return out;
        }));
    }

    /**
     * {@return the same as {@link #explain} where search is feasible, and elsewhere the answer of a formula} Such a
     * solution lists no moves, and {@link Solution#hasMoreMoves} is true of it.
     *
     * @param position one case: its tokens, or {@code name=value} for each given
     * @param budget what the call may spend; with no timeout, it gives up after about 23 seconds
     * @param listener is given the formula, if the answer rests on one
     */
    public Solution infer(List<String> position, Budget budget, Consumer<Formula> listener) {
        return ApiCalls.run(
                budget,
                ApiCalls.withSolver((meter, smt) -> new Solution(InferringSolver.solve(
                        compiled(meter), position, meter, smt, found -> listener.accept(new Formula(found))))));
    }

    /**
     * {@return the formula behind the answers that the rules print, or what was seen where none passes its tests}
     *
     * @param budget what the call may spend; with no timeout, it ends within about 17 seconds
     */
    public Formula pattern(Budget budget) {
        return pattern(1, budget);
    }

    /**
     * {@return the same as {@link #pattern(Budget)}, from other random cases}
     *
     * @param seed the seed of the random cases
     * @param budget what the call may spend
     */
    public Formula pattern(long seed, Budget budget) {
        return ApiCalls.run(
                budget,
                ApiCalls.withSolver(
                        (meter, smt) -> new Formula(FormulaPortfolio.find(compiled(meter), meter, seed, smt))));
    }

    /**
     * {@return the smallest counterexample to a claim, or what was tested without finding one}
     *
     * @param claim a condition that may name the givens and the answers
     * @param budget what the call may spend
     */
    public Verdict check(String claim, Budget budget) {
        return check(List.of(claim), CheckOptions.defaults(), budget);
    }

    /**
     * {@return the smallest case that breaks one of some claims, or what was tested without finding one} Every case is
     * tested in order of size, then larger ones at random. It is a failure if no case at all is tested. If none
     * breaks them, a proof is tried, with little work.
     *
     * @param claims conditions that may name the givens and the answers; none stands for the rules' own
     * @param options how hard to search
     * @param budget what the call may spend; a timeout ends the search early, with a verdict on what it has covered
     */
    public Verdict check(List<String> claims, CheckOptions options, Budget budget) {
        return ApiCalls.run(
                budget,
                ApiCalls.withSolver(
                        (meter, smt) -> ProofFactory.check(compiled(meter), claims, meter, smt, options.plan(budget))));
    }

    /**
     * {@return a proof that a claim holds in every case, a case of which it is false, or the step at which a proof failed} Without
     * the module {@code whowins-z3}, only search can decide it.
     *
     * @param claim a condition that may name the givens and the answers
     * @param budget what the call may spend; with no timeout, it ends within about 20 seconds of work
     */
    public Proof prove(String claim, Budget budget) {
        return proveOrFind(Objects.requireNonNull(claim), budget);
    }

    /**
     * {@return the same for the rules' own claims, or where they have none for what {@link #pattern(Budget)} finds}
     *
     * @param budget what the call may spend
     */
    public Proof prove(Budget budget) {
        return proveOrFind(null, budget);
    }

    /**
     * {@return the smallest of this game's inputs for which another game prints something else, or what was tested}
     *
     * @param other rules that read the same text; a case that they do not take is passed over, and counted
     * @param options how hard to search
     * @param budget what the call may spend; a timeout ends the search early, with a verdict on what it has covered
     */
    public Verdict compare(Game other, CheckOptions options, Budget budget) {
        return ApiCalls.run(
                budget,
                meter -> VerdictFactory.ofComparison(
                        compiled(meter), other.compiled(meter), meter, options.plan(budget)));
    }

    /**
     * {@return one source file that reads a judge's input and prints what {@link #judge} prints} A game that no exported method
     * solves is a {@link MistakeException}.
     *
     * @param language that of the file
     * @param options how the program reads and answers. With {@link JudgeOption#INFER} it holds a formula, if one is found
     * @param budget what the call may spend; with no timeout, a search for a formula ends within about 30 seconds
     */
    public SourceFile export(SourceFile.Language language, Set<JudgeOption> options, Budget budget) {
        Function<CodeProgram, StmtPrinter> printer = switch (language) {
            case CPP -> CppPrinter::new;
            case JAVA -> JavaPrinter::new;
        };
        return ApiCalls.run(
                budget,
                ApiCalls.withSolver((meter, smt) -> new SourceFile(
                        language,
                        new Exporter(compiled(meter), settings, printer, options.contains(JudgeOption.SKIP_BLANK_LINES))
                                .export(
                                        options.contains(JudgeOption.INFER) ? smt : null,
                                        Exporter.USUAL_TRIAL,
                                        meter))));
    }

    private Proof proveOrFind(@Nullable String claim, Budget budget) {
        return ApiCalls.run(
                budget,
                ApiCalls.withSolver((meter, smt) -> ProofFactory.prove(
                        compiled(meter),
                        claim,
                        meter,
                        smt,
                        CheckOptions.defaults().plan(budget))));
    }

    private Explanation search(List<String> position, Budget budget, SolverOption option, boolean withExtras) {
        return ask(position, budget, option, analysis -> analysis.explain(withExtras));
    }

    private <T> T ask(List<String> position, Budget budget, SolverOption option, Function<CaseAnalysis, T> question) {
        return ApiCalls.run(budget, meter -> {
            try (Session session = new Session(compiled(meter), meter, option)) {
                return CaseArguments.ask(session, position, question);
            }
        });
    }

    Map<String, String> settings() {
        return settings;
    }

    Rules rules() {
        return rules;
    }

    /** Compiles on first use: computing the constants runs rules, so it needs a budget. A race only compiles twice. */
    CompiledGame compiled(Meter meter) {
        if (compiled.get() == null) {
            compiled.compareAndSet(null, new CompiledGame(rules, settings, meter));
        }
        return Objects.requireNonNull(compiled.get());
    }

    boolean has(GamePosition position) {
        return position.isOf(compiled.get());
    }

    private static Game of(Source source) {
        return new Game(TypeChecker.check(source), Map.of());
    }
}

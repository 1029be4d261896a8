package whowins.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.BoundsTooWide;
import whowins.base.FractionBounds;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.Span;
import whowins.base.Ticks;
import whowins.compile.expr.CompiledExpressions;
import whowins.engine.endless.EndlessPlayDetector;
import whowins.engine.explain.Explainer;
import whowins.engine.explain.Explanation;
import whowins.engine.explain.FormReport;
import whowins.engine.game.CaseSetup;
import whowins.engine.game.InvalidCase;
import whowins.engine.game.Move;
import whowins.engine.game.Notation;
import whowins.engine.game.PlayState;
import whowins.engine.game.Position;
import whowins.engine.game.Query;
import whowins.engine.game.QueryFault;
import whowins.engine.game.Referee;
import whowins.engine.method.BestPlay;
import whowins.engine.method.GameValue;
import whowins.engine.method.LineTotals;
import whowins.engine.method.MethodChain;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;

/** The answers for one case. Each is computed on demand, from the tables of its {@link Session}. */
public final class CaseAnalysis {
    /**
     * What is asked of an expectation.
     *
     * @param bits as in {@link FractionBounds#refining}
     * @param modulus that of a residue to find as well, or 0
     */
    private record Precision(int bits, long modulus) {
        static final Precision EXACT = new Precision(FractionBounds.EXACT_BITS, 0);
    }

    private static final long TICKS_PER_QUESTION = 800;
    private static final Allowance FOR_OUTPUT_BESIDE = new Allowance(5_000_000, 5_000 * Ticks.MILLION);

    private final Session session;
    private final Rules rules;
    private final CaseSetup setup;

    /** False in the middle of a game, where there is no input for the output to speak of. */
    private final boolean isOfInput;

    private @Nullable MethodChain valuation;

    CaseAnalysis(Session session, CaseSetup setup) {
        this(session, setup, true);
    }

    CaseAnalysis(Session session, CaseSetup setup, boolean isOfInput) {
        this.isOfInput = isOfInput;
        this.session = session;
        this.setup = setup;
        rules = session.game().rules();
    }

    /** Play from any position of the session's game. */
    public static CaseAnalysis of(Session session, PlayState state) {
        return new CaseAnalysis(
                session, new CaseSetup(state.referee(session.meter()), state.position(), state.points()), false);
    }

    /** The position with its case and points. */
    public PlayState state() {
        return new PlayState(setup.referee, setup.position, setup.points);
    }

    /** The position after {@code played}. */
    public Position position() {
        return setup.position;
    }

    /** The same game from another position, with the same tables. */
    public CaseAnalysis at(Position position, long[] points) {
        CaseAnalysis later = new CaseAnalysis(session, new CaseSetup(setup.referee, position, points), false);
        later.valuation = valuation();
        return later;
    }

    /** The same failure, with a hint added if play from here can be endless. */
    public OutOfBudget diagnosed(OutOfBudget stop) {
        return EndlessPlayDetector.explain(stop, session.game(), meter -> setup, session.meter());
    }

    /** The constants, givens and vars as the case starts. */
    public Case theCase() {
        return setup.theCase;
    }

    public Referee referee() {
        return setup.referee;
    }

    public Meter meter() {
        return session.meter();
    }

    public MethodChain valuation() {
        valuation = valuation == null ? MethodChain.of(session.tables, setup.referee) : valuation;
        return valuation;
    }

    public BestPlay bestPlay() {
        return new BestPlay(setup.referee, valuation());
    }

    /** Each player's points from {@code played}. */
    public long[] points() {
        return setup.points.clone();
    }

    /** As a player's value: 0 for first, 1 for second, 2 for nobody. */
    public int winner() {
        int sign = session.game().kind().isDeterministic()
                ? value().sign()
                : FractionBounds.refining(
                        bits -> expectation(new Precision(bits, 0)).signum());
        return GameValue.winner(sign, 0);
    }

    /** First's value at the end of the game. An expectation may be an estimate. */
    public GameValue value() {
        return valuation().forFirst(valuation().value(setup.position), setup.position.mover(), setup.points);
    }

    /** The same after a move, or after a round of a {@code both} game; with chance, before it falls. */
    public GameValue valueAfter(Move move) {
        return valuation().forFirst(valuation().valueOf(setup.position, move), setup.position.mover(), setup.points);
    }

    /** Any fraction in the result is exact. Throws {@link QueryFault} for a mistake in the query's own expression. */
    public Object evaluate(Query query) {
        return withAnswers(1, answers -> {
            Object value = query.expressions().evaluate(query.expr(), scope(answers), QueryFault::new);
            requireExact(value);
            return value;
        });
    }

    private void requireExact(Object value) {
        if (value instanceof FractionBounds fraction && !fraction.isExact()) {
            throw new BoundsTooWide(true);
        } else if (value instanceof Object[] nested && !session.game().kind().isDeterministic()) {
            session.work().spend(nested.length);
            Arrays.stream(nested).forEach(this::requireExact);
        }
    }

    /** The lines that the rules print for this case. */
    public List<String> printed(long caseNumber) {
        List<String> lines = new ArrayList<>(1);
        for (Rules.Print print : rules.prints()) {
            lines.addAll(withAnswers(caseNumber, answers -> printer(answers).lines(print)));
        }
        return lines;
    }

    /** The same, to show beside an answer. Null where they would cost far more than it, and in the middle of a game. */
    public @Nullable List<String> printedIfCheap() {
        // Each question about another game takes new tables, of which there may be any number.
        boolean asksOfOtherGames = Traversal.reachable(rules.printed()).stream()
                .anyMatch(node -> node instanceof Expr.Ask ask
                        && !Collections.disjoint(
                                ask.replaced(), session.game().traits().fixed()));
        return isOfInput && !asksOfOtherGames ? session.tables.attempt(FOR_OUTPUT_BESIDE, () -> printed(1)) : null;
    }

    /** The same, after the line that parts this case from the one before. */
    public List<String> output(long caseNumber) {
        List<String> lines = printed(caseNumber);
        if (caseNumber > 1) {
            lines.addAll(0, between(caseNumber));
        }
        return lines;
    }

    /** For each of those lines, the ones that would do as well, with itself first. Only {@code any of} gives several. */
    public List<List<String>> acceptable(long caseNumber) {
        List<List<String>> lines = new ArrayList<>(1);
        for (Rules.Print print : rules.prints()) {
            lines.addAll(withAnswers(caseNumber, answers -> printer(answers).acceptable(print)));
        }
        return lines;
    }

    /** What is printed before this case's lines when it is not the first: one line, or none. */
    public List<String> between(long caseNumber) {
        Expr between = rules.between();
        return between == null
                ? List.of()
                : withAnswers(
                        caseNumber, answers -> printer(answers).lines(new Rules.Print(null, between, false, false)));
    }

    /** Solves the case, and says why the answer is what it is. */
    public Explanation explain() {
        return explain(true);
    }

    /** The same, or without the reasons that take more search than the values of the moves do. */
    public Explanation explain(boolean withReasons) {
        return new Explainer(session.tables, setup, valuation()).explain(withReasons);
    }

    /** The same with reasons, given the mover's value of some moves by their index. */
    public Explanation explain(Map<Long, GameValue> ofMoves) {
        return new Explainer(session.tables, setup, valuation())
                .knowing(ofMoves)
                .explain(true);
    }

    /** The position's canonical form, at any cost. A game that has none is a mistake at its first move line. */
    public FormReport form() {
        Span blamed = rules.moves().isEmpty()
                ? rules.stuck().value().span()
                : rules.moves().get(0).span();
        return FormReport.of(valuation().canonicalValues().canonical(setup.position, blamed));
    }

    /** The answers by search, as {@code print} sees them. Fractions are exact. */
    public CompiledExpressions.Answers answers(long caseNumber) {
        return answers(caseNumber, Precision.EXACT);
    }

    private CompiledExpressions.Answers answers(long caseNumber, Precision precision) {
        return (question, replacements) -> (replacements.length == 0 ? this : replaced(question, replacements))
                .answer(question, caseNumber, precision);
    }

    /** Runs a task that reads answers; with expectations, again and again until what is known of them decides it. */
    private <T> T withAnswers(long caseNumber, Function<CompiledExpressions.Answers, T> task) {
        if (session.game().kind().isDeterministic()) {
            return task.apply(answers(caseNumber));
        }
        return FractionBounds.refining(bits -> {
            try {
                return task.apply(answers(caseNumber, new Precision(bits, 0)));
            } catch (BoundsTooWide wide) {
                if (wide.modulus() == 0) {
                    throw wide;
                }
                return task.apply(answers(caseNumber, new Precision(bits, wide.modulus())));
            }
        });
    }

    private FractionBounds expectation(Precision precision) {
        FractionBounds toCome = valuation().bounds(setup.position, precision.bits);
        toCome = setup.position.mover() == Values.FIRST ? toCome : toCome.negate();
        if (precision.modulus != 0 && !toCome.isExact()) {
            toCome = toCome.with(valuation().residueForFirst(setup.position, precision.modulus));
        }
        return toCome.add(FractionBounds.of(BigFraction.of(setup.points[0]).subtract(setup.points[1])));
    }

    private Object valueInRules(Precision precision) {
        if (!session.game().kind().isDeterministic()) {
            return expectation(precision);
        }
        GameValue value = value();
        if (session.game().kind().valueType() == Type.EXTENDED
                && value instanceof GameValue.Score score
                && (score.asLong() >= Values.INFINITY || score.asLong() <= -Values.INFINITY)) {
            throw Referee.pointsOverflow(rules);
        }
        return value.inRules();
    }

    private Object answer(Expr.Ask question, long caseNumber, Precision precision) {
        return switch (question.answer()) {
            case WINNER -> (long) winner();
            case VALUE -> valueInRules(precision);
            case GRUNDY -> valuation().grundy(setup.position, question.span());
            case LENGTH -> valuation().length(setup.position, question.span());
            case TOTALS -> new LineTotals(bestPlay()).from(setup.position, setup.points, question.span());
            case CANONICAL -> valuation().canonicalValues().canonical(setup.position, question.span());
            case MEAN ->
                FractionBounds.of(valuation()
                        .canonicalValues()
                        .mean(setup.position, question.span())
                        .toFraction());
            case TEMPERATURE ->
                FractionBounds.of(valuation()
                        .canonicalValues()
                        .temperature(setup.position, question.span())
                        .toFraction());
            case OUTCOME -> {
                long letter = valuation().canonicalValues().outcome(setup.position, question.span());
                yield question.type() == Type.LETTER ? (Object) letter : new long[] {letter};
            }
            case POINTS -> setup.points;
            case CASE -> caseNumber;
            case PERIOD -> (long) valuation().period(question.span()).length();
            case PREPERIOD -> (long) valuation().period(question.span()).preperiod();
            case BESTMOVES ->
                Values.compose(
                        question.type(),
                        bestPlay().best(setup.position).stream()
                                .<Object>map(move ->
                                        Values.word(setup.referee.notation().move(setup.position, move)))
                                .toList());
            case BEST -> {
                Notation notation = setup.referee.notation();
                List<Object> best = new ArrayList<>();
                bestPlay().best(setup.position).forEach(move -> best.add(notation.written(move.part(), move.bound())));
                yield Values.compose(question.type(), best);
            }
        };
    }

    private CaseAnalysis replaced(Expr.Ask question, Object[] replacements) {
        session.meter().spend(TICKS_PER_QUESTION);
        session.meter().poll();
        if (question.replaced().stream()
                .anyMatch(each -> each.type() instanceof Type.ListOf
                        && session.game().traits().state().contains(each))) {
            valuation().expectQuestionsAbout(setup.position);
        }
        try {
            return new CaseAnalysis(session, setup.replacing(question, replacements, session.meter()));
        } catch (InvalidCase invalid) {
            throw Mistake.inRules(question.span(), "with these names replaced, " + invalid.getMessage());
        }
    }

    private CasePrinter printer(CompiledExpressions.Answers answers) {
        return new CasePrinter(session, scope(answers));
    }

    private CompiledExpressions.Scope scope(CompiledExpressions.Answers answers) {
        return new CompiledExpressions.Scope(setup.theCase, setup.start.mover(), answers, session.meter());
    }
}

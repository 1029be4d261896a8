package whowins.engine.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.StepCounter;
import whowins.compile.expr.CompiledExpressions;
import whowins.compile.expr.Evaluator;
import whowins.compile.moves.ListedPlay;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Rules;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/** One case, from its givens to the position that is asked about: conditions, vars, the start, and the played moves. */
public final class CaseSetup {
    private static final int MOVES_SUGGESTED = 12;
    /** A part is two allocations that stay alive. */
    private static final int STEPS_PER_PART = 128;

    public final Case theCase;
    public final Referee referee;
    public final Position start;
    public final List<Move> played = new ArrayList<>(0);
    public final long[] points;
    public final Position position;
    private final Rules rules;

    public CaseSetup(CompiledGame game, Case givens, Meter meter) {
        this(game, completed(game, givens, game.expressions().evaluator(meter)), null, meter);
    }

    /** Play from any position, after these points have been gained. */
    public CaseSetup(Referee referee, Position position, long[] points) {
        this.referee = referee;
        this.position = position;
        this.points = points.clone();
        rules = referee.game().rules();
        theCase = referee.theCase();
        start = position;
    }

    /** @param replacedStarter null to ask the rules */
    private CaseSetup(CompiledGame game, Case withVars, @Nullable Long replacedStarter, Meter meter) {
        rules = game.rules();
        theCase = withVars;
        points = new long[2];
        long starter = replacedStarter != null
                ? replacedStarter
                : (Long) game.expressions().evaluator(meter).evaluate(rules.starts(), theCase);
        int mover = starter(rules, starter);
        CompiledExpressions.Scope scope = new CompiledExpressions.Scope(theCase, starter, null, meter);
        referee = new Referee(game, theCase, meter);
        start = new Position(pieces(game, scope), mover);
        Expr moves = rules.played();
        position = moves == null ? start : play(moves, game.expressions().evaluate(moves, scope));
    }

    /**
     * This case with the givens, vars or starter that a question names replaced. Only the vars and conditions that depend on
     * them are computed again, so a question about another position need not cost as much as the input is long.
     */
    public CaseSetup replacing(Expr.Ask question, Object[] values, Meter meter) {
        CompiledGame game = referee.game();
        Evaluator evaluator = game.expressions().evaluator(meter);
        Case changed = theCase;
        Long starter = null;
        for (int i = 0; i < values.length; i++) {
            if (question.replaced().get(i) != Variable.STARTER) {
                changed = changed.with(question.replaced().get(i), values[i]);
            } else if (values[i].equals(Values.NOBODY)) {
                throw Mistake.inRules(
                        question.values().get(i).span(), "first or second must start, but this is nobody");
            } else {
                starter = (Long) values[i];
            }
        }
        Set<Variable> stale = new HashSet<>(question.replaced());
        Predicate<Expr> isStale = expr -> !Collections.disjoint(game.reads(expr), stale);
        require(game.requires(false).stream().filter(isStale).toList(), changed, evaluator);
        for (Rules.Definition definition : rules.vars()) {
            if (!stale.contains(definition.variable()) && isStale.test(definition.value())) {
                changed = changed.with(definition.variable(), evaluator.evaluate(definition.value(), changed));
                stale.add(definition.variable());
            }
        }
        require(game.requires(true).stream().filter(isStale).toList(), changed, evaluator);
        return new CaseSetup(game, changed, starter, meter);
    }

    static int starter(Rules rules, long player) {
        if (player == Values.NOBODY) {
            throw Mistake.inRules(rules.starts().span(), "first or second must start, but this is nobody");
        }
        return (int) player;
    }

    private static Case completed(CompiledGame game, Case givens, Evaluator evaluator) {
        require(game.requires(false), givens, evaluator);
        return withVars(game, givens, evaluator);
    }

    /** Tests each {@code require}. The vars are computed only if one of those reads a var. */
    public static void checkConditions(CompiledGame game, Case theCase, Meter meter) {
        Evaluator evaluator = game.expressions().evaluator(meter);
        require(game.requires(false), theCase, evaluator);
        if (!game.requires(true).isEmpty()) {
            withVars(game, theCase, evaluator);
        }
    }

    /** Computes the vars, and tests the conditions that read them. */
    private static Case withVars(CompiledGame game, Case givens, Evaluator evaluator) {
        Case theCase = givens;
        for (Rules.Definition definition : game.rules().vars()) {
            theCase = theCase.with(definition.variable(), evaluator.evaluate(definition.value(), theCase));
        }
        require(game.requires(true), theCase, evaluator);
        return theCase;
    }

    static void require(List<Expr> conditions, Case theCase, Evaluator evaluator) {
        for (Expr condition : conditions) {
            if ((Long) evaluator.evaluate(condition, theCase) == 0) {
                throw new InvalidCase(
                        condition,
                        () -> "this case breaks the condition `"
                                + condition.span().text().replaceAll("\\s+", " ") + "` at "
                                + condition.span().place());
            }
        }
    }

    private List<Piece> pieces(CompiledGame game, CompiledExpressions.Scope scope) {
        Rules.Parts parts = rules.parts();
        if (parts == null) {
            return List.of(theCase.select(game.traits().state()));
        }
        return pieces(parts.pattern(), game.expressions().evaluate(parts.source(), scope), scope.meter());
    }

    /** The parts of a sum, from the list of them. */
    static List<Piece> pieces(Pattern pattern, Object list, Meter meter) {
        List<Piece> pieces = new ArrayList<>();
        StepCounter work = new StepCounter(meter);
        for (int i = 0; i < Values.length(list); i++) {
            work.spend(STEPS_PER_PART);
            pieces.add(ListedPlay.valuesOf(pattern, Values.element(list, i)));
        }
        work.settle(0);
        return pieces;
    }

    private Position play(Expr source, Object moves) {
        Position now = start;
        for (int i = 0; i < Values.length(moves); i++) {
            Move move = referee.find(now, Values.element(moves, i));
            if (move == null) {
                throw illegal(source, i, Values.element(moves, i), now);
            }
            referee.addPoints(points, now, move);
            played.add(move);
            now = now.after(move);
        }
        return now;
    }

    private InvalidCase illegal(Expr source, int index, Object written, Position now) {
        return new InvalidCase(source, () -> {
            Notation notation = referee.notation();
            List<Move> legal = referee.moves(now, MOVES_SUGGESTED + 1);
            String expected = legal.stream()
                    .limit(MOVES_SUGGESTED)
                    .map(move -> notation.move(now, move))
                    .collect(Collectors.joining(
                            ", ", "expected one of: ", legal.size() > MOVES_SUGGESTED ? ", ..." : ""));
            return "move " + (index + 1) + " of those played, "
                    + ValueText.abridged(written, Objects.requireNonNull(rules.moveType()))
                    + ", is not legal in the position " + "`" + new PlayState(referee, now, points).brief() + "`; "
                    + (legal.isEmpty() ? "expected no more, as the game is over" : expected);
        });
    }
}

package whowins.engine;

import java.util.ArrayList;
import java.util.List;
import whowins.base.Mistake;
import whowins.compile.expr.CompiledExpressions;
import whowins.engine.explain.Explainer;
import whowins.engine.explain.Explanation;
import whowins.engine.explain.RoundChoices;
import whowins.engine.explain.RoundExplainer;
import whowins.engine.game.CaseSetup;
import whowins.engine.game.InvalidCase;
import whowins.engine.game.Notation;
import whowins.engine.game.Position;
import whowins.engine.game.Query;
import whowins.engine.game.QueryFault;
import whowins.engine.game.Referee;
import whowins.engine.method.BestPlay;
import whowins.engine.method.Valuation;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Values;

/** The answers for one case. Each is computed when it is asked for. */
public final class CaseAnalysis {
    private final Session session;
    private final Rules rules;
    private final CaseSetup setup;
    private final Valuation valuation;

    CaseAnalysis(Session session, CaseSetup setup) {
        this.session = session;
        this.setup = setup;
        rules = session.game().rules();
        valuation = new Valuation(session, setup.theCase, setup.referee.notation());
    }

    /** The position after {@code played}. */
    public Position position() {
        return setup.position;
    }

    /** The constants, givens and vars as the case starts. */
    public Case theCase() {
        return setup.theCase;
    }

    public Referee referee() {
        return setup.referee;
    }

    public Valuation valuation() {
        return valuation;
    }

    public BestPlay bestPlay() {
        return new BestPlay(setup.referee, valuation, rules.scored());
    }

    /** Each player's points from {@code played}. */
    public long[] points() {
        return setup.points.clone();
    }

    /** As a player's value: 0 for first, 1 for second, 2 for nobody. */
    public int winner() {
        return rules.simultaneous() ? simultaneous().winner() : Valuation.winner((Long) value(), 0);
    }

    /** For first: a {@code Long}, or in a {@code both} game a fraction. */
    public Object value() {
        if (rules.simultaneous()) {
            return simultaneous().value();
        }
        return forFirst(valuation.value(setup.position), setup.position.mover(), setup.points);
    }

    /** Throws {@link QueryFault} when the query's own text fails */
    public Object evaluate(Query query) {
        return query.formulas().evaluate(query.expr(), scope(1), QueryFault::new);
    }

    /** The lines that the rules print for this case. */
    public List<String> printed(long caseNumber) {
        return printed(scope(caseNumber));
    }

    /** The same lines, with the answers taken from elsewhere. */
    public List<String> printed(CompiledExpressions.Answers answers) {
        return printed(scope(answers));
    }

    /** What is printed before this case's lines when it is not the first: one line, or none. */
    public List<String> between(long caseNumber) {
        return rules.between() == null ? List.of() : List.of(text(rules.between(), scope(caseNumber)));
    }

    /** Of a {@code both} game: the round that is played in any position of this case. */
    public RoundChoices choices(Position position) {
        return simultaneous().choices(position);
    }

    /** Solves the case, and says why the answer is what it is. */
    public Explanation explain() {
        return explain(true);
    }

    /** The same, or without extras: those take more search than the values of the moves do. */
    public Explanation explain(boolean withExtras) {
        return rules.simultaneous()
                ? simultaneous().explain()
                : new Explainer(session, setup, this).explain(withExtras);
    }

    /** The answers by search, as {@code print} sees them. */
    public CompiledExpressions.Answers answers(long caseNumber) {
        return (question, replacements) ->
                (replacements.length == 0 ? this : replaced(question, replacements)).answer(question, caseNumber);
    }

    /** First's margin in the end, when a position is worth {@code value} to its mover and these points are made. */
    public long forFirst(long value, int mover, long[] points) {
        try {
            long lead = Math.subtractExact(points[0], points[1]);
            return mover == Values.FIRST ? Math.addExact(lead, value) : Math.subtractExact(lead, value);
        } catch (ArithmeticException overflow) {
            throw Referee.pointsOverflow(rules);
        }
    }

    private List<String> printed(CompiledExpressions.Scope scope) {
        List<String> lines = new ArrayList<>(1);
        for (Rules.Print print : rules.prints()) {
            if (print.condition() == null || (Long) session.game().formulas().evaluate(print.condition(), scope) != 0) {
                lines.add(text(print.value(), scope));
            }
        }
        return lines;
    }

    private Object answer(Expr.Ask question, long caseNumber) {
        return switch (question.answer()) {
            case WINNER -> (long) winner();
            case VALUE -> value();
            case GRUNDY -> valuation.grundy(setup.position, question.span());
            case POINTS -> setup.points;
            case CASE -> caseNumber;
            case BEST -> {
                Notation notation = setup.referee.notation();
                List<Object> best = new ArrayList<>();
                bestPlay().best(setup.position).forEach(move -> best.add(notation.written(move.part(), move.bound())));
                yield Values.compose(question.type(), best);
            }
        };
    }

    private CaseAnalysis replaced(Expr.Ask question, Object[] replacements) {
        Case theCase = setup.theCase;
        for (int i = 0; i < replacements.length; i++) {
            theCase = theCase.with(question.replaced().get(i), replacements[i]);
        }
        session.meter().poll();
        try {
            return session.analyse(theCase);
        } catch (InvalidCase invalid) {
            throw Mistake.inRules(question.span(), "with these givens replaced, " + invalid.getMessage());
        }
    }

    private RoundExplainer simultaneous() {
        return new RoundExplainer(session, setup, valuation);
    }

    private String text(Expr expr, CompiledExpressions.Scope scope) {
        Object value = session.game().formulas().evaluate(expr, scope);
        return ValueText.printed(value, expr.type(), rules.players(), session.work());
    }

    private CompiledExpressions.Scope scope(long caseNumber) {
        return scope(answers(caseNumber));
    }

    private CompiledExpressions.Scope scope(CompiledExpressions.Answers answers) {
        return new CompiledExpressions.Scope(setup.theCase, setup.start.mover(), answers, session.meter());
    }
}

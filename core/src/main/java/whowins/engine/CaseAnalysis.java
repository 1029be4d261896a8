package whowins.engine;

import whowins.lang.ir.Type;
import java.util.function.Consumer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.compile.expr.CompiledExpressions;
import whowins.engine.explain.Explainer;
import whowins.engine.explain.Explanation;
import whowins.engine.game.CaseSetup;
import whowins.engine.game.InvalidCase;
import whowins.engine.game.Notation;
import whowins.engine.game.Position;
import whowins.engine.game.Query;
import whowins.engine.game.QueryFault;
import whowins.engine.game.Referee;
import whowins.engine.method.BestPlay;
import whowins.engine.method.GameValue;
import whowins.engine.method.MethodChain;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Rules;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Values;

/** The answers for one case. Each is computed on demand, from the tables of its {@link Session}. */
public final class CaseAnalysis {
    private final Session session;
    private final Rules rules;
    private final CaseSetup setup;
    private @Nullable MethodChain valuation;

    CaseAnalysis(Session session, CaseSetup setup) {
        this.session = session;
        this.setup = setup;
        rules = session.game().rules();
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

    public MethodChain valuation() {
        valuation = valuation == null ? new MethodChain(session.tables, setup.referee) : valuation;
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
        GameValue value = forFirst(valuation().value(setup.position));
        return GameValue.winner((value.signIsCertain() ? value : value()).sign(), 0);
    }

    /** First's exact value at the end of the game. */
    public GameValue value() {
        return forFirst(valuation().exactValue(setup.position));
    }

    /** Throws {@link QueryFault} for a mistake in the query's own expression. */
    public Object evaluate(Query query) {
        return query.expressions().evaluate(query.expr(), scope(answers(1)), QueryFault::new);
    }

    /** The lines that the rules print for this case. */
    public List<String> printed(long caseNumber) {
        return printed(answers(caseNumber));
    }

    /** The same lines, with the answers taken from elsewhere. */
    public List<String> printed(CompiledExpressions.Answers answers) {
        List<String> lines = new ArrayList<>(1);
        print(answers, false, acceptable -> lines.add(acceptable.get(0)));
        return lines;
    }

    /** For each of those lines, the ones that would do as well, with itself first. Only {@code any of} gives several. */
    public List<List<String>> acceptable(long caseNumber) {
        List<List<String>> lines = new ArrayList<>(1);
        print(answers(caseNumber), true, lines::add);
        return lines;
    }

    private void print(CompiledExpressions.Answers answers, boolean withOthers, Consumer<List<String>> out) {
        CompiledExpressions.Scope scope = scope(answers);
        for (Rules.Print print : rules.prints()) {
            if (print.condition() == null
                    || (Long) session.game().expressions().evaluate(print.condition(), scope) != 0) {
                Object value = session.game().expressions().evaluate(print.value(), scope);
                Type type = print.each() ? print.value().type().at(0) : print.value().type();
                for (Object line : print.each() ? Values.elements(value) : List.of(value)) {
                    if (print.anyOf() && Values.length(line) == 0) {
                        throw Mistake.inRules(print.value().span(), "'any of' has no line to print: this list is empty");
                    }
                    out.accept((print.anyOf() ? Values.elements(line) : List.of(line))
                            .stream()
                            .limit(withOthers ? Long.MAX_VALUE : 1)
                            .map(each -> ValueText.printed(each, print.anyOf() ? type.at(0) : type, rules.players(), session.work()))
                            .toList());
                }
            }
        }
    }

    /** What is printed before this case's lines when it is not the first: one line, or none. */
    public List<String> between(long caseNumber) {
        return rules.between() == null ? List.of() : List.of(text(rules.between(), scope(answers(caseNumber))));
    }

    /** Solves the case, and says why the answer is what it is. */
    public Explanation explain() {
        return explain(true);
    }

    /** The same, or without the reasons that take more search than the values of the moves do. */
    public Explanation explain(boolean withReasons) {
        return new Explainer(session.tables, setup, valuation()).explain(withReasons);
    }

    /** The answers by search, as {@code print} sees them. */
    public CompiledExpressions.Answers answers(long caseNumber) {
        return (question, replacements) ->
                (replacements.length == 0 ? this : replaced(question, replacements)).answer(question, caseNumber);
    }

    private GameValue forFirst(GameValue forMover) {
        return valuation().forFirst(forMover, setup.position.mover(), setup.points);
    }

    private Object answer(Expr.Ask question, long caseNumber) {
        return switch (question.answer()) {
            case WINNER -> (long) winner();
            case VALUE -> value().inRules();
            case GRUNDY -> valuation().grundy(setup.position, question.span());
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
        session.meter().poll();
        try {
            return session.analyse(setup.theCase.with(question.replaced(), new Piece(replacements)));
        } catch (InvalidCase invalid) {
            throw Mistake.inRules(question.span(), "with these givens replaced, " + invalid.getMessage());
        }
    }

    private String text(Expr expr, CompiledExpressions.Scope scope) {
        Object value = session.game().expressions().evaluate(expr, scope);
        return ValueText.printed(value, expr.type(), rules.players(), session.work());
    }

    private CompiledExpressions.Scope scope(CompiledExpressions.Answers answers) {
        return new CompiledExpressions.Scope(setup.theCase, setup.start.mover(), answers, session.meter());
    }
}

package whowins.tools.check;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.engine.CaseAnalysis;
import whowins.engine.explain.Explanation;
import whowins.engine.game.QueryFault;
import whowins.explore.CaseSolver;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Variable;

/** Why a claim is false of a case: what it says, what is true, and the values of its pieces. Each is text to value. */
public final class ClaimEvidence {
    private static final int LONGEST_VALUE = 200;

    private final CaseSolver solver;
    private final CaseAnalysis analysis;
    private final Map<String, String> says = new LinkedHashMap<>();
    private final Map<String, String> truth = new LinkedHashMap<>();
    private final Map<String, String> pieces = new LinkedHashMap<>();

    private ClaimEvidence(CaseSolver solver, CaseAnalysis analysis) {
        this.solver = solver;
        this.analysis = analysis;
    }

    public static ClaimEvidence of(CaseSolver solver, Expr claim, Case theCase) {
        return solver.ask(theCase, analysis -> {
            ClaimEvidence evidence = new ClaimEvidence(solver, analysis);
            evidence.takeApart(claim);
            evidence.findPrediction(claim);
            evidence.findAnswers(claim);
            return evidence;
        });
    }

    /** The solved case in words, where the question took solving and explaining it is not far more work. */
    public static Optional<Explanation> explanation(CaseSolver solver, Meter meter, SearchPlan plan, Case theCase) {
        return meter.isOver()
                ? Optional.empty()
                : Optional.ofNullable(solver.<Explanation>attempt(
                                plan.forListed(Long.MAX_VALUE), () -> solver.ask(theCase, CaseAnalysis::explain))
                        .orThrow());
    }

    /** What the claim makes of an answer, where it equates one with a formula. */
    public Map<String, String> says() {
        return says;
    }

    public Map<String, String> truth() {
        return truth;
    }

    public Map<String, String> pieces() {
        return pieces;
    }

    private void findPrediction(Expr claim) {
        if (claim instanceof Expr.Logic logic) {
            findPrediction(logic.left());
            findPrediction(logic.right());
        } else if (claim instanceof Expr.Compare compare
                && compare.relations().equals(List.of(Expr.Relation.EQUAL))
                && value(claim).equals(Optional.of("false"))) {
            Expr left = compare.operands().get(0);
            Expr right = compare.operands().get(1);
            if (asks(left) != asks(right)) {
                value(asks(left) ? right : left).ifPresent(value -> says.put(text(asks(left) ? left : right), value));
            }
        }
    }

    private void findAnswers(Expr claim) {
        for (Answer answer : Uses.of(claim).answers()) {
            String name = answer.name().toLowerCase(Locale.ROOT);
            // The claim may ask only about other cases, and this one's answer may then be another matter.
            if (mentionsPlainly(claim, answer)) {
                value(solver.game().query(new Source(name, name), null).expr())
                        .ifPresent(value -> truth.put(name, value));
            }
        }
    }

    private static boolean mentionsPlainly(Expr claim, Answer answer) {
        return Traversal.reachable(List.of(claim)).stream()
                .anyMatch(each -> each instanceof Expr.Ask ask
                        && ask.answer() == answer
                        && ask.replaced().isEmpty());
    }

    private void takeApart(Expr expr) {
        if (expr instanceof Expr.Logic || expr instanceof Expr.Not || expr instanceof Expr.Compare) {
            if (!asks(expr) && !(expr instanceof Expr.Compare)) {
                note(expr);
            }
            Traversal.children(expr).forEach(this::takeApart);
        } else if (!(expr instanceof Expr.Read read && read.variable().kind() == Variable.Kind.GIVEN)
                && !(expr instanceof Expr.Ask ask && ask.replaced().isEmpty())
                && !(expr instanceof Expr.Let)) {
            note(expr);
        }
    }

    private void note(Expr expr) {
        if (asks(expr) || !Uses.of(expr).globals().isEmpty()) {
            value(expr).ifPresent(value -> pieces.put(text(expr), value));
        }
    }

    /** Empty where the piece has no value, as on the far side of an {@code or} that guards it. */
    private Optional<String> value(Expr expr) {
        try {
            Object value = analysis.evaluate(solver.game().query(expr));
            String text = ValueText.literal(value, expr.type());
            if (expr.type() == Type.PLAYER) {
                String name = ValueText.printed(
                        value, Type.PLAYER, solver.game().rules().players());
                text += name.equals(text) ? "" : " (" + name + ")";
            }
            return Optional.of(text.length() > LONGEST_VALUE ? text.substring(0, LONGEST_VALUE) + "..." : text);
        } catch (QueryFault | Mistake unguarded) {
            return Optional.empty();
        }
    }

    private static boolean asks(Expr expr) {
        return !Uses.of(expr).answers().isEmpty();
    }

    private static String text(Expr expr) {
        return expr.span().text().replaceAll("\\s*\\R\\s*", " ");
    }
}

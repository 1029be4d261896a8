package whowins.passes.transitions;

import static whowins.passes.terms.Terms.NOWHERE;
import static whowins.passes.terms.Terms.and;
import static whowins.passes.terms.Terms.argumentsOf;
import static whowins.passes.terms.Terms.at;
import static whowins.passes.terms.Terms.isLiteral;
import static whowins.passes.terms.Terms.joined;
import static whowins.passes.terms.Terms.local;
import static whowins.passes.terms.Terms.operandOf;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Variable;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.Safety;
import whowins.passes.terms.Substitution;
import whowins.passes.terms.TermKey;

/**
 * Sequences a transition into statements, for a back end. An update comes after all that read its variable, or else goes through
 * a temporary; an update that only assigns elements becomes those assignments, which can be made in place.
 */
public final class Schedule {
    private final List<Stmt> early = new ArrayList<>();
    private final List<Stmt> late = new ArrayList<>();

    private Schedule() {}

    @SuppressWarnings("ReferenceEquality") // Only a transition that no pass has touched has the very same lists.
    public static Rules.Move of(Transition transition) {
        Rules.Move origin = transition.origin();
        if (transition.head() == origin.clauses() && transition.opaque() == origin.body()) {
            return origin;
        }
        return new Rules.Move(
                origin.name(),
                origin.simultaneous(),
                merged(transition.head()),
                new Schedule().body(transition),
                origin.span());
    }

    /** With each run of conjuncts as one condition. */
    private static List<Clause> merged(List<Clause> head) {
        List<Clause> merged = new ArrayList<>();
        for (Clause clause : head) {
            Expr operand = Substitution.fresh(clause.operand());
            int last = merged.size() - 1;
            if (clause instanceof Clause.For loop) {
                merged.add(new Clause.For(loop.pattern(), operand));
            } else if (last >= 0 && merged.get(last) instanceof Clause.If before) {
                merged.set(last, new Clause.If(and(before.condition(), operand)));
            } else {
                merged.add(new Clause.If(operand));
            }
        }
        return merged;
    }

    private List<Stmt> body(Transition transition) {
        early.addAll(transition.opaque());
        Set<Object> implied = new HashSet<>();
        for (Expr effect : transition.effects()) {
            Safety.obligations(effect).forEach(obligation -> implied.add(TermKey.of(obligation)));
        }
        transition.checks().stream()
                .filter(check -> !implied.contains(TermKey.of(check)))
                .forEach(this::saved);
        if (!isLiteral(transition.gain(), 0)) {
            early.add(new Stmt.Gain(transition.gain(), null, transition.origin().span()));
        }
        if (transition.again()) {
            early.add(new Stmt.Again());
        }
        if (transition.split() != null) {
            early.add(new Stmt.Split(transition.split()));
        }
        Map<Variable, Expr> waiting = new LinkedHashMap<>(transition.updates());
        transition.updates().forEach((variable, value) -> {
            waiting.remove(variable);
            Expr unsorted = operandOf(value, Builtin.BAG);
            Expr edit =
                    unsorted != null && !argumentsOf(unsorted, Primitive.WITH).isEmpty() ? unsorted : value;
            if (assignsElements(variable.read(), edit)) {
                assignElements(variable.read(), edit);
            } else if (waiting.values().stream().anyMatch(other -> FreeVariables.reads(other, variable))) {
                late.add(new Stmt.Assign(variable.read(), saved(value), NOWHERE));
            } else {
                early.add(new Stmt.Assign(variable.read(), value, NOWHERE));
            }
        });
        return new Substitution(Map.of()).block(joined(early, late));
    }

    /** Whether the value is the target with some of its elements assigned. */
    private static boolean assignsElements(Expr target, Expr value) {
        List<Expr> with = argumentsOf(value, Primitive.WITH);
        return !with.isEmpty() && (TermKey.same(with.get(0), target) || assignsElements(target, with.get(0)));
    }

    private void assignElements(Expr target, Expr value) {
        assignElements(target, target, value);
    }

    /** @param place the target with its indices as they were before the move */
    private void assignElements(Expr target, Expr place, Expr value) {
        List<Expr> with = argumentsOf(value, Primitive.WITH);
        boolean isFirst = TermKey.same(with.get(0), target);
        if (!isFirst) {
            assignElements(target, place, with.get(0));
        }
        Expr element = at(place, saved(with.get(1)));
        // After another assignment to the list, the row might not be the one that this value starts from.
        if (isFirst && assignsElements(at(target, with.get(1)), with.get(2))) {
            assignElements(at(target, with.get(1)), element, with.get(2));
        } else {
            late.add(new Stmt.Assign(element, saved(with.get(2)), NOWHERE));
        }
    }

    /** The value as it is now, for use after some variables are assigned. */
    private Expr saved(Expr value) {
        if (value instanceof Expr.Literal
                || (value instanceof Expr.Read read && read.variable().kind() == Variable.Kind.LOCAL)) {
            return value;
        }
        Variable kept = local("next", value.type());
        early.add(new Stmt.Let(new Pattern.Name(kept), value));
        return kept.read();
    }
}

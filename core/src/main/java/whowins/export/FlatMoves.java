package whowins.export;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.export.method.StatedBounds;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.analysis.PlayTraits;
import whowins.passes.terms.Facts;
import whowins.passes.terms.Inliner;
import whowins.passes.terms.Terms;
import whowins.passes.terms.TooIntricate;
import whowins.passes.transitions.Flattening;
import whowins.passes.transitions.NormalForm;
import whowins.passes.transitions.TransitionSystem;

/** The moves of some rules as guards and updates, with what the input's bounds say of the givens that play never changes. */
record FlatMoves(TransitionSystem system, StatedBounds stated, Set<Variable> replaced) {
    /** Null where the rules are too long to flatten. */
    static @Nullable FlatMoves of(Rules rules, StatedBounds stated, Set<Variable> replaced) {
        try {
            TransitionSystem written =
                    TransitionSystem.asWritten(rules, PlayTraits.of(rules).state());
            return new FlatMoves(
                    NormalForm.of(Flattening.of(written.rewritten(new Inliner(stated.constants())))), stated, replaced);
        } catch (TooIntricate | ArithmeticException tooMuch) {
            return null;
        }
    }

    /** What holds inside these clauses of a head. */
    Facts within(List<Clause> clauses) {
        Facts facts = system.factsInPlay().within(clauses);
        for (Variable given : system.frame().globals()) {
            facts = given.type() == Type.INT ? withLeast(facts, given, given) : facts;
        }
        for (Clause clause : clauses) {
            if (clause instanceof Clause.For loop && loop.source() instanceof Expr.Read list) {
                for (Variable element : loop.pattern().variables()) {
                    facts = element.type() == Type.INT ? withLeast(facts, element, list.variable()) : facts;
                }
            }
        }
        return facts;
    }

    private Facts withLeast(Facts facts, Variable number, Variable given) {
        long least = stated.least(given);
        boolean holds = least >= 0
                && !replaced.contains(given)
                && !PlayTraits.of(stated.rules()).state().contains(given);
        return holds ? facts.with(Terms.atMost(Terms.number(least), number.read())) : facts;
    }
}

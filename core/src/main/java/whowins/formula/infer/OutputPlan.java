package whowins.formula.infer;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.formula.CandidateFormula;
import whowins.formula.CompiledFormula;
import whowins.formula.FormulaContext;
import whowins.formula.PrintedValue;
import whowins.formula.Target;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Variable;
import whowins.passes.analysis.PlayTraits;
import whowins.passes.terms.Costs;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.Substitution;
import whowins.passes.terms.Terms;

/**
 * A way to give a game's output by formulas.
 *
 * @param answer the one that the prints still ask for, beside the printed values; or null
 * @param prints those of the rules, written so that each of the values is a node of them
 */
record OutputPlan(Target.@Nullable OfAnswer answer, List<PrintedValue> values, List<Rules.Print> prints) {
    private static final int MOST_VALUES = 4;

    /** The plans to try, likeliest first. */
    static List<OutputPlan> of(FormulaContext context) {
        List<OutputPlan> plans = new ArrayList<>();
        OutputPlan byValues = PrintSplitter.plan(context);
        if (byValues != null && !byValues.values.isEmpty() && byValues.values.size() <= MOST_VALUES) {
            plans.add(byValues);
        }
        if (context.game.kind().hasIntegerValues()) {
            plans.add(mayFollowFromAnswer(context.rules) ? 0 : plans.size(), ofAnswer(context));
        }
        return plans;
    }

    static OutputPlan ofAnswer(FormulaContext context) {
        return new OutputPlan(Target.OfAnswer.of(context.game), List.of(), context.rules.prints());
    }

    List<Target> targets() {
        return Stream.<Target>concat(Stream.ofNullable(answer), values.stream()).toList();
    }

    /** The prints with a formula in the place of each value. What a formula need not compute in a loop goes before it. */
    List<Rules.Print> printsBy(List<CandidateFormula> formulas) {
        IdentityHashMap<Expr, Expr> replacements = new IdentityHashMap<>();
        Map<Variable, Expr> hoisted = new LinkedHashMap<>();
        for (int i = 0; i < values.size(); i++) {
            PrintedValue value = values.get(i);
            Expr formula = CompiledFormula.withoutNames(formulas.get(i).whole().expr());
            replacements.put(
                    value.expr(),
                    value.variables().isEmpty()
                            ? formulas.get(i).whole().expr()
                            : value.inPlace(Terms.replacing(formula, node -> hoist(node, value.variables(), hoisted))));
        }
        UnaryOperator<Expr> rewriting = expr -> {
            Expr body = Terms.replacing(expr, replacements::get);
            for (Map.Entry<Variable, Expr> name : hoisted.entrySet()) {
                body = FreeVariables.reads(body, name.getKey())
                        ? Terms.where(name.getKey(), name.getValue(), body)
                        : body;
            }
            return Substitution.fresh(body);
        };
        return prints.stream()
                .map(print -> new Rules.Print(
                        print.condition() == null ? null : rewriting.apply(print.condition()),
                        rewriting.apply(print.value()),
                        print.each(),
                        print.anyOf()))
                .toList();
    }

    private static @Nullable Expr hoist(Expr node, List<Variable> ofLoops, Map<Variable, Expr> hoisted) {
        if (Costs.isCheap(node)
                || FreeVariables.of(node).stream()
                        .anyMatch(read -> read.kind() == Variable.Kind.LOCAL || ofLoops.contains(read))) {
            return null;
        }
        Variable name = Terms.local("fixed", node.type());
        hoisted.put(name, node);
        return name.read();
    }

    /** A formula for an answer is of the givens. It says nothing of other starts, and each use of it reads a whole case. */
    private static boolean mayFollowFromAnswer(Rules rules) {
        boolean playsOnVars = PlayTraits.of(rules).state().stream().anyMatch(each -> each.kind() == Variable.Kind.VAR);
        return Traversal.reachable(rules.printed()).stream()
                .noneMatch(node -> node instanceof Expr.Ask ask
                        && (ask.answer() == Answer.LENGTH
                                || ask.answer() == Answer.TOTALS
                                || ask.answer() == Answer.BESTMOVES
                                || ask.answer().isOfWholeGame()
                                || (ask.answer() == Answer.BEST && (playsOnVars || rules.played() != null))
                                || ask.replaced().stream()
                                        .anyMatch(each -> each.kind() != Variable.Kind.GIVEN
                                                || !each.type().isScalar())));
    }
}

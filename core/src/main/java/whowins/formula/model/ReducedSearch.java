package whowins.formula.model;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import whowins.formula.CandidateFormula;
import whowins.formula.FormulaContext;
import whowins.formula.learn.InputReduction;
import whowins.formula.terms.Phrase;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;

/** Partial knowledge: the givens are shrunk by reductions that seem to keep the answer, and exact search finishes. */
public final class ReducedSearch {
    private static final int COST = 20;

    private ReducedSearch() {}

    /** Null where nothing can be reduced. */
    public static @Nullable CandidateFormula of(FormulaContext context, WholeCaseModel model) {
        Map<Variable, Phrase> reduced = new LinkedHashMap<>();
        for (InputReduction reduction : InputReduction.find(
                context.freeGivens(),
                model.examples(),
                model.task().vocabulary().constants(),
                context.meter)) {
            reduced.compute(
                    reduction.variable(), (given, words) -> reduction.of(words == null ? Phrase.name(given) : words));
        }
        context.counted().forEach((count, list) -> {
            if (reduced.containsKey(list)) {
                reduced.put(count, Phrase.atom("len(@0)", reduced.get(list)));
            }
        });
        Phrase question = reduced.entrySet().stream()
                .map(each -> Phrase.atom(
                        each.getKey().type() instanceof Type.BagOf ? "@0 = bag(@1)" : "@0 = @1",
                        Phrase.name(each.getKey()),
                        each.getValue()))
                .reduce((one, other) -> Phrase.atom("@0, @1", one, other))
                .map(labels -> Phrase.atom("@0(@1)", model.target().subject(), labels))
                .orElse(null);
        return question == null || context.names.hides(question) ? null : model.rule(question, COST);
    }
}

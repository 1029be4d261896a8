package whowins.lang.types;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import whowins.base.Mistake;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Builtin;
import whowins.lang.syntax.ErrorHints;
import whowins.lang.syntax.ExprSyntax;
import whowins.lang.syntax.RulesSyntax;

/** Infers what is written as a call: of a {@code def}, of the library, of {@code chance}, or of an answer with names replaced. */
record CallInference(ExprInference values, InferenceContext context, InferredTypes inferred) {
    /**
     * The type of a call at this depth of its body.
     *
     * @param functionsEnd only functions that are declared before this offset of the text may be called
     */
    TypeTerm call(ExprSyntax.Call call, int depth, int functionsEnd) {
        String name = call.function().text();
        if (context.isInDoubt(name)) {
            return TypeTerm.ERROR;
        }
        Answer answer = call.labels().size() == call.arguments().size() ? values.answer(name, call) : null;
        if (answer != null) {
            return replacing(answer, call);
        } else if (!call.labels().isEmpty()) {
            throw Mistake.inRules(
                    call.span(), "the rules declare '" + name + "', so here it is not the answer of that name");
        }
        RulesSyntax.Def def = context.defs.get(name);
        if (def != null) {
            if (def.name().span().start() >= functionsEnd) {
                throw Mistake.inRules(
                        call.function().span(),
                        "a const, given or var sees only the functions above it: move 'def " + name + "' up from line "
                                + def.name().span().place().line());
            }
            BuiltinSignatures.checkCount(call, def.parameters().size());
            List<TypeTerm> arguments = values.inferAll(call.arguments());
            if (values.spreadsError(arguments, call)) {
                return TypeTerm.ERROR;
            }
            FunctionInstance instance = context.instance(def, arguments, call, depth);
            inferred.calls.put(call, instance);
            return instance.result;
        }
        if (name.equals(BuiltinSignatures.CHANCE)) {
            BuiltinSignatures.checkCount(call, 1);
            context.answers.noteChance();
            return values.element(call.arguments().get(0));
        }
        Builtin builtin = BuiltinSignatures.named(name);
        if (builtin == null && values.scope.mayBeUnread(name)) {
            return TypeTerm.ERROR;
        } else if (builtin == null) {
            throw unknownFunction(call.function());
        } else if (BuiltinSignatures.gathers(builtin, call)) {
            values.descend(call);
        }
        List<TypeTerm> arguments = values.inferAll(call.arguments());
        TypeTerm result = new BuiltinSignatures(call, arguments, context.unifier, new NumericConversions(inferred))
                .result(builtin);
        return values.spreadsError(arguments, call) ? TypeTerm.ERROR : result;
    }

    private Mistake unknownFunction(ExprSyntax.Name function) {
        String name = function.text();
        if (values.scope.find(name) != null) {
            return Mistake.inRules(
                    function.span(),
                    "'" + name + "' is a value, not a function. For an element, write " + name + "[i]");
        }
        List<String> known = new ArrayList<>(context.defs.keySet());
        known.addAll(BuiltinSignatures.NAMES);
        known.add(BuiltinSignatures.CHANCE);
        return Mistake.inRules(function.span(), "unknown function '" + name + "'" + ErrorHints.forUnknown(name, known));
    }

    private TypeTerm replacing(Answer answer, ExprSyntax.Call call) {
        if (answer.listsMoves() || answer == Answer.POINTS || answer == Answer.CASE) {
            throw Mistake.inRules(
                    call.span(),
                    "bestmoves, best, points and case cannot be asked about another case; the other answers can");
        }
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < call.labels().size(); i++) {
            ExprSyntax.Name label = call.labels().get(i);
            if (values.scope.mayBeUnread(label.text()) || context.isInDoubt(label.text())) {
                return TypeTerm.ERROR;
            }
            Symbol replaced = context.replaceable(label);
            if (!seen.add(label.text())) {
                throw Mistake.inRules(label.span(), "'" + label.text() + "' is named twice here");
            }
            inferred.symbols.put(label, replaced);
            ExprSyntax value = call.arguments().get(i);
            values.supply(value, values.infer(value), replaced.term, " for '" + label.text() + "'");
        }
        return context.answers.of(answer, call.span());
    }
}

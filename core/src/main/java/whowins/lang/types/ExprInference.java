package whowins.lang.types;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr.Relation;
import whowins.lang.syntax.ErrorHints;
import whowins.lang.syntax.ExprSyntax;
import whowins.lang.syntax.Keywords;
import whowins.lang.syntax.NestingLimit;
import whowins.lang.syntax.RulesSyntax;
import whowins.lang.types.TypeTerm.Form;

/** Resolves the names and infers the types of the expressions of one body, into its {@link InferredTypes}. */
final class ExprInference {
    final Scope scope;
    private final InferenceContext context;
    private final Unifier unifier;
    private final InferredTypes inferred;
    private int depth;
    private int functionsEnd = Integer.MAX_VALUE;

    ExprInference(InferenceContext context, InferredTypes inferred) {
        this.context = context;
        this.unifier = context.unifier;
        this.inferred = inferred;
        this.scope = new Scope(context, inferred);
    }

    /** From here on, only the functions declared before this offset of the text may be called. */
    void seeFunctionsBefore(int offset) {
        functionsEnd = offset;
    }

    void function(FunctionInstance instance) {
        scope.bind(instance.def.parameters(), instance.parameters, false);
        ExprSyntax body = instance.def.body();
        agree(body, infer(body), instance.result, " to match how the function's result is used");
    }

    void expect(ExprSyntax node, TypeTerm wanted) {
        unifier.expect(infer(node), wanted, node.span());
    }

    /** The type of the elements of a list or bag. */
    TypeTerm element(ExprSyntax node) {
        return unifier.element(infer(node), node.span());
    }

    TypeTerm infer(ExprSyntax node) {
        return noFraction(node, printable(node));
    }

    private static TypeTerm noFraction(ExprSyntax node, TypeTerm term) {
        if (term.is(Form.FRACTION)) {
            throw Mistake.inRules(
                    node.span(),
                    "with 'both', the value is a fraction, which can only be compared or printed, as in:"
                            + " print winner, value");
        }
        return term;
    }

    /** As {@link #infer}, but a fraction is allowed. */
    TypeTerm printable(ExprSyntax node) {
        context.countNode(node.span());
        int outer = descend(node);
        TypeTerm term = byForm(node);
        depth = outer;
        Unifier.measure(term, node.span());
        inferred.terms.put(node, term);
        return term;
    }

    /** Goes one level deeper, and returns the depth to {@link #ascend} to. */
    int descend(ExprSyntax at) {
        NestingLimit.check(depth + 1, at.span());
        return depth++;
    }

    void ascend(int outer) {
        depth = outer;
    }

    private TypeTerm byForm(ExprSyntax node) {
        if (node instanceof ExprSyntax.Int) {
            return TypeTerm.INT;
        } else if (node instanceof ExprSyntax.Letter) {
            return TypeTerm.LETTER;
        } else if (node instanceof ExprSyntax.Word) {
            return TypeTerm.WORD;
        } else if (node instanceof ExprSyntax.Name name) {
            return name(name);
        } else if (node instanceof ExprSyntax.Binary binary) {
            return OverloadedOperator.result(node, infer(binary.left()), infer(binary.right()), unifier);
        } else if (node instanceof ExprSyntax.Index index) {
            return OverloadedOperator.result(node, infer(index.target()), infer(index.index()), unifier);
        } else if (node instanceof ExprSyntax.Range range) {
            return range(range);
        } else if (node instanceof ExprSyntax.Slice slice) {
            return slice(slice);
        } else if (node instanceof ExprSyntax.Compare compare) {
            return compare(compare);
        } else if (node instanceof ExprSyntax.Call call) {
            return call(call);
        } else if (node instanceof ExprSyntax.Listing listing) {
            return listing(listing);
        } else if (node instanceof ExprSyntax.Tuple tuple) {
            return TypeTerm.tuple(inferAll(tuple.elements()));
        } else if (node instanceof ExprSyntax.Format format) {
            for (ExprSyntax piece : format.pieces()) {
                printable(piece);
            }
            return TypeTerm.WORD;
        } else if (node instanceof ExprSyntax.Not not) {
            expect(not.operand(), TypeTerm.BOOL);
            return TypeTerm.BOOL;
        } else if (node instanceof ExprSyntax.Logic logic) {
            expect(logic.left(), TypeTerm.BOOL);
            expect(logic.right(), TypeTerm.BOOL);
            return TypeTerm.BOOL;
        } else if (node instanceof ExprSyntax.Conditional conditional) {
            return conditional(conditional);
        }
        return scoped(node);
    }

    private TypeTerm conditional(ExprSyntax.Conditional choice) {
        TypeTerm then = infer(choice.then());
        expect(choice.condition(), TypeTerm.BOOL);
        TypeTerm otherwise = emptyBeside(choice.otherwise(), infer(choice.otherwise()), then);
        TypeTerm shared = standingFor(choice.then(), then, otherwise);
        supply(choice.otherwise(), otherwise, shared, " like the value before 'if'");
        return shared;
    }

    private TypeTerm scoped(ExprSyntax node) {
        int mark = scope.mark();
        TypeTerm term;
        if (node instanceof ExprSyntax.Where where) {
            bind(where.pattern(), infer(where.value()), false);
            term = infer(where.body());
        } else {
            ExprSyntax.Comprehension comprehension = (ExprSyntax.Comprehension) node;
            steps(comprehension.steps());
            term = TypeTerm.list(infer(comprehension.element()));
        }
        scope.leave(mark);
        return term;
    }

    void bind(ExprSyntax pattern, TypeTerm term, boolean isLet) {
        scope.bind(List.of(pattern), List.of(term), isLet);
    }

    /** Each step nests what follows it, and its names stay in scope. */
    void steps(List<ExprSyntax.Step> steps) {
        for (ExprSyntax.Step step : steps) {
            if (step.pattern() == null) {
                expect(step.operand(), TypeTerm.BOOL);
            } else {
                bind(step.pattern(), element(step.operand()), false);
            }
            descend(step.operand());
        }
    }

    void agree(ExprSyntax node, TypeTerm found, TypeTerm wanted, String why) {
        if (!unifier.unify(found, wanted, node.span())) {
            throw Unifier.mismatch(found, wanted, node.span(), why);
        }
    }

    /** As {@link #agree}, where a bag may be read as a list, and {@code []} may be a bag. */
    void supply(ExprSyntax node, TypeTerm found, TypeTerm wanted, String why) {
        agree(node, standingFor(node, found, wanted), wanted, why);
    }

    private TypeTerm standingFor(ExprSyntax node, TypeTerm found, TypeTerm wanted) {
        if (found.isBag() && wanted.isList()) {
            inferred.readAsLists.add(node);
            return TypeTerm.list(found.element());
        }
        return emptyBeside(node, found, wanted);
    }

    /** A written {@code []} that meets a bag is an empty bag. */
    private TypeTerm emptyBeside(ExprSyntax node, TypeTerm found, TypeTerm other) {
        if (!(other.isBag()
                && node instanceof ExprSyntax.Listing listing
                && listing.elements().isEmpty())) {
            return found;
        }
        unifier.expect(found.element(), other.element(), node.span());
        inferred.terms.put(node, other);
        return other;
    }

    private List<TypeTerm> inferAll(List<ExprSyntax> nodes) {
        List<TypeTerm> terms = new ArrayList<>();
        for (ExprSyntax node : nodes) {
            terms.add(infer(node));
        }
        return terms;
    }

    static @Nullable Answer answer(String name) {
        return Keywords.ANSWERS.contains(name) ? Answer.valueOf(name.toUpperCase(Locale.ROOT)) : null;
    }

    private TypeTerm name(ExprSyntax.Name name) {
        Answer answer = answer(name.text());
        if (answer != null) {
            return context.answerType(answer, name.span());
        } else if (Keywords.BOOLS.contains(name.text())) {
            return TypeTerm.BOOL;
        }
        return Keywords.PLAYERS.contains(name.text()) ? TypeTerm.PLAYER : scope.resolve(name).term;
    }

    private TypeTerm listing(ExprSyntax.Listing listing) {
        TypeTerm shared = TypeTerm.hole();
        for (ExprSyntax element : listing.elements()) {
            agree(element, infer(element), shared, " like the list's first element");
        }
        return TypeTerm.list(shared);
    }

    private TypeTerm range(ExprSyntax.Range range) {
        if (range.high() == null) {
            throw Mistake.inRules(range.span(), "a range needs both ends, as in 1..n. Only a slice may leave one out");
        }
        TypeTerm low = infer(range.low());
        agree(range.high(), infer(range.high()), low, " like the start of the range");
        return OverloadedOperator.result(range, low, low, unifier);
    }

    private TypeTerm slice(ExprSyntax.Slice slice) {
        TypeTerm element = element(slice.target());
        if (slice.from() != null) {
            expect(slice.from(), TypeTerm.INT);
        }
        if (slice.to() != null) {
            expect(slice.to(), TypeTerm.INT);
        }
        return TypeTerm.list(element);
    }

    private TypeTerm compare(ExprSyntax.Compare compare) {
        TypeTerm left = printable(compare.operands().get(0));
        for (int i = 0; i < compare.relations().size(); i++) {
            ExprSyntax before = compare.operands().get(i);
            ExprSyntax after = compare.operands().get(i + 1);
            Relation relation = compare.relations().get(i);
            TypeTerm right = printable(after);
            if (relation.isMembership()) {
                TypeTerm element = unifier.element(right, after.span());
                try {
                    agree(before, noFraction(before, left), element, " like the elements after 'in'");
                } catch (Mistake mismatch) {
                    throw left.isList() && right.isList()
                            ? mismatch.withNote("'in' finds one element. To find a run of them, write:"
                                    + " any(s[i..i + len(t) - 1] == t for i in 0..len(s) - len(t))")
                            : mismatch;
                }
            } else {
                right = emptyBeside(after, right, left);
                left = i == 0 ? emptyBeside(before, left, right) : left;
                agree(after, asNumber(right), asNumber(left), " to compare with the left side");
            }
            left = right;
        }
        return TypeTerm.BOOL;
    }

    private static TypeTerm asNumber(TypeTerm term) {
        return term.is(Form.FRACTION) ? TypeTerm.INT : term;
    }

    private TypeTerm call(ExprSyntax.Call call) {
        String name = call.function().text();
        Answer answer = answer(name);
        if (answer != null) {
            return replacing(answer, call);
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
            FunctionInstance instance = context.instance(def, inferAll(call.arguments()), call, depth);
            inferred.calls.put(call, instance);
            return instance.result;
        }
        Builtin builtin = BuiltinSignatures.named(name);
        if (builtin == null) {
            throw unknownFunction(call.function());
        } else if (BuiltinSignatures.gathers(builtin, call)) {
            descend(call);
        }
        return new BuiltinSignatures(call, inferAll(call.arguments()), unifier).result(builtin);
    }

    private Mistake unknownFunction(ExprSyntax.Name function) {
        String name = function.text();
        if (scope.find(name) != null) {
            return Mistake.inRules(
                    function.span(),
                    "'" + name + "' is a value, not a function. For an element, write " + name + "[i]");
        }
        List<String> known = new ArrayList<>(context.defs.keySet());
        known.addAll(BuiltinSignatures.NAMES);
        return Mistake.inRules(function.span(), "unknown function '" + name + "'" + ErrorHints.forUnknown(name, known));
    }

    private TypeTerm replacing(Answer answer, ExprSyntax.Call call) {
        if (answer != Answer.WINNER && answer != Answer.VALUE && answer != Answer.GRUNDY) {
            throw Mistake.inRules(call.span(), "only winner, value and grundy can be asked about another case");
        }
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < call.labels().size(); i++) {
            ExprSyntax.Name label = call.labels().get(i);
            Symbol given = context.given(label);
            if (!seen.add(label.text())) {
                throw Mistake.inRules(label.span(), "'" + label.text() + "' is named twice here");
            }
            inferred.symbols.put(label, given);
            ExprSyntax value = call.arguments().get(i);
            supply(value, infer(value), given.term, " for '" + label.text() + "'");
        }
        return context.answerType(answer, call.span());
    }
}

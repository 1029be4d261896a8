package whowins.lang.types;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Expr.Relation;
import whowins.lang.syntax.ExprSyntax;
import whowins.lang.syntax.Keywords;
import whowins.lang.syntax.NestingLimit;
import whowins.lang.types.TypeTerm.Form;

/** Resolves the names and infers the types of the expressions of one body, into its {@link InferredTypes}. */
final class ExprInference {
    final Scope scope;
    private final InferenceContext context;
    private final Unifier unifier;
    private final InferredTypes inferred;
    private final NumericConversions numbers;
    private int depth;
    private int functionsEnd = Integer.MAX_VALUE;

    ExprInference(InferenceContext context, InferredTypes inferred) {
        this.context = context;
        this.unifier = context.unifier;
        this.inferred = inferred;
        this.numbers = new NumericConversions(inferred);
        this.scope = new Scope(context, inferred);
    }

    /** From here on, only the functions declared before this offset of the text may be called. */
    void seeFunctionsBefore(int offset) {
        functionsEnd = offset;
    }

    void function(FunctionInstance instance) {
        context.bodies.add(inferred);
        scope.bind(instance.def.parameters(), instance.parameters, false);
        ExprSyntax body = instance.def.body();
        expect(body, instance.result, " to match how the function's result is used");
    }

    void expect(ExprSyntax node, TypeTerm wanted) {
        expect(node, wanted, "");
    }

    /** What is wanted does not depend on the node, so a mismatch spoils nothing around it. */
    void expect(ExprSyntax node, TypeTerm wanted, String why) {
        try {
            agree(node, infer(node), wanted, why);
        } catch (Mistake mistake) {
            context.log.report(mistake);
        }
    }

    /** The type of the elements of a list or bag. */
    TypeTerm element(ExprSyntax node) {
        try {
            return unifier.element(infer(node), node.span());
        } catch (Mistake mistake) {
            context.log.report(mistake);
            return TypeTerm.ERROR;
        }
    }

    /** The error type, if the node has a mistake or its type depends on one. */
    TypeTerm infer(ExprSyntax node) {
        context.countNode(node.span());
        int outer = descend(node);
        TypeTerm term;
        try {
            term = context.unread.covers(node.span()) ? TypeTerm.ERROR : byForm(node);
            Unifier.measure(term, node.span());
            term = spreadsError(List.of(term), node) ? TypeTerm.ERROR : term;
        } catch (Mistake mistake) {
            context.log.report(mistake);
            term = TypeTerm.ERROR;
        }
        if (term.is(Form.ERROR) && node instanceof ExprSyntax.Call call) {
            // A call may fail before its arguments are looked at.
            inferAll(call.arguments().stream()
                    .filter(argument -> !inferred.terms.containsKey(argument))
                    .toList());
        }
        depth = outer;
        inferred.terms.put(node, term);
        return term;
    }

    boolean spreadsError(List<TypeTerm> terms, ExprSyntax at) {
        return unifier.spreadsError(terms, at.span());
    }

    /** Goes one level deeper, and returns the depth to {@link #ascend} to. */
    int descend(ExprSyntax at) {
        NestingLimit.check(depth + 1, at.span(), context.log);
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
            return OverloadedOperator.result(node, infer(binary.left()), infer(binary.right()), unifier, numbers);
        } else if (node instanceof ExprSyntax.Index index) {
            return OverloadedOperator.result(node, infer(index.target()), infer(index.index()), unifier, numbers);
        } else if (node instanceof ExprSyntax.Range range) {
            return range(range);
        } else if (node instanceof ExprSyntax.Slice slice) {
            return slice(slice);
        } else if (node instanceof ExprSyntax.Compare compare) {
            return compare(compare);
        } else if (node instanceof ExprSyntax.Call call) {
            return new CallInference(this, context, inferred).call(call, depth, functionsEnd);
        } else if (node instanceof ExprSyntax.Listing listing) {
            return listing(listing);
        } else if (node instanceof ExprSyntax.Tuple tuple) {
            return TypeTerm.tuple(inferAll(tuple.elements()));
        } else if (node instanceof ExprSyntax.Format format) {
            for (ExprSyntax piece : format.pieces()) {
                infer(piece);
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
        if (spreadsError(List.of(then, otherwise), choice)) {
            return TypeTerm.ERROR;
        }
        TypeTerm shared = standingFor(choice.then(), then, otherwise);
        shared = numbers.convert(choice.then(), shared, NumericConversions.wider(shared, otherwise));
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

    /**
     * Binds the pattern of a {@code for}. Lists of a written length, as in {@code combinations(xs, 2)}, may be tuples to
     * it.
     */
    void bindEach(ExprSyntax pattern, ExprSyntax source) {
        TypeTerm element = element(source);
        if (pattern instanceof ExprSyntax.Tuple tuple
                && !element.is(Form.ERROR)
                && source instanceof ExprSyntax.Call call
                && !inferred.calls.containsKey(call)
                && BuiltinSignatures.writtenLength(call) == tuple.elements().size()) {
            // Both are held alike as the rules run.
            element = TypeTerm.tuple(Collections.nCopies(tuple.elements().size(), element.element()));
            inferred.terms.put(source, TypeTerm.list(element));
        }
        bind(pattern, element, false);
    }

    /** Each step nests what follows it, and its names stay in scope. */
    void steps(List<ExprSyntax.Step> steps) {
        for (ExprSyntax.Step step : steps) {
            if (step.pattern() == null) {
                expect(step.operand(), TypeTerm.BOOL);
            } else {
                bindEach(step.pattern(), step.operand());
            }
            descend(step.operand());
        }
    }

    void agree(ExprSyntax node, TypeTerm found, TypeTerm wanted, String why) {
        if (!unifier.unify(numbers.convert(node, found, wanted), wanted, node.span())) {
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

    List<TypeTerm> inferAll(List<ExprSyntax> nodes) {
        List<TypeTerm> terms = new ArrayList<>();
        for (ExprSyntax node : nodes) {
            terms.add(infer(node));
        }
        return terms;
    }

    /** The answer that a name or a call of it asks for, or null. */
    @Nullable
    Answer answer(String name, ExprSyntax node) {
        boolean isAnswer =
                Keywords.ANSWERS.contains(name) || (Keywords.CONTEXTUAL_ANSWERS.contains(name) && isUndeclared(name));
        Answer answer = isAnswer ? Answer.valueOf(name.toUpperCase(Locale.ROOT)) : null;
        if (answer != null) {
            inferred.answers.put(node, answer);
            inferred.asksPartisanValue |= answer.isConways();
        }
        return answer;
    }

    private boolean isUndeclared(String name) {
        return scope.find(name) == null && !context.defs.containsKey(name);
    }

    private TypeTerm name(ExprSyntax.Name name) {
        if (scope.isInDoubt(name.text())) {
            return TypeTerm.ERROR;
        }
        Answer answer = answer(name.text(), name);
        if (answer != null) {
            return context.answers.of(answer, name.span());
        } else if (Keywords.BOOLS.contains(name.text())) {
            return TypeTerm.BOOL;
        } else if (name.text().equals(Keywords.INFINITY) && isUndeclared(name.text())) {
            return TypeTerm.EXTENDED;
        } else if (Keywords.PLAYERS.contains(name.text())) {
            return TypeTerm.PLAYER;
        }
        return scope.mayBeUnread(name.text()) ? TypeTerm.ERROR : scope.resolve(name);
    }

    private TypeTerm listing(ExprSyntax.Listing listing) {
        List<TypeTerm> terms = inferAll(listing.elements());
        if (spreadsError(terms, listing)) {
            return TypeTerm.ERROR;
        }
        TypeTerm shared = terms.isEmpty() ? TypeTerm.hole() : terms.get(0);
        for (TypeTerm term : terms) {
            shared = NumericConversions.wider(shared, term);
        }
        for (int i = 0; i < terms.size(); i++) {
            agree(listing.elements().get(i), terms.get(i), shared, " like the list's first element");
        }
        return TypeTerm.list(shared);
    }

    private TypeTerm range(ExprSyntax.Range range) {
        if (range.high() == null) {
            throw Mistake.inRules(range.span(), "a range needs both ends, as in 1..n. Only a slice may leave one out");
        }
        TypeTerm low = numbers.convert(range.low(), infer(range.low()), TypeTerm.INT);
        agree(range.high(), infer(range.high()), low, " like the start of the range");
        return OverloadedOperator.result(range, low, low, unifier, numbers);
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
        List<TypeTerm> terms = inferAll(compare.operands());
        if (spreadsError(terms, compare)) {
            return TypeTerm.BOOL;
        }
        widen(compare, terms);
        TypeTerm left = terms.get(0);
        for (int i = 0; i < compare.relations().size(); i++) {
            ExprSyntax before = compare.operands().get(i);
            ExprSyntax after = compare.operands().get(i + 1);
            Relation relation = compare.relations().get(i);
            TypeTerm right = terms.get(i + 1);
            if (relation.isMembership()) {
                TypeTerm element = unifier.element(right, after.span());
                try {
                    agree(before, left, element, " like the elements after 'in'");
                } catch (Mistake mismatch) {
                    throw left.isList() && right.isList()
                            ? mismatch.withNote("'in' finds one element. To find a run of them, write:"
                                    + " any(s[i..i + len(t) - 1] == t for i in 0..len(s) - len(t))")
                            : mismatch;
                }
            } else {
                right = emptyBeside(after, right, left);
                left = i == 0 ? emptyBeside(before, left, right) : left;
                agree(after, right, left, " to compare with the left side");
            }
            left = right;
        }
        return TypeTerm.BOOL;
    }

    /** The type of what an operand of a chain is compared with; for one that is sought, of the elements. */
    private static TypeTerm comparedWith(ExprSyntax.Compare compare, List<TypeTerm> terms, int operand) {
        TypeTerm other = terms.get(operand == 0 ? 1 : operand - 1);
        return operand == 0 && compare.relations().get(0).isMembership() && other.is(Form.SEQUENCE)
                ? other.element()
                : other;
    }

    /** Changes the types of a chain's operands, so that all its numbers are of one kind. */
    private void widen(ExprSyntax.Compare compare, List<TypeTerm> terms) {
        TypeTerm widest = terms.get(0);
        for (int i = 1; i < terms.size(); i++) {
            boolean holdsIt = compare.relations().get(i - 1).isMembership()
                    && terms.get(i).is(Form.SEQUENCE);
            widest = NumericConversions.wider(widest, holdsIt ? terms.get(i).element() : terms.get(i));
        }
        if (inferred.asksPartisanValue
                && terms.stream().anyMatch(TypeTerm::isWord)
                && terms.stream().anyMatch(each -> each.is(Form.FRACTION))) {
            // A mean or a temperature is compared with notation as the game that it is.
            widest = TypeTerm.GAME;
        }
        for (int i = 0; i < terms.size(); i++) {
            boolean holdsIt = i > 0 && compare.relations().get(i - 1).isMembership();
            TypeTerm wanted = NumericConversions.wider(terms.get(i), holdsIt ? TypeTerm.list(widest) : widest);
            ExprSyntax operand = compare.operands().get(i);
            if (inferred.answers.get(operand) == Answer.OUTCOME) {
                wanted = comparedWith(compare, terms, i);
            }
            // Rules files with `both` may compare their value with any int.
            terms.set(
                    i,
                    context.simultaneous
                            ? numbers.convertAny(operand, terms.get(i), wanted)
                            : numbers.convert(operand, terms.get(i), wanted));
        }
    }
}

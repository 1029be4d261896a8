package whowins.lang.types;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.lang.ir.Variable.Kind;
import whowins.lang.syntax.ExprSyntax;
import whowins.lang.syntax.RulesSyntax;
import whowins.lang.syntax.StmtSyntax;

/**
 * Infers the types in moves, and checks that their statements are allowed.
 *
 * @param part the type of a part, in a game that has them
 */
record MoveInference(
        InferenceContext context,
        ExprInference values,
        InferredTypes inferred,
        boolean simultaneous,
        @Nullable TypeTerm part)
        implements StmtSyntax.Visitor<Void> {

    /** Returns the type that the move has in {@code played} and {@code best}, or null when it binds nothing. */
    @Nullable
    TypeTerm move(RulesSyntax.Move move) {
        if (simultaneous && !context.unread.covers(move.span())) {
            checkBothHead(move);
        }
        int mark = values.scope.mark();
        values.steps(move.steps());
        block(move.body());
        values.scope.leave(mark);
        values.ascend(0);

        List<TypeTerm> bound = new ArrayList<>(part == null ? List.of() : List.of(TypeTerm.INT));
        for (ExprSyntax.Step step : move.steps()) {
            if (step.pattern() != null) {
                for (ExprSyntax.Name name : Scope.names(step.pattern())) {
                    bound.add(inferred.term(name));
                }
            }
        }
        return bound.isEmpty() ? null : bound.size() == 1 ? bound.get(0) : TypeTerm.tuple(bound);
    }

    private void checkBothHead(RulesSyntax.Move move) {
        List<ExprSyntax.Step> steps = move.steps();
        boolean wellFormed = steps.size() == 2 || steps.size() == 3;
        for (int i = 0; i < steps.size(); i++) {
            wellFormed &= (steps.get(i).pattern() != null) == (i < 2);
        }
        if (!wellFormed) {
            context.log.report(Mistake.inRules(
                    move.span(),
                    "expected one 'for' for each player and at most one 'if', as in: both bid for a in 1..3 for b in"
                            + " 1..3 if n > 0"));
        }
    }

    private void block(List<StmtSyntax> statements) {
        int mark = values.scope.mark();
        for (StmtSyntax statement : statements) {
            try {
                statement.accept(this);
            } catch (Mistake mistake) {
                context.log.report(mistake);
            }
        }
        values.scope.leave(mark);
    }

    @Override
    public Void visit(StmtSyntax.Let let) {
        values.bind(let.pattern(), values.infer(let.value()), true);
        return null;
    }

    @Override
    public Void visit(StmtSyntax.If branch) {
        int outer = values.descend(branch.condition());
        values.expect(branch.condition(), TypeTerm.BOOL);
        block(branch.then());
        block(branch.otherwise());
        values.ascend(outer);
        return null;
    }

    @Override
    public Void visit(StmtSyntax.For loop) {
        int outer = values.descend(loop.source());
        int mark = values.scope.mark();
        values.bindEach(loop.pattern(), loop.source());
        block(loop.body());
        values.scope.leave(mark);
        values.ascend(outer);
        return null;
    }

    @Override
    public Void visit(StmtSyntax.While loop) {
        int outer = values.descend(loop.condition());
        values.expect(loop.condition(), TypeTerm.BOOL);
        block(loop.body());
        values.ascend(outer);
        return null;
    }

    @Override
    public Void visit(StmtSyntax.Split split) {
        if (part == null && !context.unread.mayHold("parts")) {
            context.log.report(Mistake.inRules(
                    split.span(), "'split' replaces a part, so the game needs a line such as: parts heap in [n]"));
        }
        values.expect(split.parts(), part == null ? TypeTerm.ERROR : TypeTerm.listOrBag(part), " (the new parts)");
        return null;
    }

    @Override
    public Void visit(StmtSyntax.Again again) {
        if (simultaneous) {
            throw Mistake.inRules(again.span(), "with 'both' the players move together, so there is no 'again'");
        }
        return null;
    }

    @Override
    public Void visit(StmtSyntax.Gain gain) {
        if (gain.points().size() != (simultaneous ? 2 : 1)) {
            context.log.report(Mistake.inRules(
                    gain.span(),
                    simultaneous
                            ? "with 'both', gain takes first's points and second's, as in: gain 1, 0"
                            : "gain takes one number: the points for the mover"));
        }
        for (ExprSyntax points : gain.points()) {
            values.expect(points, TypeTerm.INT);
        }
        return null;
    }

    @Override
    public Void visit(StmtSyntax.Assign assign) {
        ExprSyntax target = assign.target();
        if (target instanceof ExprSyntax.Name name
                && Scope.isFree(name)
                && values.scope.find(name.text()) == null
                && !values.scope.mayBeUnread(name.text())) {
            context.log.report(values.scope
                    .unknown(name)
                    .withNote("a new name needs 'let' in front, or a 'var' line if it is to last from move to move"));
            values.bind(name, TypeTerm.ERROR, true);
        }
        TypeTerm value = values.infer(assign.value());
        TypeTerm wanted = inferred.terms.containsKey(target) ? inferred.term(target) : values.infer(target);
        if (!wanted.is(TypeTerm.Form.ERROR)) {
            checkTarget(target);
        }
        values.supply(assign.value(), value, wanted, " to assign");
        return null;
    }

    private void checkTarget(ExprSyntax target) {
        if (target instanceof ExprSyntax.Tuple tuple) {
            for (ExprSyntax element : tuple.elements()) {
                checkTarget(element);
            }
            return;
        }
        ExprSyntax root = target instanceof ExprSyntax.Slice slice ? slice.target() : target;
        while (root instanceof ExprSyntax.Index index) {
            root = index.target();
        }
        Symbol symbol = inferred.symbols.get(root);
        if (symbol == null) {
            throw Mistake.inRules(
                    target.span(),
                    "this cannot be assigned: only a declared name can, or an element or a slice of one");
        }
        String obstacle = obstacle(symbol);
        if (obstacle != null) {
            throw Mistake.inRules(root.span(), "'" + symbol.name + "' cannot be assigned: " + obstacle);
        }
    }

    private @Nullable String obstacle(Symbol symbol) {
        if (symbol.kind == Kind.CONST) {
            return "it is a const. Declare it with 'var' to let it change";
        } else if (symbol.kind == Kind.LOCAL) {
            return symbol.isLet ? null : "it comes from a 'for'. Copy it with 'let' to change it";
        }
        return part != null && symbol.kind != Kind.PART ? "with 'parts', a move changes only its own part" : null;
    }
}

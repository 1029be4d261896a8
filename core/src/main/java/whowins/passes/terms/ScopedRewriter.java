package whowins.passes.terms;

import static whowins.passes.terms.Terms.checked;
import static whowins.passes.terms.Terms.not;
import static whowins.passes.terms.Terms.withChildren;

import java.util.ArrayList;
import java.util.List;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.TreeRewriter;

/**
 * A rewriter that knows the {@link Facts} at the expression in hand: the conditions and the loops around it, as they have been
 * rewritten. Statements add none, since they may assign what a fact is about.
 */
public class ScopedRewriter extends TreeRewriter {
    protected Facts facts = Facts.NONE;

    public final Expr rewrite(Expr expr, Facts holding) {
        Facts outer = facts;
        facts = holding;
        Expr rewritten = rewrite(expr);
        facts = outer;
        return rewritten;
    }

    /** The clauses of a head or of a comprehension. */
    public List<Clause> clauses(List<Clause> clauses, Facts holding) {
        List<Clause> copy = new ArrayList<>();
        Facts inside = holding;
        for (Clause clause : clauses) {
            Expr operand = rewrite(clause.operand(), inside);
            copy.add(
                    clause instanceof Clause.For loop
                            ? new Clause.For(loop.pattern(), operand)
                            : new Clause.If(operand));
            inside = inside.within(copy.get(copy.size() - 1));
        }
        return copy;
    }

    /** Only the indices of a target are rewritten, so that it stays one. */
    @Override
    protected final Expr target(Expr target) {
        List<Expr> children = new ArrayList<>();
        for (Expr child : Traversal.children(target)) {
            children.add(children.isEmpty() || target instanceof Expr.Compose ? target(child) : rewrite(child));
        }
        return withChildren(target, children);
    }

    @Override
    public Expr visit(Expr.Comprehension each) {
        List<Clause> clauses = clauses(each.clauses(), facts);
        return new Expr.Comprehension(
                clauses, rewrite(each.element(), facts.within(clauses)), each.type(), each.span());
    }

    @Override
    public Expr visit(Expr.Logic logic) {
        Expr left = rewrite(logic.left());
        Expr right = rewrite(logic.right(), facts.with(logic.and() ? left : not(left)));
        return new Expr.Logic(logic.and(), left, right, logic.type(), logic.span());
    }

    @Override
    public Expr visit(Expr.Conditional choice) {
        Expr condition = rewrite(choice.condition());
        return new Expr.Conditional(
                condition,
                rewrite(choice.then(), facts.with(condition)),
                rewrite(choice.otherwise(), facts.with(not(condition))),
                choice.type(),
                choice.span());
    }

    @Override
    public Expr visit(Expr.Intrinsic call) {
        if (call.primitive() != Primitive.CHECK) {
            return super.visit(call);
        }
        List<Expr> check = List.of(rewrite(call.arguments().get(0)));
        return checked(check, rewrite(call.arguments().get(1), facts.after(check)));
    }
}

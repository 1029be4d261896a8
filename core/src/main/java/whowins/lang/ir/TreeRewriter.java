package whowins.lang.ir;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Copies expressions and statements. A pass overrides {@code visit} for the kinds of node that it changes, or a
 * protected method for the role that an expression plays. Children are rewritten from left to right, and the names of a
 * pattern before the code in their scope. Called functions are shared, not copied. Linear in the size of the tree.
 * {@link Traversal} finds children through it too.
 */
public class TreeRewriter implements Expr.Visitor<Expr>, Stmt.Visitor<Stmt> {
    /** Every expression passes through here. */
    public Expr rewrite(Expr expr) {
        return expr.accept(this);
    }

    /** A bool that is branched on. */
    protected Expr condition(Expr expr) {
        return rewrite(expr);
    }

    /** The value that these variables take. */
    protected Expr bound(List<Variable> variables, Expr value) {
        return rewrite(value);
    }

    /** The list whose elements a loop's variables take. */
    protected Expr source(List<Variable> variables, Expr list) {
        return rewrite(list);
    }

    /** The left side of an assignment. The result must be {@linkplain Stmt.Assign assignable} too. */
    protected Expr target(Expr target) {
        return rewrite(target);
    }

    /** The locals that a {@code for}, {@code let} or {@code where} declares. */
    protected Pattern declare(Pattern pattern) {
        return pattern;
    }

    public List<Clause> clauses(List<Clause> clauses) {
        List<Clause> copy = new ArrayList<>();
        for (Clause clause : clauses) {
            clause.match(
                    loop -> {
                        Expr list = source(loop.pattern().variables(), loop.source());
                        copy.add(new Clause.For(declare(loop.pattern()), list));
                    },
                    test -> copy.add(new Clause.If(condition(test.condition()))));
        }
        return copy;
    }

    public List<Stmt> block(List<Stmt> block) {
        return block.stream().<Stmt>map(stmt -> stmt.accept(this)).toList();
    }

    public List<Expr> all(List<Expr> expressions) {
        List<Expr> copy = new ArrayList<>();
        for (Expr expr : expressions) {
            copy.add(rewrite(expr));
        }
        return copy;
    }

    protected final @Nullable Expr optional(@Nullable Expr expr) {
        return expr == null ? null : rewrite(expr);
    }

    @Override
    public Expr visit(Expr.Literal e) {
        return e;
    }

    @Override
    public Expr visit(Expr.Read e) {
        return e;
    }

    @Override
    public Expr visit(Expr.Mover e) {
        return e;
    }

    @Override
    public Expr visit(Expr.Compose e) {
        return new Expr.Compose(all(e.elements()), e.type(), e.span());
    }

    @Override
    public Expr visit(Expr.Format e) {
        return new Expr.Format(all(e.pieces()), e.type(), e.span());
    }

    @Override
    public Expr visit(Expr.Range e) {
        return new Expr.Range(rewrite(e.low()), rewrite(e.high()), e.type(), e.span());
    }

    @Override
    public Expr visit(Expr.Index e) {
        return new Expr.Index(rewrite(e.target()), rewrite(e.index()), e.type(), e.span());
    }

    @Override
    public Expr visit(Expr.Slice e) {
        return new Expr.Slice(rewrite(e.target()), optional(e.from()), optional(e.to()), e.type(), e.span());
    }

    @Override
    public Expr visit(Expr.Arithmetic e) {
        return new Expr.Arithmetic(e.operator(), rewrite(e.left()), rewrite(e.right()), e.type(), e.span());
    }

    @Override
    public Expr visit(Expr.Compare e) {
        return new Expr.Compare(all(e.operands()), e.relations(), e.type(), e.span());
    }

    @Override
    public Expr visit(Expr.Not e) {
        return new Expr.Not(condition(e.operand()), e.type(), e.span());
    }

    @Override
    public Expr visit(Expr.Logic e) {
        return new Expr.Logic(e.and(), condition(e.left()), condition(e.right()), e.type(), e.span());
    }

    @Override
    public Expr visit(Expr.Conditional e) {
        return new Expr.Conditional(
                condition(e.condition()), rewrite(e.then()), rewrite(e.otherwise()), e.type(), e.span());
    }

    @Override
    public Expr visit(Expr.Let e) {
        Expr value = bound(e.pattern().variables(), e.value());
        return new Expr.Let(declare(e.pattern()), value, rewrite(e.body()), e.type(), e.span());
    }

    @Override
    public Expr visit(Expr.Comprehension e) {
        return new Expr.Comprehension(clauses(e.clauses()), rewrite(e.element()), e.type(), e.span());
    }

    @Override
    public Expr visit(Expr.Call e) {
        return new Expr.Call(e.function(), all(e.arguments()), e.type(), e.span());
    }

    @Override
    public Expr visit(Expr.Library e) {
        return new Expr.Library(e.builtin(), all(e.arguments()), e.type(), e.span());
    }

    @Override
    public Expr visit(Expr.Chance e) {
        return new Expr.Chance(rewrite(e.source()), e.type(), e.span());
    }

    @Override
    public Expr visit(Expr.Ask e) {
        return new Expr.Ask(e.answer(), e.replaced(), all(e.values()), e.type(), e.span());
    }

    @Override
    public Expr visit(Expr.Probe e) {
        return new Expr.Probe(e.observer(), all(e.operands()), e.type(), e.span());
    }

    @Override
    public Expr visit(Expr.Intrinsic e) {
        return new Expr.Intrinsic(e.primitive(), all(e.arguments()), e.type(), e.span());
    }

    @Override
    public Stmt visit(Stmt.Assign assign) {
        return new Stmt.Assign(target(assign.target()), rewrite(assign.value()), assign.span());
    }

    @Override
    public Stmt visit(Stmt.Let let) {
        Expr value = bound(let.pattern().variables(), let.value());
        return new Stmt.Let(declare(let.pattern()), value);
    }

    @Override
    public Stmt visit(Stmt.If branch) {
        return new Stmt.If(condition(branch.condition()), block(branch.then()), block(branch.otherwise()));
    }

    @Override
    public Stmt visit(Stmt.For loop) {
        Expr list = source(loop.pattern().variables(), loop.source());
        return new Stmt.For(declare(loop.pattern()), list, block(loop.body()));
    }

    @Override
    public Stmt visit(Stmt.While loop) {
        return new Stmt.While(condition(loop.condition()), block(loop.body()));
    }

    @Override
    public Stmt visit(Stmt.Split split) {
        return new Stmt.Split(rewrite(split.parts()));
    }

    @Override
    public Stmt visit(Stmt.Gain gain) {
        return new Stmt.Gain(rewrite(gain.points()), optional(gain.secondPoints()), gain.span());
    }

    @Override
    public Stmt visit(Stmt.Again again) {
        return again;
    }
}

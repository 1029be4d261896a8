package whowins.prove.encode;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Stmt;
import whowins.prove.encode.Encoded.Item;
import whowins.prove.smt.NotEncodable;
import whowins.prove.smt.SmtTerm;

/** Runs the statements of one move symbolically, by predicated execution: each takes effect only where its guard holds. */
final class StatementEncoder implements Stmt.Visitor<Boolean> {
    private static final int MOST_ROUNDS = 64;

    private final ExprEncoder exprs;
    private final PathState path;
    private final GuardedLists lists;

    /** The conditions of the enclosing statements, without those of the move's head. */
    private SmtTerm guard;

    SmtTerm gain;
    SmtTerm again;
    SmtTerm splits;

    /** What the last {@code split} gave, where {@link #splits} holds. */
    @Nullable
    Encoded pieces;

    StatementEncoder(ExprEncoder exprs) {
        this.exprs = exprs;
        path = exprs.path();
        lists = exprs.lists;
        guard = path.table.truth(true);
        gain = path.table.number(0);
        again = guard.not();
        splits = again;
    }

    void run(List<Stmt> block) {
        block.forEach(statement -> statement.accept(this));
    }

    @Override
    public Boolean visit(Stmt.Assign node) {
        return path.at(node.span(), () -> store(node.target(), exprs.value(node.value())));
    }

    @Override
    public Boolean visit(Stmt.Let node) {
        exprs.bind(node.pattern(), exprs.value(node.value()));
        return true;
    }

    @Override
    public Boolean visit(Stmt.If node) {
        SmtTerm condition = exprs.term(node.condition());
        under(condition, () -> run(node.then()));
        under(condition.not(), () -> run(node.otherwise()));
        return true;
    }

    @Override
    public Boolean visit(Stmt.For node) {
        for (Item item : path.at(node.source().span(), () -> lists.items(exprs.value(node.source())))) {
            exprs.bind(node.pattern(), item.value());
            under(item.guard(), () -> run(node.body()));
        }
        return true;
    }

    @Override
    public Boolean visit(Stmt.While node) {
        repeat(node, 0);
        return true;
    }

    @Override
    public Boolean visit(Stmt.Split node) {
        Encoded parts = exprs.value(node.parts());
        pieces = pieces == null ? parts : lists.choose(guard, parts, pieces);
        splits = splits.or(guard);
        return true;
    }

    @Override
    public Boolean visit(Stmt.Gain node) {
        gain = path.at(
                node.span(),
                () -> path.fitted(gain.plus(guard.choose(exprs.term(node.points()), path.table.number(0)))));
        return true;
    }

    @Override
    public Boolean visit(Stmt.Again node) {
        again = again.or(guard);
        return true;
    }

    private void repeat(Stmt.While loop, int round) {
        under(exprs.term(loop.condition()), () -> {
            if (round == MOST_ROUNDS) {
                throw new NotEncodable("a `while` that may run over " + MOST_ROUNDS + " times")
                        .at(loop.condition().span());
            }
            run(loop.body());
            repeat(loop, round + 1);
        });
    }

    private void under(SmtTerm condition, Runnable code) {
        SmtTerm outer = guard;
        guard = guard.and(condition);
        path.runUnder(condition, code);
        guard = outer;
    }

    private boolean store(Expr target, Encoded value) {
        if (target instanceof Expr.Read read) {
            exprs.bindings().set(read.variable(), lists.choose(guard, value, exprs.read(read.variable())));
        } else if (target instanceof Expr.Compose tuple) {
            for (int i = 0; i < tuple.elements().size(); i++) {
                store(tuple.elements().get(i), lists.field(value, i));
            }
        } else if (target instanceof Expr.Index element) {
            Encoded list = exprs.value(element.target());
            SmtTerm index = exprs.term(element.index());
            path.require(exprs.library.isIndex(index, list), "is out of range");
            store(
                    element.target(),
                    lists.withIndices(
                            list,
                            (item, own) ->
                                    new Item(item.guard(), lists.choose(index.equalTo(own), value, item.value()))));
        } else {
            throw new NotEncodable("an assignment to a slice");
        }
        return true;
    }
}

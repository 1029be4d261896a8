package whowins.export.lower;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import whowins.export.imperative.Code;
import whowins.export.imperative.CodeBuilder;
import whowins.export.imperative.CodeExpr;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.Terms;

/** Translates the statements of one move. Its effects are plain values where that is enough, and variables where a branch decides them. */
public final class StmtLowering implements Stmt.Visitor<Void> {
    private final ExprLowering exprs;
    private final ProgramUnit unit;
    private final CodeBuilder code;
    private final Set<Variable> assigned;
    private final Set<Class<?>> conditional = new HashSet<>();

    /** The mover's points; in a {@code both} game first's, beside {@link #secondGain}. */
    public CodeExpr gain = Code.ZERO;

    public CodeExpr secondGain = Code.ZERO;
    public CodeExpr again = Code.FALSE;
    public CodeExpr hasSplit = Code.FALSE;

    /** The list of the new parts, where {@link #hasSplit}. */
    public CodeExpr pieces = Code.EMPTY;

    public StmtLowering(ExprLowering exprs, List<Stmt> body) {
        this.exprs = exprs;
        unit = exprs.unit;
        code = exprs.code;
        assigned = Traversal.assigned(body);
        for (Stmt outer : body) {
            for (Stmt inner :
                    Traversal.statements(List.of(outer)).stream().skip(1).toList()) {
                if (conditional.add(inner.getClass())) {
                    declareEffect(inner);
                }
            }
        }
        block(body);
    }

    private void declareEffect(Stmt stmt) {
        if (stmt instanceof Stmt.Gain points) {
            gain = code.variable("gain", gain);
            secondGain = points.secondPoints() == null ? secondGain : code.variable("secondGain", secondGain);
        } else if (stmt instanceof Stmt.Again) {
            again = code.variable("again", again);
        } else if (stmt instanceof Stmt.Split split) {
            hasSplit = code.variable("hasSplit", hasSplit);
            pieces = code.variable("pieces", Code.zero(unit.type(split.parts().type())));
        }
    }

    private CodeExpr effect(Stmt stmt, String name, CodeExpr old, CodeExpr value) {
        if (!conditional.contains(stmt.getClass())) {
            return code.snapshot(name, value);
        }
        code.assign(old, value);
        return old;
    }

    private void block(List<Stmt> block) {
        block.forEach(stmt -> stmt.accept(this));
    }

    @Override
    public Void visit(Stmt.Assign assign) {
        store(assign.target(), exprs.lower(assign.value()));
        return null;
    }

    private void store(Expr target, CodeExpr value) {
        if (target instanceof Expr.Compose tuple) {
            unpack(value, tuple.elements(), this::store);
        } else if (target instanceof Expr.Slice slice) {
            CodeExpr list = place(slice.target(), true);
            code.assign(list, unit.library.call("spliced", Terms.joined(exprs.bounded(list, slice), List.of(value))));
        } else {
            code.assign(place(target, false), value);
        }
    }

    /** Reads every component before it gives any to its target, so that a swap works. */
    private <T> void unpack(CodeExpr tuple, List<T> targets, BiConsumer<T, CodeExpr> give) {
        CodeExpr whole = tuple instanceof CodeExpr.Make ? tuple : code.snapshot("values", tuple);
        List<CodeExpr> values = IntStream.range(0, targets.size())
                .mapToObj(i -> whole instanceof CodeExpr.Make
                        ? code.snapshot("value", Code.component(whole, i))
                        : Code.component(whole, i))
                .toList();
        IntStream.range(0, targets.size()).forEach(i -> give.accept(targets.get(i), values.get(i)));
    }

    /** Copy on write: each list or tuple on the way to the place is made its own. */
    private CodeExpr place(Expr target, boolean isReused) {
        if (!(target instanceof Expr.Index element)) {
            return exprs.lower(target);
        }
        CodeExpr whole = place(element.target(), true);
        code.assign(whole, unit.call("copy", whole));
        if (element.target().type() instanceof Type.TupleOf) {
            return new CodeExpr.Field(whole, ((Long) ((Expr.Literal) element.index()).value()).intValue());
        }
        CodeExpr index = exprs.lower(element.index());
        return new CodeExpr.Element(whole, isReused ? code.hold("index", index) : index, true);
    }

    @Override
    public Void visit(Stmt.Let let) {
        declare(let.pattern(), exprs.lower(let.value()));
        return null;
    }

    private void declare(Pattern pattern, CodeExpr value) {
        if (pattern instanceof Pattern.Tuple tuple) {
            unpack(value, tuple.elements(), this::declare);
        } else {
            Variable variable = pattern.variables().get(0);
            exprs.define(
                    variable,
                    assigned.contains(variable)
                            ? code.variable(variable.name(), value)
                            : code.snapshot(variable.name(), value));
        }
    }

    @Override
    public Void visit(Stmt.If branch) {
        code.when(exprs.lower(branch.condition()), () -> block(branch.then()), () -> block(branch.otherwise()));
        return null;
    }

    @Override
    public Void visit(Stmt.For loop) {
        boolean mayAssign = FreeVariables.readsAny(loop.source(), Traversal.assigned(loop.body()));
        exprs.loops.loop(loop.pattern(), loop.source(), mayAssign, Code.FALSE, () -> block(loop.body()));
        return null;
    }

    @Override
    public Void visit(Stmt.While loop) {
        ExprLowering.Captured test = exprs.capture(() -> exprs.lower(loop.condition()));
        boolean isSimple = test.statements().isEmpty();
        code.loop(isSimple ? test.value() : Code.TRUE, () -> {
            code.addAll(test.statements());
            code.when(isSimple ? Code.FALSE : Code.not(test.value()), code::stop);
            block(loop.body());
        });
        return null;
    }

    @Override
    public Void visit(Stmt.Split split) {
        CodeExpr parts = exprs.settled(exprs.lower(split.parts()), split.parts().type());
        // A written list is not made, since each of its parts is offered on its own.
        pieces = parts instanceof CodeExpr.Make written && !conditional.contains(Stmt.Split.class)
                ? Code.make(
                        written.type(),
                        written.operands().stream()
                                .map(part -> code.snapshot("piece", part))
                                .toList())
                : effect(split, "pieces", pieces, parts);
        hasSplit = effect(split, "hasSplit", hasSplit, Code.TRUE);
        return null;
    }

    @Override
    public Void visit(Stmt.Gain points) {
        gain = effect(points, "gain", gain, unit.arithmetic.plus(gain, exprs.lower(points.points())));
        if (points.secondPoints() != null) {
            secondGain = effect(
                    points,
                    "secondGain",
                    secondGain,
                    unit.arithmetic.plus(secondGain, exprs.lower(points.secondPoints())));
        }
        return null;
    }

    @Override
    public Void visit(Stmt.Again stmt) {
        again = effect(stmt, "again", again, Code.TRUE);
        return null;
    }
}

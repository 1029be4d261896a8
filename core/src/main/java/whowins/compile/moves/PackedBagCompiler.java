package whowins.compile.moves;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import whowins.compile.expr.ConditionCompiler;
import whowins.compile.expr.ConstantFolding;
import whowins.compile.expr.ExprCompiler;
import whowins.compile.expr.MethodBuilder;
import whowins.compile.expr.VariableStorage;
import whowins.compile.keys.StaircaseBags;
import whowins.compile.keys.ValueCodec;
import whowins.compile.runtime.ListOps;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;
import whowins.lang.ir.Walk;

/**
 * One move's changes to a packed bag, made in its bits, with no copy and no sort. The move may assign elements, then add
 * and remove written values, and last drop elements, as in {@code b = bag(n for n in b if n > 0)}.
 *
 * <p>An assigned element is also written into the unpacked bag, for the statements that read it, and put back afterwards.
 */
public final class PackedBagCompiler {
    /** Locals: where an element was assigned, and what was there. */
    private record Undo(int index, int old) {}

    /** Which elements a move keeps. It holds of all that the packing has room for, so only new ones need asking. */
    private record Filter(Stmt statement, Variable element, Expr condition) {}

    private final MethodBuilder code;
    private final Variable bag;
    private final ValueCodec.Staircase codec;
    private final int bits;
    private final @Nullable Filter filter;
    private final Deque<Undo> undos = new ArrayDeque<>();

    private PackedBagCompiler(
            MethodBuilder code, Variable bag, ValueCodec.Staircase codec, int bits, @Nullable Filter filter) {
        this.code = code;
        this.bag = bag;
        this.codec = codec;
        this.bits = bits;
        this.filter = filter;
    }

    /** Null when the move does anything else to the bag. {@code pushBits} pushes it as the move finds it. */
    public static @Nullable PackedBagCompiler of(
            MethodBuilder code, Rules.Move move, Variable bag, ValueCodec.Staircase codec, Runnable pushBits) {
        if (move.clauses().stream().anyMatch(clause -> mayKeepHold(clause, bag))) {
            return null;
        }
        Filter filter = null;
        boolean replaced = false;
        for (Stmt stmt : move.body()) {
            List<Expr> others;
            if (!(stmt instanceof Stmt.Assign assign) || !assigns(assign, bag)) {
                List<Stmt> alone = List.of(stmt);
                if (Walk.targets(alone).stream().anyMatch(target -> Walk.root(target) == bag)
                        || Walk.statements(alone).stream().anyMatch(Stmt.Split.class::isInstance)) {
                    return null;
                }
                others = Walk.statements(alone).stream()
                        .flatMap(each -> Walk.expressions(each).stream())
                        .toList();
            } else if (filter != null) {
                return null;
            } else if (assign.target() instanceof Expr.Index element) {
                if (replaced) {
                    return null;
                }
                others = List.of(assign.value(), element.index());
            } else {
                filter = filterOf(code, assign, bag, codec);
                others = filter != null ? List.of() : changedValues(assign.value(), bag);
                if (others == null || !mayRead(others, bag, replaced)) {
                    return null;
                }
                replaced = true;
                continue;
            }
            if (!mayRead(others, bag, replaced)) {
                return null;
            }
        }
        pushBits.run();
        return new PackedBagCompiler(code, bag, codec, code.save(Type.INT), filter);
    }

    /** Writes a statement of the body if it changes the bag, and says whether it does. */
    boolean write(Stmt stmt) {
        if (!(stmt instanceof Stmt.Assign assign) || !assigns(assign, bag)) {
            return false;
        }
        if (assign.target() instanceof Expr.Index element) {
            assignElement(element, assign.value());
        } else if (filter == null || !filter.statement().equals(stmt)) {
            change(assign.value());
        }
        return true;
    }

    /** Puts the unpacked bag back as it was, and makes the changed bits the variable. */
    void finish() {
        for (Undo undo : undos) {
            setElement(undo.index(), undo.old());
        }
        code.scope().put(bag, new VariableStorage.Packed(bits, codec));
    }

    private static boolean assigns(Stmt.Assign assign, Variable bag) {
        Expr target = assign.target() instanceof Expr.Index element ? element.target() : assign.target();
        return reads(target, bag);
    }

    /** Whether the clause may give the bag's array another name, as {@code for old in [b]} does. */
    private static boolean mayKeepHold(Clause clause, Variable bag) {
        return clause instanceof Clause.For loop
                && loop.pattern().variables().stream()
                        .anyMatch(name -> !name.type().isScalar())
                && Uses.of(loop.source()).globals().contains(bag);
    }

    /** A scalar cannot keep hold of the array, and once the whole bag is assigned the array is out of date. */
    private static boolean mayRead(List<Expr> expressions, Variable bag, boolean replaced) {
        return expressions.stream()
                .allMatch(expr -> (expr.type().isScalar() && !replaced)
                        || !Uses.of(expr).globals().contains(bag));
    }

    /** The values in a chain such as {@code bag - [x] + [y, z]}; null for any other expression. */
    private static @Nullable List<Expr> changedValues(Expr chain, Variable bag) {
        if (reads(chain, bag)) {
            return List.of();
        }
        if (chain instanceof Expr.Library call
                && (call.builtin() == Builtin.JOIN || call.builtin() == Builtin.REMOVE)
                && call.arguments().get(1) instanceof Expr.Compose values) {
            List<Expr> earlier = changedValues(call.arguments().get(0), bag);
            return earlier == null
                    ? null
                    : Stream.concat(earlier.stream(), values.elements().stream())
                            .toList();
        }
        return null;
    }

    private static @Nullable Filter filterOf(
            MethodBuilder code, Stmt.Assign assign, Variable bag, ValueCodec.Staircase codec) {
        if (!(assign.value() instanceof Expr.Library made
                && made.builtin() == Builtin.BAG
                && made.arguments().get(0) instanceof Expr.Comprehension each
                && each.clauses().size() == 2
                && each.clauses().get(0) instanceof Clause.For loop
                && reads(loop.source(), bag)
                && loop.pattern() instanceof Pattern.Name name
                && reads(each.element(), name.variable())
                && each.clauses().get(1) instanceof Clause.If test
                && test.condition() instanceof Expr.Compare compare
                && compare.operands().stream()
                        .allMatch(side -> reads(side, name.variable()) || ConstantFolding.value(code, side) != null))) {
            return null;
        }
        boolean keepsAll = true;
        for (int step = 0; step < codec.width(); step++) {
            code.scope().put(name.variable(), new VariableStorage.Constant(codec.low() + step));
            keepsAll &= Boolean.TRUE.equals(ConstantFolding.truth(code, compare));
        }
        code.scope().remove(name.variable());
        return keepsAll ? new Filter(assign, name.variable(), compare) : null;
    }

    private void assignElement(Expr.Index element, Expr newValue) {
        ExprCompiler.push(code, newValue);
        int value = code.save(Type.INT);
        ExprCompiler.push(code, element.index());
        int index = code.save(Type.INT);
        ExprCompiler.read(code, bag);
        code.loadLong(index);
        code.pushSite(element.span());
        code.call(ListOps.class, "flatAt");
        int old = code.save(Type.INT);
        setElement(index, value);
        // Only an element that this move has assigned can be one that it drops.
        if (undos.isEmpty()) {
            edit("without", old);
        } else {
            editIfKept("without", old);
        }
        editIfKept("with", value);
        undos.push(new Undo(index, old));
    }

    private void setElement(int index, int value) {
        ExprCompiler.read(code, bag);
        code.loadLong(index);
        code.op(Opcodes.L2I);
        code.loadLong(value);
        code.op(Opcodes.LASTORE);
    }

    private void change(Expr chain) {
        if (!(chain instanceof Expr.Library call)) {
            return;
        }
        change(call.arguments().get(0));
        for (Expr value : ((Expr.Compose) call.arguments().get(1)).elements()) {
            ExprCompiler.push(code, value);
            if (call.builtin() == Builtin.JOIN) {
                editIfKept("with", code.save(Type.INT));
            } else {
                edit("without", code.save(Type.INT));
            }
        }
    }

    private void editIfKept(String method, int value) {
        Label dropped = new Label();
        if (filter != null) {
            code.scope().put(filter.element(), new VariableStorage.Local(value));
            ConditionCompiler.jumpIf(code, filter.condition(), false, dropped);
            code.scope().remove(filter.element());
        }
        edit(method, value);
        code.mark(dropped);
    }

    private void edit(String method, int value) {
        code.loadLong(bits);
        code.loadLong(value);
        code.push(codec.low());
        code.pushInt(codec.width());
        code.call(StaircaseBags.class, method);
        code.store(Type.INT, bits);
    }

    private static boolean reads(Expr expr, Variable variable) {
        return expr instanceof Expr.Read read && read.variable() == variable;
    }
}

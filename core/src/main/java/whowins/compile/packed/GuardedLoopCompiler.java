package whowins.compile.packed;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import whowins.compile.expr.ConstantFolding;
import whowins.compile.expr.ExprCompiler;
import whowins.compile.expr.LoopCompiler;
import whowins.compile.expr.MethodBuilder;
import whowins.compile.expr.VariableStorage;
import whowins.compile.keys.BitFields;
import whowins.compile.keys.GuardTable;
import whowins.compile.keys.GuardTable.Guard;
import whowins.compile.keys.KeyLayout;
import whowins.compile.keys.LayoutOverflow;
import whowins.compile.keys.ValueCodec;
import whowins.compile.moves.PlayForm;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Type;
import whowins.lang.ir.UserFunction;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;

/**
 * The first loops of a move on a packed board, as in {@code for r in 0..4 for c in 0..5 if free[r][c]}, made into one loop
 * over the rounds whose cells a {@link GuardTable} finds as the condition wants them. The condition is still asked in
 * those rounds, so the table has only to rule out none in which it holds or fails with an error.
 */
final class GuardedLoopCompiler {
    private static final int FEWEST_ROUNDS = 4;
    private static final int MOST_TERMS = 64;
    private static final int MOST_TRIED = 1 << 10;

    /** One value for each loop, and what that asks of the key with first to move, and with second. */
    private record Round(List<Long> values, Guard first, Guard second) {}

    /** An element of a packed variable, and where it starts in the key. */
    private record Cell(ValueCodec codec, int shift) {}

    private final MethodBuilder code;
    private final KeyLayout layout;
    private final List<Variable> state;
    private final List<Clause> clauses;
    private final List<Variable> counters = new ArrayList<>();
    private final List<Round> rounds = new ArrayList<>();
    private int tried;

    private GuardedLoopCompiler(MethodBuilder code, KeyLayout layout, List<Variable> state, List<Clause> clauses) {
        this.code = code;
        this.layout = layout;
        this.state = state;
        this.clauses = clauses;
    }

    /** Runs the body for each binding of the clauses, or writes nothing and says false when they are of another kind. */
    static boolean nest(
            MethodBuilder code,
            KeyLayout layout,
            List<Variable> state,
            List<Clause> clauses,
            LoopCompiler.Opening opening,
            Runnable body) {
        List<Clause> tests =
                clauses.stream().takeWhile(Clause.If.class::isInstance).toList();
        List<Clause> rest = clauses.subList(tests.size(), clauses.size());
        GuardedLoopCompiler head = new GuardedLoopCompiler(code, layout, state, rest);
        if (!head.plan()) {
            return false;
        }
        List<Clause> inner = rest.subList(head.counters.size(), rest.size());
        LoopCompiler.nest(code, tests, () -> head.write(() -> LoopCompiler.nest(code, inner, opening, body)));
        return true;
    }

    private boolean plan() {
        for (Clause clause : clauses) {
            if (!(clause instanceof Clause.For loop && loop.pattern() instanceof Pattern.Name name)) {
                break;
            }
            counters.add(name.variable());
        }
        if (counters.size() == clauses.size() || !(clauses.get(counters.size()) instanceof Clause.If test)) {
            return false;
        }
        Map<Variable, VariableStorage> scope = new LinkedHashMap<>(code.scope());
        boolean listed = list(new ArrayList<>(), test.condition());
        code.scope().clear();
        code.scope().putAll(scope);
        long guarded =
                rounds.stream().filter(round -> round.first().bits() != 0).count();
        return listed && guarded >= FEWEST_ROUNDS && 2 * guarded > rounds.size();
    }

    /** Lists the rounds that start with these values. False when they are not known while compiling, or are too many. */
    private boolean list(List<Long> values, Expr condition) {
        if (values.size() == counters.size()) {
            Round round = new Round(List.copyOf(values), guardFor(0, condition), guardFor(1, condition));
            if (!round.first().equals(Guard.NEVER) || !round.second().equals(Guard.NEVER)) {
                rounds.add(round);
            }
            return rounds.size() <= Long.SIZE;
        }
        long[] bounds = bounds(((Clause.For) clauses.get(values.size())).source());
        if (bounds == null) {
            return false;
        }
        for (long value = bounds[0]; value <= bounds[1]; value++) {
            code.scope().put(counters.get(values.size()), new VariableStorage.Constant(value));
            values.add(value);
            if (++tried > MOST_TRIED || !list(values, condition) || value == Long.MAX_VALUE) {
                return false;
            }
            values.remove(values.size() - 1);
        }
        return true;
    }

    private long @Nullable [] bounds(Expr source) {
        if (source instanceof Expr.Range range
                && ConstantFolding.value(code, range.low()) instanceof Long low
                && ConstantFolding.value(code, range.high()) instanceof Long high) {
            return new long[] {low, high};
        }
        Cell list = source instanceof Expr.Library call && call.builtin() == Builtin.INDICES
                ? cell(call.arguments().get(0))
                : null;
        return list != null && list.codec() instanceof ValueCodec.Fixed fixed
                ? new long[] {0, fixed.length() - 1}
                : null;
    }

    /** What the condition's first terms ask of the key, up to one that is not understood, since that one might fail. */
    private Guard guardFor(long mover, Expr condition) {
        code.scope().put(Variable.MOVER, new VariableStorage.Constant(layout.moverBit() ? mover : 0));
        List<Guard> guards = new ArrayList<>();
        collect(condition, guards);
        return guards.stream().reduce(Guard.ALWAYS, Guard::and);
    }

    /** Adds the guards of a condition's terms in order, and says whether all were understood. */
    private boolean collect(Expr condition, List<Guard> guards) {
        if (guards.size() > MOST_TERMS) {
            return false;
        }
        if (condition instanceof Expr.Logic logic && logic.and()) {
            return collect(logic.left(), guards) && collect(logic.right(), guards);
        }
        if (condition instanceof Expr.Call call) {
            return bindArguments(call) && collect(call.function().body(), guards);
        }
        Guard guard = guardOf(condition);
        return guard != null && guards.add(guard);
    }

    /** False unless every argument is known, and the function does not call itself. */
    private boolean bindArguments(Expr.Call call) {
        UserFunction function = call.function();
        if (Uses.of(function.body()).functions().contains(function)) {
            return false;
        }
        for (int i = 0; i < call.arguments().size(); i++) {
            Object value = ConstantFolding.value(code, call.arguments().get(i));
            if (value == null) {
                return false;
            }
            code.scope().put(function.parameters().get(i), new VariableStorage.Constant(value));
        }
        return true;
    }

    private @Nullable Guard guardOf(Expr term) {
        Boolean truth = ConstantFolding.truth(code, term);
        if (truth != null) {
            return truth ? Guard.ALWAYS : Guard.NEVER;
        }
        if (term instanceof Expr.Compare compare && compare.relations().equals(List.of(Expr.Relation.EQUAL))) {
            Expr left = compare.operands().get(0);
            Expr right = compare.operands().get(1);
            if (ConstantFolding.value(code, right) instanceof Long value) {
                return equality(left, value);
            }
            return ConstantFolding.value(code, left) instanceof Long value ? equality(right, value) : null;
        }
        return term instanceof Expr.Not not ? equality(not.operand(), 0) : equality(term, 1);
    }

    private @Nullable Guard equality(Expr element, long value) {
        Cell cell = cell(element);
        if (cell == null || !(cell.codec() instanceof ValueCodec.Scalar scalar)) {
            return null;
        }
        try {
            return new Guard(BitFields.mask(scalar.width()) << cell.shift(), scalar.code(value) << cell.shift());
        } catch (LayoutOverflow absent) {
            return Guard.NEVER;
        }
    }

    private @Nullable Cell cell(Expr expr) {
        if (expr instanceof Expr.Read read && state.contains(read.variable())) {
            int index = state.indexOf(read.variable());
            return Type.holdsBag(read.type()) ? null : new Cell(layout.codec(index), layout.shift(index));
        }
        if (expr instanceof Expr.Index index && ConstantFolding.value(code, index.index()) instanceof Long at) {
            Cell list = cell(index.target());
            if (list != null && list.codec() instanceof ValueCodec.Fixed fixed && at >= 0 && at < fixed.length()) {
                return new Cell(
                        fixed.element(),
                        list.shift() + at.intValue() * fixed.element().width());
            }
        }
        return null;
    }

    private void write(Runnable body) {
        Label top = new Label();
        Label done = new Label();
        code.self();
        code.push(rounds.size());
        code.callBase("spend");
        pushTable();
        code.loadLong(PlayForm.KEY);
        code.call(GuardTable.class, "met");
        int left = code.save(Type.INT);
        code.mark(top);
        code.loadLong(left);
        code.push(0);
        code.op(Opcodes.LCMP);
        code.jump(Opcodes.IFEQ, done);
        for (int i = 0; i < counters.size(); i++) {
            int counter = i;
            code.pushObject(
                    rounds.stream()
                            .mapToLong(round -> round.values().get(counter))
                            .toArray(),
                    long[].class);
            code.loadLong(left);
            code.call(BitFields.class, "atLowest");
            code.define(counters.get(i));
        }
        code.loadLong(left);
        code.call(BitFields.class, "withoutLowest");
        code.store(Type.INT, left);
        body.run();
        code.jump(Opcodes.GOTO, top);
        code.mark(done);
    }

    private void pushTable() {
        List<Guard> first = rounds.stream().map(Round::first).toList();
        List<Guard> second = rounds.stream().map(Round::second).toList();
        Label secondMoves = new Label();
        Label chosen = new Label();
        if (!first.equals(second)) {
            ExprCompiler.read(code, Variable.MOVER);
            code.op(Opcodes.L2I);
            code.jump(Opcodes.IFNE, secondMoves);
        }
        code.pushObject(GuardTable.of(first), GuardTable.class);
        if (!first.equals(second)) {
            code.jump(Opcodes.GOTO, chosen);
            code.mark(secondMoves);
            code.pushObject(GuardTable.of(second), GuardTable.class);
            code.mark(chosen);
        }
    }
}

package whowins.compile.packed;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import whowins.compile.expr.ExprCompiler;
import whowins.compile.expr.LoopCompiler;
import whowins.compile.expr.MethodBuilder;
import whowins.compile.keys.BitFields;
import whowins.compile.keys.GuardTable;
import whowins.compile.keys.GuardTable.Guard;
import whowins.compile.keys.KeyLayout;
import whowins.compile.keys.LayoutOverflow;
import whowins.compile.keys.ValueCodec;
import whowins.compile.moves.PlayForm;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.analysis.BoardLoops;

/**
 * Emits {@link BoardLoops} as one loop over the set bits of a word, as a bitboard move generator does. Each bit is one
 * round of the original loops, and a {@link GuardTable} clears those whose cells fail the condition. The condition is
 * still evaluated in the other rounds, so the table need only never clear a round in which it holds or raises an error.
 */
final class GuardedLoopCompiler {
    private static final int FEWEST_ROUNDS = 4;

    /** A value for each loop variable, and what the key must hold for it with first to move and with second. */
    private record Round(List<Long> values, Guard first, Guard second) {}

    private final MethodBuilder code;
    private final KeyLayout layout;
    private final List<Variable> state;
    private final BoardLoops loops;
    private final List<Round> rounds = new ArrayList<>();

    private GuardedLoopCompiler(MethodBuilder code, KeyLayout layout, List<Variable> state, BoardLoops loops) {
        this.code = code;
        this.layout = layout;
        this.state = state;
        this.loops = loops;
    }

    /** Emits the body inside the clauses; or emits nothing and returns false where this form does not apply or pay. */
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
        BoardLoops loops = BoardLoops.of(rest, dimensions(layout, state), code);
        if (loops == null) {
            return false;
        }
        GuardedLoopCompiler head = new GuardedLoopCompiler(code, layout, state, loops);
        if (!head.plan()) {
            return false;
        }
        List<Clause> inner = rest.subList(loops.counters().size(), rest.size());
        LoopCompiler.nest(code, tests, () -> head.write(() -> LoopCompiler.nest(code, inner, opening, body)));
        return true;
    }

    private static Map<Variable, List<Integer>> dimensions(KeyLayout layout, List<Variable> state) {
        Map<Variable, List<Integer>> boards = new HashMap<>();
        for (int i = 0; i < state.size(); i++) {
            List<Integer> lengths = new ArrayList<>();
            for (ValueCodec codec = layout.codec(i); codec instanceof ValueCodec.Fixed row; codec = row.element()) {
                lengths.add(row.length());
            }
            if (!Type.holdsBag(state.get(i).type())) {
                boards.put(state.get(i), lengths);
            }
        }
        return boards;
    }

    /** Lists the rounds that can pass, and says whether they fit one word and enough of them test the key. */
    private boolean plan() {
        for (List<Long> values : loops.bindings()) {
            Round round = new Round(values, guard(values, 0), guard(values, layout.moverBit() ? 1 : 0));
            if (!round.first().equals(Guard.NEVER) || !round.second().equals(Guard.NEVER)) {
                rounds.add(round);
            }
            if (rounds.size() > Long.SIZE) {
                return false;
            }
        }
        long guarded =
                rounds.stream().filter(round -> round.first().bits() != 0).count();
        return guarded >= FEWEST_ROUNDS && 2 * guarded > rounds.size();
    }

    private Guard guard(List<Long> values, long mover) {
        List<BoardLoops.CellTest> tests = loops.tests(values, mover);
        return tests == null ? Guard.NEVER : tests.stream().map(this::guard).reduce(Guard.ALWAYS, Guard::and);
    }

    private Guard guard(BoardLoops.CellTest test) {
        int variable = state.indexOf(test.board());
        ValueCodec codec = layout.codec(variable);
        int shift = layout.shift(variable);
        for (int index : test.indices()) {
            codec = ((ValueCodec.Fixed) codec).element();
            shift += index * codec.width();
        }
        try {
            return new Guard(BitFields.mask(codec.width()) << shift, codec.encode(test.value()) << shift);
        } catch (LayoutOverflow absent) {
            return Guard.NEVER;
        }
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
        for (int i = 0; i < loops.counters().size(); i++) {
            int counter = i;
            code.pushObject(
                    rounds.stream()
                            .mapToLong(round -> round.values().get(counter))
                            .toArray(),
                    long[].class);
            code.loadLong(left);
            code.call(BitFields.class, "atLowest");
            code.define(loops.counters().get(i));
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

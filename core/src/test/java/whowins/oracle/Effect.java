package whowins.oracle;

import static whowins.oracle.Plain.list;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Operator;
import whowins.lang.ir.Stmt;

/** Runs the statements of one move, and keeps what they did besides assigning. */
final class Effect {
    private static final int MOST_ROUNDS = 2000;

    final Interpreter state;
    /** By player. */
    final long[] points = new long[2];

    boolean again;
    /** Null when no {@code split} ran. */
    List<Object> split;

    Effect(Interpreter state, List<Stmt> body, Draws draws) {
        this.state = state;
        state.draws = draws;
        run(body);
    }

    private void run(List<Stmt> block) {
        for (Stmt stmt : block) {
            if (stmt instanceof Stmt.Assign assign) {
                store(assign.target(), state.value(assign.value()));
            } else if (stmt instanceof Stmt.Let let) {
                state.bind(let.pattern(), state.value(let.value()));
            } else if (stmt instanceof Stmt.If branch) {
                run(state.holds(branch.condition()) ? branch.then() : branch.otherwise());
            } else if (stmt instanceof Stmt.For loop) {
                for (Object element : list(state.value(loop.source()))) {
                    state.bind(loop.pattern(), element);
                    run(loop.body());
                }
            } else if (stmt instanceof Stmt.While loop) {
                repeat(loop);
            } else if (stmt instanceof Stmt.Split parts) {
                split = list(state.value(parts.parts()));
            } else if (stmt instanceof Stmt.Gain gain && gain.secondPoints() != null) {
                gain(0, gain.points());
                gain(1, gain.secondPoints());
            } else if (stmt instanceof Stmt.Gain gain) {
                gain((int) state.mover, gain.points());
            } else {
                again = true;
            }
        }
    }

    /** A loop that draws can come back to the same values and still end, so those need the same probability too. */
    private void repeat(Stmt.While loop) {
        Set<Object> seen = new HashSet<>();
        while (state.holds(loop.condition())) {
            NoAnswer.faultUnless(seen.add(List.of(state.snapshot(), state.draws.probability)), "an endless loop");
            NoAnswer.tooHardUnless(seen.size() < MOST_ROUNDS, "a long loop");
            run(loop.body());
        }
    }

    private void gain(int player, Expr amount) {
        points[player] = NaiveLibrary.arithmetic(Operator.ADD, points[player], state.number(amount));
    }

    private void store(Expr target, Object value) {
        if (target instanceof Expr.Read read) {
            state.set(read.variable(), value);
        } else if (target instanceof Expr.Compose tuple) {
            for (int i = 0; i < tuple.elements().size(); i++) {
                store(tuple.elements().get(i), list(value).get(i));
            }
        } else if (target instanceof Expr.Index index) {
            List<Object> whole = list(state.value(index.target()));
            long at = state.number(index.index());
            store(index.target(), replaced(whole, at, at, List.of(value)));
        } else {
            Expr.Slice slice = (Expr.Slice) target;
            List<Object> whole = list(state.value(slice.target()));
            long from = slice.from() == null ? 0 : state.number(slice.from());
            long to = slice.to() == null ? whole.size() - 1 : state.number(slice.to());
            store(slice.target(), replaced(whole, from, to, list(value)));
        }
    }

    /** An empty slice is the gap before {@code from}. */
    private static List<Object> replaced(List<Object> whole, long from, long to, List<Object> middle) {
        long end = to < from ? from : to + 1;
        NoAnswer.faultUnless(from >= 0 && end >= 0 && end <= whole.size(), "an index out of range");
        List<Object> result = new ArrayList<>(whole.subList(0, (int) from));
        result.addAll(middle);
        result.addAll(whole.subList((int) end, whole.size()));
        return result;
    }
}

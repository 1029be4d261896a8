package whowins.passes.recognise;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Variable;

/** Makes all the moves of a heap that is a form, in families: a loop over a range adds an unknown to the region. */
final class MoveFamilies {
    /** Hears a family, which has a move at each point of the region. It may cut the region down. */
    interface Listener {
        void family(int line, List<AffineForm> leaves);
    }

    private final HeapCandidate setting;
    private final AffineRegion region;
    private final AffineEvaluator evaluation;
    private @Nullable List<?> split;

    MoveFamilies(HeapCandidate setting, AffineRegion region) {
        this.setting = setting;
        this.region = region;
        evaluation = new AffineEvaluator(setting, region);
    }

    /** The value that a name of a move's head has in the family being heard. */
    Object bound(Variable name) {
        return evaluation.get(name);
    }

    void each(AffineForm heap, Listener listener) {
        evaluation.set(setting.heap(), heap);
        for (Rules.End end : setting.rules().ends()) {
            if (evaluation.holds(end.condition())) {
                return;
            }
        }
        for (int line = 0; line < setting.rules().moves().size(); line++) {
            head(line, 0, heap, listener);
        }
    }

    private void head(int line, int clause, AffineForm heap, Listener listener) {
        Rules.Move move = setting.rules().moves().get(line);
        if (clause == move.clauses().size()) {
            listener.family(line, leaves(move, heap));
        } else if (!(move.clauses().get(clause) instanceof Clause.For loop)) {
            if (evaluation.holds(((Clause.If) move.clauses().get(clause)).condition())) {
                head(line, clause + 1, heap, listener);
            }
        } else if (loop.source() instanceof Expr.Range range) {
            region.cover(evaluation.number(range.low()), evaluation.number(range.high()), unknown -> {
                evaluation.bind(loop.pattern(), unknown);
                head(line, clause + 1, heap, listener);
            });
        } else {
            for (Object element : evaluation.list(loop.source())) {
                region.step();
                evaluation.bind(loop.pattern(), element);
                head(line, clause + 1, heap, listener);
            }
        }
    }

    private List<AffineForm> leaves(Rules.Move move, AffineForm heap) {
        split = null;
        run(move.body());
        List<AffineForm> leaves = new ArrayList<>();
        for (Object part : split == null ? List.of(evaluation.get(setting.heap())) : split) {
            leaves.add((AffineForm) part);
        }
        evaluation.set(setting.heap(), heap);
        return leaves;
    }

    private void run(List<Stmt> block) {
        for (Stmt stmt : block) {
            if (stmt instanceof Stmt.Assign assign) {
                assign(assign.target(), evaluation.value(assign.value()));
            } else if (stmt instanceof Stmt.Let let) {
                evaluation.bind(let.pattern(), evaluation.value(let.value()));
            } else if (stmt instanceof Stmt.If branch) {
                run(evaluation.holds(branch.condition()) ? branch.then() : branch.otherwise());
            } else if (stmt instanceof Stmt.For loop) {
                for (Object element : evaluation.list(loop.source())) {
                    evaluation.bind(loop.pattern(), element);
                    run(loop.body());
                }
            } else if (stmt instanceof Stmt.Split parts) {
                split = evaluation.list(parts.parts());
            } else {
                throw new NotRecognised();
            }
        }
    }

    private void assign(Expr target, Object value) {
        if (target instanceof Expr.Read read) {
            evaluation.set(read.variable(), value);
        } else if (target instanceof Expr.Compose tuple) {
            for (int i = 0; i < tuple.elements().size(); i++) {
                assign(tuple.elements().get(i), ((List<?>) value).get(i));
            }
        } else {
            throw new NotRecognised();
        }
    }
}

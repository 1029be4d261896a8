package whowins.passes.recognise;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Variable;

/** Makes all the moves of a heap that is a form, in families: a loop over a range adds an unknown to the region. */
final class MoveFamilies implements Stmt.Visitor<Void> {
    /** Hears a family, which has a move at each point of the region. It may cut the region down. */
    interface Listener {
        void family(int line, List<AffineForm> leaves);
    }

    private final HeapCandidate setting;
    private final AffineEvaluator evaluation;
    private @Nullable List<?> split;

    MoveFamilies(HeapCandidate setting, AffineRegion region) {
        this.setting = setting;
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
            Rules.Move move = setting.rules().moves().get(line);
            int moveLine = line;
            evaluation.eachBinding(move.clauses(), true, () -> listener.family(moveLine, leaves(move, heap)));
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
            stmt.accept(this);
        }
    }

    @Override
    public Void visit(Stmt.Assign assign) {
        assign(assign.target(), evaluation.value(assign.value()));
        return null;
    }

    @Override
    public Void visit(Stmt.Let let) {
        evaluation.bind(let.pattern(), evaluation.value(let.value()));
        return null;
    }

    @Override
    public Void visit(Stmt.If branch) {
        run(evaluation.holds(branch.condition()) ? branch.then() : branch.otherwise());
        return null;
    }

    @Override
    public Void visit(Stmt.For loop) {
        for (Object element : evaluation.list(loop.source())) {
            evaluation.bind(loop.pattern(), element);
            run(loop.body());
        }
        return null;
    }

    @Override
    public Void visit(Stmt.Split parts) {
        split = evaluation.list(parts.parts());
        return null;
    }

    @Override
    public Void visit(Stmt.Gain gain) {
        throw new NotRecognised();
    }

    @Override
    public Void visit(Stmt.Again again) {
        throw new NotRecognised();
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

package whowins.passes.transitions;

import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.component;
import static whowins.passes.terms.Terms.intrinsic;
import static whowins.passes.terms.Terms.isLiteral;
import static whowins.passes.terms.Terms.joined;
import static whowins.passes.terms.Terms.library;
import static whowins.passes.terms.Terms.local;
import static whowins.passes.terms.Terms.naming;
import static whowins.passes.terms.Terms.not;
import static whowins.passes.terms.Terms.operandOf;
import static whowins.passes.terms.Terms.plus;
import static whowins.passes.terms.Terms.sliceFrom;
import static whowins.passes.terms.Terms.sliceTo;
import static whowins.passes.terms.Terms.tupleOf;
import static whowins.passes.terms.Terms.withChildren;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Costs;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.Safety;
import whowins.passes.terms.Substitution;
import whowins.passes.terms.Terms;

/**
 * Turns a move's statements into guards and simultaneous updates, by symbolic execution. Each path through its {@code if}s
 * becomes a transition. A move stays opaque if it draws by chance, has a loop that is no {@link LoopSummary}, calls a recursive
 * function on what it has changed, or would grow large.
 */
public final class Flattening {
    private static final int MOST_PATHS = 8;
    private static final int MOST_NODES = 600;
    private static final int MOST_CHECKS = 100;

    /** Stops the flattening of one move. */
    private static final class StaysOpaque extends RuntimeException {
        private static final long serialVersionUID = 1L;

        StaysOpaque() {
            super(null, null, false, false);
        }

        static void unless(boolean flattens) {
            if (!flattens) {
                throw new StaysOpaque();
            }
        }
    }

    private final List<Variable> state;
    private final List<Transition> paths;
    private final Rules.Move origin;
    private final List<Clause> head;
    private final List<Expr> checks;
    /** What each assigned variable holds, in terms of the position before the move. */
    private final Map<Variable, Expr> values;

    private Expr gain = ZERO;
    private boolean again;
    private @Nullable Expr split;
    /** The bag that has had an element assigned. */
    private @Nullable Variable unsorted;
    /** The statements after the current one on this path. */
    private List<Stmt> rest = List.of();

    private Flattening(Transition move, List<Variable> state) {
        this.state = state;
        paths = new ArrayList<>();
        origin = move.origin();
        head = new ArrayList<>(move.head());
        checks = new ArrayList<>();
        values = new LinkedHashMap<>();
    }

    private Flattening(Flattening before, Expr condition) {
        state = before.state;
        paths = before.paths;
        origin = before.origin;
        head = joined(before.head, List.of(new Clause.If(condition)));
        checks = new ArrayList<>(before.checks);
        values = new LinkedHashMap<>(before.values);
        gain = before.gain;
        again = before.again;
        split = before.split;
        unsorted = before.unsorted;
    }

    /** Of a system whose transitions are all opaque, and whose calls are inlined. */
    public static TransitionSystem of(TransitionSystem system) {
        List<Transition> all = new ArrayList<>();
        for (Transition move : system.transitions()) {
            try {
                Flattening start = new Flattening(move, system.state());
                start.run(move.opaque());
                all.addAll(start.paths);
            } catch (StaysOpaque stays) {
                all.add(move);
            }
        }
        return system.withTransitions(all);
    }

    private void run(List<Stmt> statements) {
        if (statements.isEmpty()) {
            finish();
            return;
        }
        Stmt stmt = statements.get(0);
        rest = statements.subList(1, statements.size());
        if (stmt instanceof Stmt.If branch) {
            Expr condition = evaluated(branch.condition());
            StaysOpaque.unless(head.size() < origin.clauses().size() + 4 * MOST_PATHS);
            new Flattening(this, condition).run(joined(branch.then(), rest));
            new Flattening(this, not(Substitution.fresh(condition))).run(joined(branch.otherwise(), rest));
        } else if (stmt instanceof Stmt.For loop) {
            List<Stmt> summary = LoopSummary.of(loop);
            if (summary == null) {
                throw new StaysOpaque();
            }
            run(joined(summary, rest));
        } else {
            execute(stmt);
            StaysOpaque.unless(
                    checks.size() <= MOST_CHECKS && head.size() <= MOST_CHECKS && !Costs.exceeds(gain, MOST_NODES));
            run(rest);
        }
    }

    private void execute(Stmt stmt) {
        if (stmt instanceof Stmt.Assign assign) {
            assign(assign.target(), evaluated(assign.value()), false);
        } else if (stmt instanceof Stmt.Let let) {
            let.pattern().bind(shared(evaluated(let.value())), Terms::component, values::put);
        } else if (stmt instanceof Stmt.Gain points) {
            gain = plus(gain, evaluated(points.points()));
        } else if (stmt instanceof Stmt.Split parts) {
            checks.addAll(split == null ? List.of() : Safety.obligations(split));
            split = evaluated(parts.parts());
        } else {
            StaysOpaque.unless(stmt instanceof Stmt.Again);
            again = true;
        }
    }

    /** @param isShared whether the value may be read again, whatever the later statements do */
    private void assign(Expr target, Expr value, boolean isShared) {
        if (target instanceof Expr.Read read) {
            Variable variable = read.variable();
            boolean isFinal = !isShared && state.contains(variable) && !isMentioned(variable);
            values.put(variable, isFinal ? value : shared(value));
        } else if (target instanceof Expr.Compose tuple) {
            Expr whole = shared(value);
            for (int i = 0; i < tuple.elements().size(); i++) {
                assign(
                        tuple.elements().get(i),
                        whole instanceof Expr.Compose written
                                ? written.elements().get(i)
                                : component(whole, i),
                        true);
            }
        } else {
            Expr container = Traversal.children(target).get(0);
            assign(container, edited(container, target, value), isShared);
        }
    }

    /** The container, with an element or a slice assigned. */
    private Expr edited(Expr container, Expr target, Expr value) {
        Expr old = evaluated(container);
        if (target instanceof Expr.Slice slice) {
            StaysOpaque.unless(container.type() instanceof Type.ListOf);
            return intrinsic(
                    Primitive.SPLICE, old.type(), old, evaluated(sliceFrom(slice)), evaluated(sliceTo(slice)), value);
        }
        Expr index = ((Expr.Index) target).index();
        if (container.type() instanceof Type.TupleOf tuple) {
            return tupleOf(IntStream.range(0, tuple.elements().size())
                    .mapToObj(i -> isLiteral(index, i) ? value : component(old, i))
                    .toList());
        } else if (container.type() instanceof Type.BagOf) {
            Variable bag = Traversal.root(container);
            StaysOpaque.unless(container.is(bag)
                    && bag.type().isFlat()
                    && state.contains(bag)
                    && (unsorted == null || unsorted == bag));
            unsorted = bag;
        }
        return intrinsic(Primitive.WITH, old.type(), old, evaluated(index), value);
    }

    private boolean isMentioned(Variable variable) {
        return Traversal.statements(rest).stream()
                .flatMap(stmt -> Traversal.expressions(stmt).stream())
                .anyMatch(expr -> FreeVariables.reads(expr, variable));
    }

    private Expr evaluated(Expr expr) {
        StaysOpaque.unless(!Traversal.any(
                expr,
                each -> each instanceof Expr.Call call
                        && !Collections.disjoint(Uses.of(call.function().body()).globals(), values.keySet())));
        Expr value = new Substitution(values).rewrite(expr);
        StaysOpaque.unless(!Costs.exceeds(value, MOST_NODES) && Traversal.firstChance(List.of(value)) == null);
        return value;
    }

    /** A value that may be copied or dropped: its costly operands are named in the head, and its failures are checks. */
    private Expr shared(Expr value) {
        Expr light = withCostsNamed(value);
        checks.addAll(Safety.obligations(light));
        return light;
    }

    private Expr withCostsNamed(Expr value) {
        List<Expr> children = Traversal.children(value);
        if (Costs.isEdit(value)) {
            return value;
        } else if ((Costs.isCheapNode(value) || Costs.isEditNode(value))
                && Safety.strictChildren(value) == children.size()) {
            return withChildren(
                    value, children.stream().map(this::withCostsNamed).toList());
        }
        Variable name = local("value", value.type());
        head.add(naming(new Pattern.Name(name), value));
        return name.read();
    }

    private void finish() {
        StaysOpaque.unless(paths.size() < MOST_PATHS);
        Map<Variable, Expr> updates = new LinkedHashMap<>(values);
        updates.keySet().retainAll(state);
        Variable bag = unsorted;
        if (bag != null) {
            // A bag is sorted after the move, and so would any copy of it be.
            StaysOpaque.unless(split == null
                    && updates.keySet().stream().allMatch(each -> each == bag || !Type.holdsBag(each.type())));
            updates.computeIfPresent(
                    bag,
                    (key, value) ->
                            operandOf(value, Builtin.BAG) != null ? value : library(Builtin.BAG, bag.type(), value));
        }
        if (split != null) {
            updates.values().forEach(value -> checks.addAll(Safety.obligations(value)));
            updates.clear();
        }
        paths.add(new Transition(origin, head, List.of(), checks, updates, gain, again, split, null));
    }
}

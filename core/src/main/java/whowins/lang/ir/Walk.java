package whowins.lang.ir;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The one place that knows which nodes lie under which. */
public final class Walk {
    private Walk() {}

    /** The expressions directly under this one. A called function's body is not among them. */
    public static List<Expr> children(Expr expr) {
        if (expr instanceof Expr.Compose compose) {
            return compose.elements();
        } else if (expr instanceof Expr.Format format) {
            return format.pieces();
        } else if (expr instanceof Expr.Range range) {
            return List.of(range.low(), range.high());
        } else if (expr instanceof Expr.Index index) {
            return List.of(index.target(), index.index());
        } else if (expr instanceof Expr.Slice slice) {
            List<Expr> children = new ArrayList<>(List.of(slice.target()));
            if (slice.from() != null) {
                children.add(slice.from());
            }
            if (slice.to() != null) {
                children.add(slice.to());
            }
            return children;
        } else if (expr instanceof Expr.Arithmetic arithmetic) {
            return List.of(arithmetic.left(), arithmetic.right());
        } else if (expr instanceof Expr.Compare compare) {
            return compare.operands();
        } else if (expr instanceof Expr.Not not) {
            return List.of(not.operand());
        } else if (expr instanceof Expr.Logic logic) {
            return List.of(logic.left(), logic.right());
        } else if (expr instanceof Expr.Conditional conditional) {
            return List.of(conditional.condition(), conditional.then(), conditional.otherwise());
        } else if (expr instanceof Expr.Let let) {
            return List.of(let.value(), let.body());
        } else if (expr instanceof Expr.Comprehension comprehension) {
            List<Expr> children = new ArrayList<>(expressions(comprehension.clauses()));
            children.add(comprehension.element());
            return children;
        } else if (expr instanceof Expr.Call call) {
            return call.arguments();
        } else if (expr instanceof Expr.Library library) {
            return library.arguments();
        } else if (expr instanceof Expr.Ask ask) {
            return ask.values();
        } else if (expr instanceof Expr.Probe probe) {
            return probe.operands();
        }
        return List.of();
    }

    /** Visits this expression, then everything under it. */
    public static void each(Expr expr, Consumer<Expr> visitor) {
        visitor.accept(expr);
        for (Expr child : children(expr)) {
            each(child, visitor);
        }
    }

    /** Whether the test holds of this expression or of any under it. */
    public static boolean any(Expr expr, Predicate<Expr> test) {
        return test.test(expr) || children(expr).stream().anyMatch(child -> any(child, test));
    }

    public static List<Expr> expressions(List<Clause> clauses) {
        List<Expr> expressions = new ArrayList<>();
        for (Clause clause : clauses) {
            expressions.add(clause instanceof Clause.For loop ? loop.source() : ((Clause.If) clause).condition());
        }
        return expressions;
    }

    /** The statements of a block and of the blocks in it, in written order. */
    public static List<Stmt> statements(List<Stmt> block) {
        List<Stmt> all = new ArrayList<>();
        for (Stmt stmt : block) {
            all.add(stmt);
            if (stmt instanceof Stmt.If branch) {
                all.addAll(statements(branch.then()));
                all.addAll(statements(branch.otherwise()));
            } else if (stmt instanceof Stmt.For loop) {
                all.addAll(statements(loop.body()));
            }
        }
        return all;
    }

    /** A statement's own expressions, an assignment's target included, without those of the blocks in it. */
    public static List<Expr> expressions(Stmt stmt) {
        if (stmt instanceof Stmt.Assign assign) {
            return List.of(assign.value(), assign.target());
        } else if (stmt instanceof Stmt.Let let) {
            return List.of(let.value());
        } else if (stmt instanceof Stmt.If branch) {
            return List.of(branch.condition());
        } else if (stmt instanceof Stmt.For loop) {
            return List.of(loop.source());
        } else if (stmt instanceof Stmt.Split split) {
            return List.of(split.parts());
        } else if (stmt instanceof Stmt.Gain gain) {
            return gain.secondPoints() == null ? List.of(gain.points()) : List.of(gain.points(), gain.secondPoints());
        }
        return List.of();
    }

    /** Every expression of a move's head and body. */
    public static List<Expr> expressions(Rules.Move move) {
        List<Expr> expressions = expressions(move.clauses());
        for (Stmt stmt : statements(move.body())) {
            expressions.addAll(expressions(stmt));
        }
        return expressions;
    }

    /** Every whole expression on which a case's answers depend: how play starts, goes on and ends. */
    public static List<Expr> ofPlay(Rules rules) {
        List<@Nullable Expr> all = new ArrayList<>();
        rules.vars().forEach(variable -> all.add(variable.value()));
        all.addAll(Arrays.asList(rules.starts(), rules.played(), rules.stuck().value()));
        all.add(rules.parts() == null ? null : rules.parts().source());
        rules.moves().forEach(move -> all.addAll(expressions(move)));
        rules.ends()
                .forEach(end -> all.addAll(List.of(end.condition(), end.result().value())));
        return all.stream().filter(Objects::nonNull).toList();
    }

    /** Every whole expression that is evaluated before or after play. */
    public static List<Expr> outsidePlay(Rules rules) {
        List<@Nullable Expr> all = new ArrayList<>();
        rules.constants().forEach(constant -> all.add(constant.value()));
        rules.givens().forEach(given -> addBounds(given.input(), all));
        rules.vars().forEach(variable -> all.add(variable.value()));
        rules.prints().forEach(print -> all.addAll(Arrays.asList(print.condition(), print.value())));
        all.addAll(rules.requires());
        all.addAll(rules.claims());
        all.addAll(Arrays.asList(rules.cases().until(), rules.starts(), rules.played(), rules.between()));
        all.add(rules.parts() == null ? null : rules.parts().source());
        return all.stream().filter(Objects::nonNull).toList();
    }

    /** The targets that a block assigns, with tuples of targets taken apart. */
    public static List<Expr> targets(List<Stmt> block) {
        List<Expr> targets = new ArrayList<>();
        for (Stmt stmt : statements(block)) {
            if (stmt instanceof Stmt.Assign assign) {
                addTargets(assign.target(), targets);
            }
        }
        return targets;
    }

    /** The variable under a name, or under elements and slices of a name. */
    public static Variable root(Expr target) {
        return target instanceof Expr.Read read
                ? read.variable()
                : root(children(target).get(0));
    }

    private static void addBounds(InputType input, List<@Nullable Expr> bounds) {
        if (input instanceof InputType.Int number) {
            bounds.addAll(List.of(number.low(), number.high()));
        } else if (input instanceof InputType.Tuple tuple) {
            tuple.elements().forEach(element -> addBounds(element, bounds));
        } else if (input instanceof InputType.Sequence list) {
            bounds.addAll(List.of(list.length().low(), list.length().high()));
            addBounds(list.element(), bounds);
        } else if (input instanceof InputType.Text text) {
            bounds.addAll(List.of(text.length().low(), text.length().high(), text.alphabet()));
        } else if (input instanceof InputType.Tree tree) {
            bounds.add(tree.vertices());
        }
    }

    private static void addTargets(Expr target, List<Expr> targets) {
        if (target instanceof Expr.Compose tuple) {
            tuple.elements().forEach(element -> addTargets(element, targets));
        } else {
            targets.add(target);
        }
    }
}

package whowins.lang.ir;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Read-only traversals of the typed tree. Each is linear in the nodes that it visits. */
public final class Traversal {
    private Traversal() {}

    /** The expressions directly under this one. A called function's body is not among them. */
    public static List<Expr> children(Expr expr) {
        ChildNodes children = new ChildNodes();
        expr.accept(children);
        return children.expressions;
    }

    /** Every node of these expressions and of the functions that they can call, breadth first; each body once. */
    public static List<Expr> reachable(List<Expr> roots) {
        List<Expr> all = new ArrayList<>(roots);
        Set<UserFunction> called = new HashSet<>();
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i) instanceof Expr.Call call && called.add(call.function())) {
                all.add(call.function().body());
            }
            all.addAll(children(all.get(i)));
        }
        return all;
    }

    /** The first {@code chance} in these expressions or in the functions that they call, or null. */
    public static @Nullable Expr firstChance(List<Expr> roots) {
        for (Expr expr : reachable(roots)) {
            if (expr instanceof Expr.Chance) {
                return expr;
            }
        }
        return null;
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
            expressions.add(clause.operand());
        }
        return expressions;
    }

    /** The statements of a block and of the blocks in it, in written order. */
    public static List<Stmt> statements(List<Stmt> block) {
        List<Stmt> all = new ArrayList<>();
        for (Stmt stmt : block) {
            all.add(stmt);
            all.addAll(statements(ChildNodes.of(stmt).statements));
        }
        return all;
    }

    /** A statement's own expressions, an assignment's target included, without those of the blocks in it. */
    public static List<Expr> expressions(Stmt stmt) {
        return ChildNodes.of(stmt).expressions;
    }

    /** Whether a block has a statement of this kind, at any depth. */
    public static boolean contains(List<Stmt> block, Class<? extends Stmt> kind) {
        return statements(block).stream().anyMatch(kind::isInstance);
    }

    /** An input type and those nested in it, in written order. */
    public static List<InputType> inputTypes(InputType input) {
        List<InputType> all = new ArrayList<>(List.of(input));
        for (InputType inner : input.accept(InputChildren.OF).types()) {
            all.addAll(inputTypes(inner));
        }
        return all;
    }

    /** Every bound, length and alphabet in an input type. */
    public static List<Expr> expressions(InputType input) {
        List<Expr> all = new ArrayList<>();
        for (InputType each : inputTypes(input)) {
            all.addAll(each.accept(InputChildren.OF).expressions());
        }
        return all;
    }

    /** Every expression of a move's head and body. */
    public static List<Expr> expressions(Rules.Move move) {
        List<Expr> expressions = expressions(move.clauses());
        for (Stmt stmt : statements(move.body())) {
            expressions.addAll(expressions(stmt));
        }
        return expressions;
    }

    /** The expressions in an input type that give the least length of a list, word or tree. */
    public static List<Expr> leastLengths(InputType input) {
        return inputTypes(input).stream()
                .flatMap(each -> each.accept(InputChildren.OF).leastLengths().stream())
                .toList();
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
        rules.givens().forEach(given -> all.addAll(expressions(given.input())));
        rules.vars().forEach(variable -> all.add(variable.value()));
        rules.prints().forEach(print -> all.addAll(Arrays.asList(print.condition(), print.value())));
        rules.cases().overall().forEach(overall -> all.addAll(List.of(overall.summand(), overall.limit())));
        if (rules.cases().bounds() != null) {
            all.addAll(expressions(rules.cases().bounds()));
        }
        all.addAll(rules.requires());
        all.addAll(rules.claims());
        all.addAll(Arrays.asList(rules.cases().until(), rules.starts(), rules.played(), rules.between(), rules.show()));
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

    /** The variables that a block assigns, in whole or in part, in written order. */
    public static Set<Variable> assigned(List<Stmt> block) {
        Set<Variable> assigned = new LinkedHashSet<>();
        for (Expr target : targets(block)) {
            assigned.add(root(target));
        }
        return assigned;
    }

    /** The variable under a name, or under elements and slices of a name. */
    public static Variable root(Expr target) {
        return target instanceof Expr.Read read
                ? read.variable()
                : root(children(target).get(0));
    }

    private static void addTargets(Expr target, List<Expr> targets) {
        if (target instanceof Expr.Compose tuple) {
            tuple.elements().forEach(element -> addTargets(element, targets));
        } else {
            targets.add(target);
        }
    }
}

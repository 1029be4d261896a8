package whowins.lang.types;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import whowins.base.Mistake;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.UserFunction;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;
import whowins.lang.syntax.MistakeLog;

/**
 * Refuses a rule about the whole position that reads the list from which the {@code parts} were taken. Moves change the
 * parts and never that list, so its author would expect the current parts and get the initial ones. A rule about one
 * part may use the list as a parameter, such as the amounts to take; there only an aggregate of it is refused.
 */
final class StalePartsCheck {
    private static final Set<Builtin> TOTALS = Set.of(
            Builtin.SUM, Builtin.XOR, Builtin.COUNT, Builtin.LEN, Builtin.ALL, Builtin.ANY, Builtin.MIN, Builtin.MAX);

    private final Set<Variable> assigned = new HashSet<>();
    private final Set<Variable> stale = new HashSet<>();
    private final Set<UserFunction> passed = new HashSet<>();
    private final MistakeLog log;
    private boolean splits;

    private StalePartsCheck(MistakeLog log) {
        this.log = log;
    }

    static void check(Rules rules, MistakeLog log) {
        Rules.Parts parts = rules.parts();
        if (parts == null) {
            return;
        }
        StalePartsCheck checker = new StalePartsCheck(log);
        List<Expr> ofPart = new ArrayList<>();
        List<Expr> ofWhole = new ArrayList<>();
        for (Rules.Move move : rules.moves()) {
            ofPart.addAll(Traversal.expressions(move));
            checker.assigned.addAll(Traversal.assigned(move.body()));
            checker.splits |= Traversal.contains(move.body(), Stmt.Split.class);
        }
        for (Rules.End end : rules.ends()) {
            boolean testsPart = Uses.of(end.condition()).reads(Variable.Kind.PART);
            (testsPart ? ofPart : ofWhole).add(end.condition());
            ofWhole.add(end.result().value());
        }
        ofWhole.add(rules.stuck().value());
        if (rules.show() != null) {
            ofWhole.add(rules.show());
        }
        checker.findLists(parts.pattern(), parts.source());
        checker.refuseReads(ofWhole);
        checker.refuseReads(totalsIn(ofPart));
    }

    /** Notes each list whose elements, as they are, become names of the pattern that play changes. */
    private void findLists(Pattern pattern, Expr source) {
        if (!splits && pattern.variables().stream().noneMatch(assigned::contains)) {
            return;
        }
        if (source instanceof Expr.Read read) {
            stale.add(read.variable());
        } else if (source instanceof Expr.Slice slice) {
            findLists(pattern, slice.target());
        } else if (source instanceof Expr.Comprehension each) {
            findLoops(pattern, each.element(), each.clauses());
        } else if (source instanceof Expr.Library call) {
            for (int i = 0; i < call.arguments().size(); i++) {
                switch (call.builtin()) {
                    case BAG, SORTED, REVERSE, CONCAT ->
                        findLists(pattern, call.arguments().get(i));
                    case ZIP -> findLists(element(pattern, i), call.arguments().get(i));
                    default -> {}
                }
            }
        }
    }

    private void findLoops(Pattern pattern, Expr element, List<Clause> clauses) {
        if (element instanceof Expr.Compose tuple) {
            for (int i = 0; i < tuple.elements().size(); i++) {
                findLoops(element(pattern, i), tuple.elements().get(i), clauses);
            }
        } else if (element instanceof Expr.Read read) {
            for (Clause clause : clauses) {
                if (clause instanceof Clause.For loop
                        && loop.pattern().variables().contains(read.variable())) {
                    findLists(pattern, loop.source());
                }
            }
        }
    }

    private static Pattern element(Pattern pattern, int index) {
        return pattern instanceof Pattern.Tuple tuple ? tuple.elements().get(index) : pattern;
    }

    /** The sums, counts and the like, also in the functions that are called. */
    private static List<Expr> totalsIn(List<Expr> rules) {
        List<Expr> totals = new ArrayList<>();
        Set<UserFunction> called = new HashSet<>();
        Deque<Expr> open = new ArrayDeque<>(rules);
        while (!open.isEmpty()) {
            Expr expr = open.remove();
            if (expr instanceof Expr.Range range && isGreatestOfList(range.high())) {
                // As in `for k in 1..max(heaps) if k <= h`, it only has to be large enough.
                open.add(range.low());
                continue;
            } else if (expr instanceof Expr.Library call
                    && TOTALS.contains(call.builtin())
                    && !(call.arguments().get(0) instanceof Expr.Compose)) {
                totals.add(expr);
            } else if (expr instanceof Expr.Call call && called.add(call.function())) {
                open.add(call.function().body());
            }
            open.addAll(Traversal.children(expr));
        }
        return totals;
    }

    private static boolean isGreatestOfList(Expr expr) {
        return expr instanceof Expr.Library call
                && call.builtin() == Builtin.MAX
                && call.arguments().get(0) instanceof Expr.Read;
    }

    private void refuseReads(List<Expr> play) {
        Deque<Expr> open = new ArrayDeque<>(play);
        while (!open.isEmpty()) {
            Expr expr = open.remove();
            if (expr instanceof Expr.Read read && stale.contains(read.variable())) {
                String name = read.variable().name();
                log.report(Mistake.inRules(
                        expr.span(),
                        "moves change the parts, and never '" + name + "', so here it would still have its starting"
                                + " value. If that is meant, declare 'var start = " + name + "' and read 'start'."
                                + " To read the whole position, leave out 'parts' and let the moves assign the list"));
            }
            if (expr instanceof Expr.Call call && passed.add(call.function())) {
                open.add(call.function().body());
            }
            if (!isUnambiguous(expr)) {
                open.addAll(Traversal.children(expr));
            }
        }
    }

    /** The count of parts that never split; or a look-up by a part's own name, which can only be in the starting list. */
    private boolean isUnambiguous(Expr expr) {
        if (expr instanceof Expr.Index index) {
            return index.target() instanceof Expr.Read
                    && index.index() instanceof Expr.Read read
                    && read.variable().kind() == Variable.Kind.PART;
        }
        return !splits
                && expr instanceof Expr.Library call
                && (call.builtin() == Builtin.LEN || call.builtin() == Builtin.INDICES)
                && call.arguments().get(0) instanceof Expr.Read;
    }
}

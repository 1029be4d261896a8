package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.checked;
import static whowins.passes.terms.Terms.collect;
import static whowins.passes.terms.Terms.equal;
import static whowins.passes.terms.Terms.joined;
import static whowins.passes.terms.Terms.listOf;
import static whowins.passes.terms.Terms.not;
import static whowins.passes.terms.Terms.number;
import static whowins.passes.terms.Terms.tupleOf;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Facts;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.Safety;
import whowins.passes.terms.Substitution;
import whowins.passes.terms.TermKey;
import whowins.passes.transitions.NormalForm;
import whowins.passes.transitions.Transformation;
import whowins.passes.transitions.Transition;
import whowins.passes.transitions.TransitionSystem;

/**
 * Finds that a position of ints is a disjunctive sum of groups of them: no move reads or assigns two groups, and an end holds only
 * where there is no move anyway. Groups with the same moves share their Grundy values.
 */
final class IndependentVariables {
    private IndependentVariables() {}

    static boolean split(GameDraft draft) {
        TransitionSystem system = draft.system;
        if (system.state().size() < 2
                || system.state().stream().anyMatch(each -> each.type() != Type.INT)
                || !draft.mayBecomeSum()) {
            return false;
        }
        List<List<Variable>> groups = groups(system);
        if (groups.size() < 2 || groups.contains(List.<Variable>of()) || !endsAreRedundant(system)) {
            return false;
        }
        replace(draft, groups);
        return true;
    }

    /** The finest partition that keeps together the variables of each transition. One that mentions none makes an empty group. */
    private static List<List<Variable>> groups(TransitionSystem system) {
        List<List<Variable>> groups = new ArrayList<>();
        for (Transition transition : system.transitions()) {
            Set<Variable> group = new HashSet<>(mentioned(transition, system));
            List<List<Variable>> touched = groups.stream()
                    .filter(other -> !Collections.disjoint(other, group))
                    .toList();
            touched.forEach(group::addAll);
            groups.removeAll(touched);
            groups.add(system.state().stream().filter(group::contains).toList());
        }
        return groups;
    }

    /** A part is the values of a group, padded with 0, after the number of its kind if the groups have different moves. */
    private static void replace(GameDraft draft, List<List<Variable>> groups) {
        TransitionSystem system = draft.system;
        List<Variable> columns = new ArrayList<>();
        while (groups.stream().anyMatch(group -> group.size() > columns.size())) {
            columns.add(draft.variable("heap " + columns.size(), Type.INT));
        }
        Map<Set<Object>, List<Transition>> kinds = new LinkedHashMap<>();
        List<List<Expr>> parts = new ArrayList<>();
        for (List<Variable> group : groups) {
            List<Transition> own = system.transitions().stream()
                    .filter(each -> group.containsAll(mentioned(each, system)))
                    .map(each -> renamed(each, group, columns))
                    .toList();
            Set<Object> key = own.stream().map(each -> key(each, columns)).collect(Collectors.toSet());
            kinds.putIfAbsent(key, own);
            List<Expr> values = joined(
                    List.of(number(List.copyOf(kinds.keySet()).indexOf(key))),
                    group.stream().map(Variable::read).toList());
            parts.add(joined(values, Collections.nCopies(columns.size() - group.size(), ZERO)));
        }
        Variable kind = draft.variable("kind of heap", Type.INT);
        int from = kinds.size() == 1 ? 1 : 0;
        List<Transition> transitions = new ArrayList<>();
        List<List<Transition>> byKind = List.copyOf(kinds.values());
        for (int i = 0; i < byKind.size(); i++) {
            List<Clause> test = from == 1 ? List.of() : List.of(new Clause.If(equal(kind.read(), number(i))));
            byKind.get(i).forEach(each -> transitions.add(each.withHead(joined(test, each.head()))));
        }
        List<Expr> tuples = parts.stream()
                .map(values -> tupleOf(values.subList(from, values.size())))
                .toList();
        draft.becomeSum(
                joined(from == 1 ? List.of() : List.of(kind), columns),
                listOf(tuples.get(0).type(), tuples),
                transitions,
                Transformation.INDEPENDENT_ELEMENTS);
    }

    private static List<Variable> mentioned(Transition transition, TransitionSystem system) {
        return system.state().stream()
                .filter(each -> transition.updates().containsKey(each)
                        || transition.expressions().stream().anyMatch(expr -> FreeVariables.reads(expr, each)))
                .toList();
    }

    /** Whether each head rules out each end. Unrolling shows the bounds of a binder over a written list. */
    private static boolean endsAreRedundant(TransitionSystem system) {
        return system.ends().stream()
                .map(Rules.End::condition)
                .allMatch(end -> Safety.isTotal(end)
                        && NormalForm.unrolled(system.withResults(List.of(), system.stuck(), false))
                                .transitions()
                                .stream()
                                .allMatch(each -> Facts.NONE.within(each.head()).proves(not(end))));
    }

    private static Transition renamed(Transition transition, List<Variable> group, List<Variable> columns) {
        Map<Variable, Expr> names = new HashMap<>();
        group.forEach(each -> names.put(each, columns.get(group.indexOf(each)).read()));
        Transition reading = transition.rewritten(new Substitution(names));
        Map<Variable, Expr> updates = new LinkedHashMap<>();
        reading.updates().forEach((variable, value) -> updates.put(columns.get(group.indexOf(variable)), value));
        return reading.withUpdates(updates);
    }

    private static Object key(Transition transition, List<Variable> columns) {
        return TermKey.of(collect(
                checked(
                        transition.checks(),
                        tupleOf(columns.stream().map(transition::after).toList())),
                transition.head()));
    }
}

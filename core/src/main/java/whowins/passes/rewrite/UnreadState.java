package whowins.passes.rewrite;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import whowins.lang.ir.Variable;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.Safety;
import whowins.passes.transitions.Transformation;
import whowins.passes.transitions.Transition;
import whowins.passes.transitions.TransitionSystem;

/** Cone-of-influence reduction: drops the variables on which no guard, gain, result or possible failure depends. */
final class UnreadState {
    private UnreadState() {}

    static boolean drop(GameDraft draft) {
        List<Variable> unread = unread(draft.system);
        // A move that changes nothing else probably lacks its `if`, and the search of the written rules says so.
        Predicate<Transition> changesNoMore = each ->
                !each.updates().isEmpty() && unread.containsAll(each.updates().keySet());
        if (unread.isEmpty()
                || draft.shape.isCautious()
                || draft.system.transitions().stream().anyMatch(changesNoMore)
                || !unread.stream().allMatch(draft::isTransparent)) {
            return false;
        }
        for (Variable variable : unread) {
            draft.system = draft.system.mapped(
                    transition -> transition.checking(Safety.obligations(transition.after(variable))));
            draft.removeState(variable);
        }
        draft.note(Transformation.UNREAD_STATE);
        return true;
    }

    private static List<Variable> unread(TransitionSystem system) {
        Set<Variable> read = new HashSet<>();
        system.mapped(transition -> transition.withUpdates(Map.of()))
                .expressions()
                .forEach(expr -> read.addAll(FreeVariables.of(expr)));
        for (int before = -1; read.size() > before && !read.containsAll(system.state()); ) {
            before = read.size();
            for (Transition transition : system.transitions()) {
                transition
                        .updates()
                        .forEach((variable, value) -> (read.contains(variable)
                                        ? List.of(value)
                                        : Safety.obligations(value))
                                .forEach(expr -> read.addAll(FreeVariables.of(expr))));
            }
        }
        return system.state().stream()
                .filter(variable -> !read.contains(variable))
                .toList();
    }
}

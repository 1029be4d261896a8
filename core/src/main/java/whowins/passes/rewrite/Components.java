package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.INTS;
import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.intrinsic;
import static whowins.passes.terms.Terms.local;
import static whowins.passes.terms.Terms.loop;
import static whowins.passes.terms.Terms.where;

import java.util.List;
import java.util.Map;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.transitions.Transformation;
import whowins.passes.transitions.Transition;

/**
 * Where moves only {@linkplain Exhaustion use things up}, a position is the set of moves that are still possible, and the game is
 * a disjunctive sum of the connected components of their {@link ConflictGraph}.
 */
final class Components {
    private Components() {}

    static boolean split(GameDraft draft) {
        Variable state = draft.system.state().get(0);
        if (!(state.type() instanceof Type.Sequence)
                || draft.system.transitions().isEmpty()) {
            return false;
        }
        for (Exhaustion form : Exhaustion.candidates(state)) {
            if (draft.size(state) > form.smallSize() && applies(form, new GameDraft(draft))) {
                replace(draft, new ConflictGraph(draft, form, grounded(form, draft)));
                return true;
            }
        }
        return false;
    }

    private static boolean applies(Exhaustion form, GameDraft trial) {
        List<Transition> transitions = grounded(form, trial);
        return form.explains(transitions) && form.makesEndsRedundant(transitions, trial);
    }

    private static List<Transition> grounded(Exhaustion form, GameDraft draft) {
        return draft.system.transitions().stream()
                .map(transition -> form.grounded(transition, draft))
                .toList();
    }

    private static void replace(GameDraft draft, ConflictGraph graph) {
        Variable all = local("set", INTS);
        Expr parts = where(all, graph.possibleVertices(), graph.components(all.read(), all.read()));
        Variable part = draft.variable("possible moves", INTS);
        Variable vertex = local("move", Type.INT);
        Transition move = new Transition(
                draft.system.transitions().get(0).origin(),
                List.of(loop(vertex, intrinsic(Primitive.MEMBERS, INTS, part.read()))),
                List.of(),
                List.of(),
                Map.of(),
                ZERO,
                false,
                graph.components(part.read(), graph.leftBy(vertex.read())),
                null);
        draft.becomeSum(List.of(part), parts, List.of(move), Transformation.COMPONENTS);
    }
}

package whowins.export.lower;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import whowins.export.imperative.Code;
import whowins.export.imperative.CodeExpr;
import whowins.export.imperative.CodeFunction;
import whowins.export.imperative.CodeVariable;
import whowins.lang.ir.Expr;
import whowins.lang.ir.UserFunction;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;

/** Where some code finds the names of the rules. A {@code def} is translated once for each realm in which it means something else. */
public final class Realm {
    /** Gives the answer to a question. */
    @FunctionalInterface
    public interface Answering {
        CodeExpr answer(Expr.Ask question, List<CodeExpr> replacements);
    }

    /** The variables that stand in for those of the case. */
    final Map<Variable, CodeVariable> own;

    /** In play: the fields of the position, which come before all other variables. */
    final @Nullable PositionLayout layout;

    final Map<UserFunction, CodeFunction> functions = new HashMap<>();

    /** Outside play: the value of {@code me}. */
    Supplier<CodeExpr> starter = () -> Code.ZERO;

    @Nullable
    Answering answering;

    public Realm(Map<Variable, CodeVariable> own, @Nullable PositionLayout layout) {
        this.own = own;
        this.layout = layout;
    }

    /** The realm of {@code print}. */
    public static Realm ofOutput(Supplier<CodeExpr> starter, @Nullable Answering answering) {
        Realm realm = new Realm(Map.of(), null);
        realm.starter = starter;
        realm.answering = answering;
        return realm;
    }

    boolean needsPosition(Uses uses) {
        return layout != null && (uses.mover() || !Collections.disjoint(uses.globals(), layout.state()));
    }

    boolean changesMeaning(Uses uses) {
        return needsPosition(uses)
                || uses.mover()
                || !uses.answers().isEmpty()
                || !Collections.disjoint(uses.globals(), own.keySet());
    }
}

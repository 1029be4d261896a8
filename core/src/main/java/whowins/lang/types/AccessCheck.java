package whowins.lang.types;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.UserFunction;
import whowins.lang.ir.Variable;
import whowins.lang.ir.Variable.Kind;
import whowins.lang.syntax.ErrorHints;
import whowins.lang.syntax.MistakeLog;

/**
 * Checks that an expression, and every function that it calls, reads only what is known at the stage at which it runs.
 */
final class AccessCheck {
    /** When an expression runs, and so the last kind of global that it may read. */
    enum Stage {
        CONST("a const", Kind.CONST),
        GIVEN("the type of a given", Kind.GIVEN),
        UNTIL("'until'", Kind.GIVEN),
        OVERALL("'overall'", Kind.GIVEN),
        PER_INPUT("a limit on the whole input", Kind.GIVEN),
        VAR("a var", Kind.VAR),
        SETUP("'require', 'starts' or 'parts'", Kind.VAR),
        PLAY("a move or 'end'", Kind.PART),
        STATEMENTS("a move", Kind.PART),
        VIEW("'show' or 'symmetry'", Kind.PART),
        WHOLE_POSITION("'stuck' or 'played'", Kind.VAR),
        OUTPUT("'print' or 'claim'", Kind.VAR),
        COMMAND_LINE("this value", Kind.PART);

        private final String shown;
        private final Kind latest;

        Stage(String shown, Kind latest) {
            this.shown = shown;
            this.latest = latest;
        }

        private boolean hasMover() {
            return this == PLAY || this == STATEMENTS || this == VIEW || this == WHOLE_POSITION || this == OUTPUT;
        }
    }

    private final Stage stage;
    private final boolean simultaneous;
    private final MistakeLog log;
    /** Declarations are checked from the top, so a function that passed once passes again. */
    private final Set<UserFunction> passed = new HashSet<>();

    private final Set<Variable> ofOneCase = new HashSet<>();
    private int firstUnknownSlot = Integer.MAX_VALUE;

    AccessCheck(Stage stage, boolean simultaneous, MistakeLog log) {
        this.log = log;
        this.stage = stage;
        this.simultaneous = simultaneous;
    }

    /** Refuses a given that differs from case to case. */
    void hide(Variable given) {
        ofOneCase.add(given);
    }

    /** Checks what declares a global, which may read only those above it. */
    void checkDeclaration(Variable declared, List<Expr> expressions) {
        firstUnknownSlot = declared.slot();
        check(expressions);
    }

    void check(List<Expr> expressions) {
        for (Expr expr : expressions) {
            check(expr);
        }
    }

    void check(@Nullable Expr expr) {
        if (expr == null) {
            return;
        }
        refuse(expr, null);
        if (expr instanceof Expr.Call call) {
            checkBodies(call);
        }
        check(Traversal.children(expr));
    }

    private void checkBodies(Expr.Call outermost) {
        UserFunction function = outermost.function();
        Deque<Expr> open = new ArrayDeque<>();
        if (passed.add(function)) {
            open.add(function.body());
        }
        while (!open.isEmpty()) {
            Expr expr = open.remove();
            refuse(expr, outermost);
            if (expr instanceof Expr.Call call && passed.add(call.function())) {
                open.add(call.function().body());
            }
            open.addAll(Traversal.children(expr));
        }
    }

    private void refuse(Expr expr, Expr.@Nullable Call within) {
        String reason = null;
        if (expr instanceof Expr.Read read) {
            reason = obstacle(read.variable());
        } else if (expr instanceof Expr.Mover && (simultaneous || !stage.hasMover())) {
            reason = "'" + expr.span().text() + "' has no meaning "
                    + (simultaneous
                            ? "with 'both', where the players move together"
                            : "in " + stage.shown + ", before play starts")
                    + ". Use first or second";
        } else if (expr instanceof Expr.Chance && stage != Stage.STATEMENTS) {
            reason = "'chance' is drawn after a move is chosen, so only the statements after a move's colon can use it";
        } else if (expr instanceof Expr.Ask && stage != Stage.OUTPUT) {
            reason =
                    "this is an answer, known only once the game is solved, so only 'print', 'between' and 'claim' can use it";
        }
        if (reason != null) {
            Mistake mistake = Mistake.inRules(expr.span(), reason);
            log.report(
                    within == null
                            ? mistake
                            : mistake.withNote(
                                    ErrorHints.duringCall(within.function().name(), within.span())));
        }
    }

    private @Nullable String obstacle(Variable variable) {
        String name = "'" + variable.name() + "'";
        if (variable.kind() == Kind.LOCAL) {
            return null;
        } else if (variable.kind().compareTo(stage.latest) > 0) {
            return variable.kind() == Kind.PART
                    ? name + " belongs to one part, so only moves and 'end' can read it"
                    : stage.shown + " cannot read " + name + ", which is a "
                            + (variable.kind() == Kind.VAR ? "var" : "given") + " and is not known until later"
                            + (stage == Stage.CONST ? ". Write 'var' in place of 'const'" : "");
        } else if (ofOneCase.contains(variable)) {
            return name + " belongs to one case: " + stage.shown + " sees only consts and the header";
        } else if (variable.slot() >= firstUnknownSlot) {
            return name + " is not known yet: " + stage.shown + " sees only the names that are declared before it";
        }
        return null;
    }

    /** In {@code both}, neither second's choices nor the condition may depend on a choice. */
    void checkSecrecy(Rules.Move both) {
        List<Variable> choices = both.bound();
        for (Clause clause : both.clauses()) {
            for (Expr expr : Traversal.reachable(List.of(clause.operand()))) {
                if (expr instanceof Expr.Read read && choices.contains(read.variable())) {
                    log.report(Mistake.inRules(
                            expr.span(),
                            "the players choose at the same time, so the head of 'both' cannot read the choice '"
                                    + read.variable().name() + "'. Test it after the colon"));
                }
            }
        }
    }
}

package whowins.compile.moves;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import whowins.compile.expr.LoopCompiler;
import whowins.compile.expr.MethodBuilder;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Variable;

/** The strategy by which generated code reads its position and reports each move. */
public interface PlayForm {
    /** The locals of the parameters that every method of play starts with. */
    int KEY = 1;

    int SINK = 3;

    /** Emits a move's changes to one variable directly on its bits. */
    interface InPlaceEdits {
        /** Emits the statement at this index of the move's body if it changes the variable, and says whether it does. */
        boolean write(int statement);

        /** Makes the changed bits the variable's value. */
        void finish();
    }

    Class<? extends GeneratedPlay> base();

    /** Brings variables of the position into scope: at least these. */
    void load(MethodBuilder code, List<Variable> wanted);

    /** The prologue of each iteration of the head's loops. */
    default LoopCompiler.Opening opening(MethodBuilder code, Rules.Move move) {
        return (clause, round) -> {};
    }

    /** Runs the body for each binding of a move's head. */
    default void head(MethodBuilder code, Rules.Move move, Runnable body) {
        LoopCompiler.nest(code, move.clauses(), opening(code, move), body);
    }

    /** Null unless the variable is a bag that this move can change directly on its bits. */
    default @Nullable InPlaceEdits bagEdits(MethodBuilder code, Rules.Move move, Variable variable) {
        return null;
    }

    /** Comes before a move's statements, and may jump past them. */
    default void announce(MethodBuilder code, int line, Rules.Move move, Label skipped) {}

    /** Comes before each {@link #offer} of a move that uses {@code chance}. */
    default void announceOutcome(MethodBuilder code) {}

    void split(MethodBuilder code, Expr parts);

    /** Reports the move, and pushes an int that is non-zero to stop. */
    void offer(MethodBuilder code, Rules.Move move, MoveCompiler.Effects effects);

    /** Loads a position that the base class gives as an array. */
    static void loadFromArray(MethodBuilder code, List<Variable> state, List<Variable> wanted) {
        if (wanted.isEmpty()) {
            return;
        }
        code.self();
        code.loadLong(KEY);
        code.callBase("values");
        for (int i = 0; i < state.size(); i++) {
            code.op(Opcodes.DUP);
            code.pushInt(i);
            code.op(Opcodes.AALOAD);
            code.unbox(state.get(i).type());
            code.define(state.get(i));
        }
        code.op(Opcodes.POP);
    }
}

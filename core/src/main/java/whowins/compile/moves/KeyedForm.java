package whowins.compile.moves;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import whowins.compile.expr.ExprCompiler;
import whowins.compile.expr.LoopCompiler;
import whowins.compile.expr.MethodBuilder;
import whowins.compile.expr.VariableStorage;
import whowins.compile.runtime.BagOps;
import whowins.compile.runtime.IntOps;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.analysis.BagSymmetry;
import whowins.passes.analysis.PlayTraits;
import whowins.solve.MoveSink;

/** Code for the solvers: each move goes straight to a {@link MoveSink}, as a key. A subclass chooses the keys. */
public abstract class KeyedForm implements PlayForm {
    public final Rules rules;
    public final PlayTraits traits;

    public KeyedForm(Rules rules, PlayTraits traits) {
        this.rules = rules;
        this.traits = traits;
    }

    /**
     * Pushes the key, with first to move, of the position whose values are in these variables.
     *
     * @param changed the variables whose values may differ from those in the current key
     */
    public abstract void pushKey(MethodBuilder code, List<Variable> values, Set<Variable> changed);

    @Override
    public Class<KeyedPlay> base() {
        return KeyedPlay.class;
    }

    @Override
    public LoopCompiler.Opening opening(MethodBuilder code, Rules.Move move) {
        if (move.simultaneous()) {
            return (clause, round) -> {
                if (clause.equals(move.clauses().get(0))) {
                    code.loadObject(SINK);
                    code.call(MoveSink.class, "row");
                }
            };
        }
        BagSymmetry.IndexChain chain = BagSymmetry.of(move);
        return (clause, round) -> {
            if (clause.source().type() instanceof Type.BagOf && round.list() >= 0) {
                skipRepeat(code, round, () -> code.loadObject(round.list()), true);
            } else if (chain != null
                    && clause.pattern() instanceof Pattern.Name name
                    && chain.indices().contains(name.variable())) {
                skipRepeat(code, round, () -> ExprCompiler.read(code, chain.bag()), chain.keepsFirst());
            }
        };
    }

    /** Equal elements of a bag lead to the same position, so only one iteration runs for each run of them. */
    private static void skipRepeat(MethodBuilder code, LoopCompiler.Round round, Runnable pushBag, boolean keepFirst) {
        Label kept = new Label();
        code.jumpOnLongs(round.counter(), Opcodes.IFEQ, keepFirst ? round.first() : round.last(), kept);
        pushBag.run();
        code.loadLong(round.counter());
        code.push(keepFirst ? 1 : 0);
        code.op(Opcodes.LSUB);
        code.call(BagOps.class, "equalsNext");
        code.jump(Opcodes.IFNE, round.next());
        code.mark(kept);
    }

    @Override
    public void announceOutcome(MethodBuilder code) {
        code.self();
        code.loadObject(SINK);
        code.callBase("announceOutcome");
    }

    @Override
    public void split(MethodBuilder code, Expr parts) {
        Pattern piece = Objects.requireNonNull(rules.parts()).pattern().renamed(Variable::copy);
        code.self();
        code.callBase("beginSplit");
        if (parts instanceof Expr.Compose written && written.elements().size() <= 4) {
            for (Expr element : written.elements()) {
                ExprCompiler.bind(code, piece, element);
                addPart(code, piece.variables());
            }
        } else {
            LoopCompiler.each(code, piece, parts, round -> addPart(code, piece.variables()));
        }
    }

    @Override
    public void offer(MethodBuilder code, Rules.Move move, MoveCompiler.Effects effects) {
        Label whole = new Label();
        Label done = new Label();
        if (effects.splits()) {
            code.pushField("partCount", "I");
            code.jump(Opcodes.IFLT, whole);
            code.loadObject(SINK);
            code.self();
            code.push(0);
            addNextMover(code, effects);
            code.callBase("parts");
            code.pushField("partCount", "I");
            finishCall(code, move, effects, "split");
            code.jump(Opcodes.GOTO, done);
        }
        code.mark(whole);
        code.loadObject(SINK);
        pushKey(code, traits.state(), effects.changed());
        addNextMover(code, effects);
        finishCall(code, move, effects, "move");
        code.mark(done);
    }

    private void addPart(MethodBuilder code, List<Variable> values) {
        for (Variable value : values) {
            if (code.storage(value) instanceof VariableStorage.Packed || Type.holdsBag(value.type())) {
                ExprCompiler.pushSettled(code, value.read());
                code.define(value);
            }
        }
        code.self();
        pushKey(code, values, Set.copyOf(values));
        code.callBase("addPart");
    }

    private void addNextMover(MethodBuilder code, MoveCompiler.Effects effects) {
        if (traits.kind().partisan()) {
            ExprCompiler.read(code, Variable.MOVER);
            code.loadLong(effects.again());
            code.op(Opcodes.LXOR);
            code.push(1);
            code.op(Opcodes.LXOR);
            code.op(Opcodes.LOR);
        }
    }

    private static void finishCall(MethodBuilder code, Rules.Move move, MoveCompiler.Effects effects, String method) {
        code.loadLong(effects.gain());
        if (move.simultaneous()) {
            code.loadLong(effects.secondGain());
            code.call(IntOps.class, "subtract", move.span());
        }
        code.loadLong(effects.again());
        code.op(Opcodes.L2I);
        code.call(MoveSink.class, method);
    }
}

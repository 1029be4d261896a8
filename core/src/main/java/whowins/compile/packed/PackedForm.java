package whowins.compile.packed;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import whowins.compile.expr.ExprCompiler;
import whowins.compile.expr.MethodBuilder;
import whowins.compile.expr.PackedListCompiler;
import whowins.compile.expr.VariableStorage;
import whowins.compile.keys.BitFields;
import whowins.compile.keys.KeyLayout;
import whowins.compile.keys.ValueCodec;
import whowins.compile.moves.KeyedForm;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.analysis.BagEdits;
import whowins.passes.analysis.ConstantFolding;
import whowins.passes.analysis.PlayTraits;
import whowins.passes.transitions.RangeFold;
import whowins.solve.MoveSink;

/** Code for one {@link KeyLayout}, whose shifts and widths are compiled in as constants. */
public final class PackedForm extends KeyedForm {
    private final KeyLayout layout;
    /** Null unless the moves are the ends of these ranges. */
    private final @Nullable RangeFold ranges;

    public PackedForm(Rules rules, PlayTraits traits, KeyLayout layout) {
        this(rules, traits, layout, null);
    }

    private PackedForm(Rules rules, PlayTraits traits, KeyLayout layout, @Nullable RangeFold ranges) {
        super(rules, traits);
        this.layout = layout;
        this.ranges = ranges;
    }

    /** The form in which to compile the fold's ends. */
    public PackedForm announcing(RangeFold fold) {
        return new PackedForm(rules, traits, layout, fold);
    }

    /** Whether the ranges may be long, and a solver can compute with their keys. */
    public boolean suits(RangeFold fold, ConstantFolding.Environment known) {
        return layout.keyBits() <= Long.SIZE - 2
                && !(fold.longest() != null
                        && ConstantFolding.value(known, fold.longest()) instanceof Long most
                        && most < RangeFold.SHORTEST)
                && fold.direction().keySet().stream()
                        .allMatch(each ->
                                1L << layout.codec(traits.state().indexOf(each)).width() > RangeFold.SHORTEST);
    }

    @Override
    public void announce(MethodBuilder code, int line, Rules.Move move, Label skipped) {
        if (ranges != null) {
            code.loadObject(SINK);
            code.pushInt(line);
            ExprCompiler.push(code, ranges.count());
            code.pushInt(ranges.anchor().compareTo(RangeFold.Anchor.NEITHER));
            code.call(MoveSink.class, "rangeEnd");
        }
    }

    @Override
    public void load(MethodBuilder code, List<Variable> wanted) {
        for (Variable variable : wanted) {
            int index = traits.state().indexOf(variable);
            ValueCodec codec = layout.codec(index);
            pushField(code, index);
            if (layout.inPlace() && codec instanceof ValueCodec.Row && !Type.holdsBag(variable.type())) {
                code.scope().put(variable, new VariableStorage.Packed(code.save(Type.INT), codec));
            } else {
                PackedListCompiler.decode(code, codec, variable.type());
                code.define(variable);
            }
        }
    }

    @Override
    public void head(MethodBuilder code, Rules.Move move, Runnable body) {
        if (move.simultaneous()
                || !GuardedLoopCompiler.nest(code, layout, traits.state(), move.clauses(), opening(code, move), body)) {
            super.head(code, move, body);
        }
    }

    @Override
    public @Nullable InPlaceEdits bagEdits(MethodBuilder code, Rules.Move move, Variable variable) {
        int index = traits.state().indexOf(variable);
        if (!layout.inPlace() || !(layout.codec(index) instanceof ValueCodec.Staircase stairs)) {
            return null;
        }
        BagEdits edits = BagEdits.of(move, variable, stairs.low(), stairs.width(), code);
        if (edits == null) {
            return null;
        }
        pushField(code, index);
        return new PackedBagCompiler(code, variable, edits, stairs);
    }

    /** Whether a solver may {@link whowins.solve.GameGraph#sweep} its keys. */
    public boolean hasSmallKeys() {
        return layout.keyBits() <= Integer.SIZE;
    }

    private void pushField(MethodBuilder code, int variable) {
        code.loadLong(KEY);
        code.pushInt(layout.shift(variable));
        code.pushInt(layout.codec(variable).width());
        code.call(BitFields.class, "field");
    }

    @Override
    public void pushKey(MethodBuilder code, List<Variable> values, Set<Variable> changed) {
        long kept = 0;
        for (int i = 0; i < values.size(); i++) {
            kept |= changed.contains(values.get(i))
                    ? 0
                    : BitFields.mask(layout.codec(i).width()) << layout.shift(i);
        }
        code.loadLong(KEY);
        code.push(kept);
        code.op(Opcodes.LAND);
        for (int i = 0; i < values.size(); i++) {
            Variable value = values.get(i);
            if (!changed.contains(value)) {
                continue;
            }
            if (code.storage(value) instanceof VariableStorage.Packed packed) {
                code.loadLong(packed.slot());
            } else {
                ExprCompiler.read(code, value);
                PackedListCompiler.encode(code, layout.codec(i), value.type());
            }
            code.pushInt(layout.shift(i));
            code.op(Opcodes.LSHL);
            code.op(Opcodes.LOR);
        }
    }
}

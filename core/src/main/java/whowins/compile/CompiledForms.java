package whowins.compile;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.StepCounter;
import whowins.compile.expr.LinearityTrace;
import whowins.compile.keys.KeyLayout;
import whowins.compile.keys.PositionKeys;
import whowins.compile.moves.KeyedPlay;
import whowins.compile.moves.ListedForm;
import whowins.compile.moves.ListedPlay;
import whowins.compile.moves.NumberedForm;
import whowins.compile.packed.PackedForm;
import whowins.lang.ir.Case;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Variable;
import whowins.passes.analysis.PlayTraits;
import whowins.passes.transitions.TransitionSystem;
import whowins.solve.GameGraph;

/** The generated classes for one game's moves, each compiled on first use and cached. Thread-safe. */
public final class CompiledForms {
    /** Reusing a class saves warming up the JIT again. */
    private static final int PACKED_CLASSES_KEPT = 32;

    /** Its hash leaves out the layout's fields, so that a short run links none of their implicit methods, which is slow. */
    private record Specialisation(KeyLayout layout, Map<Variable, Object> known) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Specialisation that && known.equals(that.known) && layout.equals(that.layout);
        }

        @Override
        public int hashCode() {
            return 31 * known.hashCode() + layout.keyBits();
        }
    }

    private final TransitionSystem system;
    private final Rules rules;
    private final PlayTraits traits;
    private final Map<Variable, Object> constants = new HashMap<>();
    /** Least recently used first. */
    private final Map<Specialisation, KeyedPlay> packed = new LinkedHashMap<>(16, 0.75f, true);
    /** The plain form, and the one that traces. */
    private final @Nullable ListedPlay[] listed = new ListedPlay[2];

    private @Nullable KeyedPlay numbered;

    /** Of {@code theCase}, only the constants are read. */
    public CompiledForms(TransitionSystem system, PlayTraits traits, Case theCase) {
        this.system = system;
        rules = system.rules();
        this.traits = traits;
        for (Rules.Definition constant : rules.constants()) {
            constants.put(constant.variable(), theCase.get(constant.variable()));
        }
    }

    /** The moves and result of one position of a case; under {@code parts}, of one part. */
    public ListedPlay listed(Case theCase, Piece piece, int mover, StepCounter work) {
        return listed(false).start(rules, theCase, piece, mover, work);
    }

    /** Compiles the listed form now, and not at its first use. */
    public void compileListed() {
        listed(false);
    }

    /** The same, recording into a trace. */
    public ListedPlay traced(Case theCase, Piece piece, int mover, StepCounter work, LinearityTrace trace) {
        ListedPlay play = listed(true).start(rules, theCase, piece, mover, work);
        play.trace = trace;
        return play;
    }

    /**
     * The game graph of a case, over these keys. For a {@link KeyLayout}, the code is specialised to the case's
     * unchanging scalars.
     *
     * @param watcher is given, at each poll of the meter, the key that was last expanded; it may throw
     */
    public GameGraph graph(PositionKeys keys, Case theCase, Meter meter, @Nullable LongConsumer watcher) {
        KeyedPlay prototype = keys instanceof KeyLayout layout ? packed(layout, theCase) : numbered();
        return prototype.start(rules, traits, keys, theCase, meter, watcher);
    }

    /** Compiles the forms that every case starts with, so that a move that is too long is refused at once. */
    public void compileNow() {
        listed(false);
        numbered();
    }

    private synchronized ListedPlay listed(boolean traces) {
        ListedPlay prototype = listed[traces ? 1 : 0];
        if (prototype == null) {
            prototype = (ListedPlay)
                    PlayCompiler.compile(system, traits, new ListedForm(traits.state(), traces), constants);
            listed[traces ? 1 : 0] = prototype;
        }
        return prototype;
    }

    private synchronized KeyedPlay numbered() {
        if (numbered == null) {
            numbered = (KeyedPlay) PlayCompiler.compile(system, traits, new NumberedForm(rules, traits), constants);
        }
        return numbered;
    }

    private synchronized KeyedPlay packed(KeyLayout layout, Case theCase) {
        Map<Variable, Object> known = new HashMap<>(constants);
        for (Variable variable : traits.fixed()) {
            if (variable.type().isScalar()) {
                known.put(variable, theCase.get(variable));
            }
        }
        Specialisation wanted = new Specialisation(layout, known);
        KeyedPlay prototype = packed.get(wanted);
        if (prototype == null) {
            prototype = (KeyedPlay) PlayCompiler.compile(system, traits, new PackedForm(rules, traits, layout), known);
            packed.put(wanted, prototype);
        }
        if (packed.size() > PACKED_CLASSES_KEPT) {
            packed.remove(packed.keySet().iterator().next());
        }
        return prototype;
    }
}

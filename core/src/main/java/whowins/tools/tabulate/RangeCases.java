package whowins.tools.tabulate;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.engine.CaseAnalysis;
import whowins.engine.Session;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.InvalidCase;
import whowins.engine.game.QueryFault;
import whowins.engine.saved.SavedTable;
import whowins.input.CaseSpace;
import whowins.lang.ir.Case;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Rules;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Variable;

/**
 * Makes cases of the bindings' values, and solves them. Cases with the same consts are of one session, and so share
 * transposition tables.
 */
final class RangeCases implements AutoCloseable {
    /** The game with one choice of its consts. */
    private record Variant(Session session, CaseSpace space) {}

    private static final int MOST_VARIANTS = 256;

    private final CompiledGame game;
    private final RangeBindings bindings;
    private final LeftOutGivens leftOut;
    private final Meter meter;
    private final @Nullable SavedTable saved;
    private final List<Variable> constants;
    private final int variantsKept;

    /** By the values of the consts, the least recently used first. */
    private final Map<Piece, Variant> variants = new LinkedHashMap<>(16, 0.75f, true);

    private @Nullable Mistake firstInvalid;
    private @Nullable Supplier<String> lastOutOfBounds;
    private boolean hasValid;

    RangeCases(
            CompiledGame game, RangeBindings bindings, LeftOutGivens leftOut, Meter meter, @Nullable SavedTable saved) {
        this.saved = saved;
        this.game = game;
        this.bindings = bindings;
        this.leftOut = leftOut;
        this.meter = meter;
        constants = bindings.changedConstants();
        variantsKept = mayRevisitConstants() ? MOST_VARIANTS : 1;
    }

    /** The result of a task for the case that these values make; null if they make no valid one. A failure names the case. */
    <T> @Nullable T ask(Case values, Function<CaseAnalysis, T> task) {
        try {
            meter.poll();
            CaseAnalysis analysis = analyse(values);
            hasValid |= analysis != null;
            return analysis == null ? null : solved(analysis, task);
        } catch (QueryFault fault) {
            throw placed(fault.mistake(), values);
        } catch (Mistake mistake) {
            throw placed(mistake, values);
        } catch (OutOfBudget stop) {
            throw place(values).isEmpty()
                    ? stop
                    : new OutOfBudget(stop.limit(), stop.getMessage() + "\n  at " + place(values));
        }
    }

    /** The cases of the game with the consts among these values. */
    CaseSpace space(Case values) {
        return variant(values).space;
    }

    /** The values of the ranges, or without any those of the givens. */
    private String place(Case values) {
        if (!bindings.ranges.isEmpty()) {
            return bindings.place(values, bindings.all.size());
        }
        return game.rules().givens().stream()
                .map(Rules.Given::variable)
                .filter(given -> values.find(given) != null)
                .map(given -> given + "=" + ValueText.abridged(values.get(given), given.type()))
                .collect(Collectors.joining(" "));
    }

    /** The last values that were outside the bounds of a given, and how; or null. */
    @Nullable
    String lastOutOfBounds() {
        return lastOutOfBounds == null ? null : lastOutOfBounds.get();
    }

    /** Throws unless some case so far was valid; {@code noun} is what the user calls one. */
    void requireSomeValid(String noun) {
        if (!hasValid) {
            throw Mistake.inInput(
                    firstInvalid != null
                            ? "no " + noun + " is a valid case; in the first, " + firstInvalid.reason()
                            : bindings.nameNoCase()
                                    ? "the rules allow no case"
                                    : "there is no " + noun + ": a range is always empty");
        }
    }

    @Override
    public void close() {
        variants.values().forEach(variant -> variant.session.close());
    }

    private Mistake placed(Mistake mistake, Case values) {
        return place(values).isEmpty() ? mistake : mistake.withNote("at " + place(values));
    }

    private static <T> T solved(CaseAnalysis analysis, Function<CaseAnalysis, T> task) {
        try {
            return task.apply(analysis);
        } catch (OutOfBudget stop) {
            throw analysis.diagnosed(stop);
        }
    }

    private @Nullable CaseAnalysis analyse(Case values) {
        Variant variant = variant(values);
        Case theCase;
        try {
            theCase = variant.space.complete(leftOut.filled(values, variant.space.stated()));
        } catch (Mistake outside) {
            if (outside.isInRules()) {
                throw outside;
            }
            firstInvalid = firstInvalid == null ? outside : firstInvalid;
            lastOutOfBounds = () -> "at " + place(values) + ", " + outside.reason();
            return null;
        }
        try {
            return variant.session.analyse(theCase);
        } catch (InvalidCase invalid) {
            firstInvalid = firstInvalid == null ? invalid.at(null) : firstInvalid;
            return null;
        }
    }

    private Variant variant(Case values) {
        Piece key = values.select(constants);
        Variant variant = variants.get(key);
        if (variant == null) {
            // As within a session, a limit on positions is for one class of cases at a time.
            Iterator<Variant> oldest = variants.values().iterator();
            while (oldest.hasNext() && (variants.size() >= variantsKept || meter.limitsPositions())) {
                oldest.next().session.close();
                oldest.remove();
            }
            CompiledGame changed =
                    constants.isEmpty() ? game : game.withConstants(bindings.constants.with(constants, key));
            variant = new Variant(new Session(changed, meter, saved), CaseSpace.ofLoneCases(changed.format(meter)));
            variants.put(key, variant);
        }
        return variant;
    }

    /** False where the ranges of consts are the outermost loops, so that a choice of consts never comes back. */
    private boolean mayRevisitConstants() {
        boolean isInner = false;
        for (Binding binding : bindings.all) {
            boolean isConstant = constants.contains(binding.variable());
            if (isConstant && isInner) {
                return true;
            }
            isInner |= binding instanceof Binding.Range && !isConstant;
        }
        return bindings.ranges.stream().skip(1).anyMatch(Binding.Range::isOpen);
    }
}

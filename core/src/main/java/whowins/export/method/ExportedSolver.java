package whowins.export.method;

import static whowins.export.imperative.CodeType.Scalar.INT;
import static whowins.export.imperative.CodeType.Scalar.VOID;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.export.imperative.Code;
import whowins.export.imperative.CodeFunction;
import whowins.export.imperative.CodeVariable;
import whowins.export.lower.ProgramUnit;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Expr;
import whowins.passes.analysis.PlayTraits;
import whowins.passes.rewrite.TransformedGame;
import whowins.passes.terms.Terms;
import whowins.passes.transitions.Transformation;
import whowins.passes.transitions.TransitionSystem;
import whowins.solve.heap.Period;

/** All the solving code of a program: the written game's graph, and the methods that a {@link SearchMethod} plans for it. */
final class ExportedSolver {
    final MoveGraph written;
    final GraphSolvers solvers;

    /** Null for a game without Grundy values. */
    final @Nullable Valuation grundy;

    final Valuation value;

    /** How many moves best play takes. */
    final Valuation length;

    /** The method of the transformed game, if that is made of windows into a list; otherwise null. */
    final @Nullable Valuation windows;

    /** Empties every table. */
    final CodeFunction forget = CodeFunction.of("forget", "", VOID);

    private final @Nullable ImageLowering image;

    /** @param asked the answers that the output asks for */
    ExportedSolver(ProgramUnit unit, SearchMethod method, Set<Answer> asked) {
        boolean hasLabels = unit.rules.played() != null || asked.contains(Answer.BEST);
        boolean listsMoves = hasLabels || asked.contains(Answer.TOTALS) || asked.contains(Answer.LENGTH);
        TransformedGame folded = method.onlyFoldsRanges() && !listsMoves ? method.transformed() : null;
        TransformedGame transformed = folded == null ? method.transformed() : null;
        Period period = method.period();
        Expr mostTaken = method.mostTaken();
        TransitionSystem system = folded != null
                ? folded.system()
                : TransitionSystem.asWritten(
                        unit.rules, PlayTraits.of(unit.rules).state());
        written = new MoveGraph(
                unit, system, Map.of(), "", hasLabels, folded != null ? GraphFacts.of(true) : method.written());
        solvers = new GraphSolvers(written);
        image = transformed == null ? null : new ImageLowering(written, transformed, method.isImageAcyclic());

        length = imageFirst(image == null ? null : image.length(), solvers.length(), "lengthOf");
        Valuation searched = imageFirst(image == null ? null : image.grundy(), solvers.grundy(), "grundyOf");
        HeapReduction heaps = new HeapReduction(written);
        boolean hasGrundyValues = written.kind.hasGrundyValues();
        Valuation reduced = null;
        if (period != null || mostTaken != null) {
            Valuation ofSmall = hasGrundyValues
                    ? searched
                    : imageFirst(
                            image == null ? null : image.value(INT),
                            solvers.chain(true).get(0),
                            "outcomeOf");
            reduced = period != null
                    ? heaps.byPeriod(period, ofSmall)
                    : heaps.ofSubtraction(Objects.requireNonNull(mostTaken), ofSmall);
        }
        grundy = !hasGrundyValues ? null : reduced != null ? reduced : searched;

        List<Valuation> chain = new ArrayList<>(
                reduced != null
                        ? solvers.orSearch(hasGrundyValues ? reduced.outcome() : reduced, true)
                        : solvers.chain(true));
        if (reduced == null && image != null) {
            chain.add(0, image.value(solvers.valueType()));
        }
        windows = reduced == null && transformed != null && transformed.used().contains(Transformation.WINDOWS)
                ? chain.get(0)
                : null;
        value = Valuation.firstOf(chain, written, "valueOf", solvers.valueType());
    }

    private Valuation imageFirst(@Nullable Valuation ofImage, Valuation asWritten, String name) {
        return ofImage == null ? asWritten : Valuation.firstOf(List.of(ofImage, asWritten), written, name, INT);
    }

    /** Call it once all else is generated. */
    void finish() {
        List<CodeVariable> state = Terms.joined(written.module.state(), image == null ? List.of() : image.finish());
        forget.define(code -> state.forEach(each -> code.assign(each.read(), Code.zero(each.type))));
    }
}

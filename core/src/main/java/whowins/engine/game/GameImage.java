package whowins.engine.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.compile.expr.Evaluator;
import whowins.lang.ir.Case;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Rules;
import whowins.passes.analysis.PlayTraits;
import whowins.passes.rewrite.TransformedGame;
import whowins.passes.rewrite.TransformedGame.Step;

/**
 * A {@link TransformedGame}, compiled, and the map from the written game's positions to its own. Each method throws {@link Mistake}
 * where evaluating that map fails, which need not be the rules' fault. Safe between threads.
 */
public record GameImage(TransformedGame plan, CompiledGame game, PlayTraits written) {
    /**
     * Where a written position goes.
     *
     * @param values every variable of the transformed game, its tables included
     */
    public record Image(Case values, Position position) {}

    /**
     * Null if the position has no image.
     *
     * @param from the written case; or for a position that is to share a root's tables, the values of that root's image
     */
    public @Nullable Image of(Position position, Case from, boolean isRoot, Meter meter) {
        Evaluator evaluator = game.expressions().evaluator(meter);
        boolean isSum = written.kind().sum();
        Case values = run(
                plan.entry(),
                isSum ? from : from.with(written.state(), position.pieces().get(0)),
                isRoot,
                evaluator);
        if (values == null) {
            return null;
        }
        Rules.Parts parts = plan.parts();
        List<Piece> pieces = position.pieces();
        if (parts != null) {
            pieces = CaseSetup.pieces(parts.pattern(), evaluator.evaluate(parts.source(), values), meter);
        }
        pieces = game.kind().sum()
                ? ofParts(pieces, values, meter)
                : List.of(values.select(game.traits().state()));
        return pieces == null ? null : new Image(values, new Position(pieces, position.mover()));
    }

    /** The images of some parts of a sum; null if one has none. */
    public @Nullable List<Piece> ofParts(List<Piece> parts, Case values, Meter meter) {
        if (plan.partEntry().isEmpty() && plan.partNames().equals(game.traits().state())) {
            return parts;
        }
        Evaluator evaluator = game.expressions().evaluator(meter);
        Map<Piece, Piece> known = new HashMap<>();
        List<Piece> images = new ArrayList<>(parts.size());
        for (Piece part : parts) {
            Piece image = known.get(part);
            if (image == null) {
                Case own = run(plan.partEntry(), values.with(plan.partNames(), part), false, evaluator);
                if (own == null) {
                    return null;
                }
                image = own.select(game.traits().state());
                known.put(part, image);
            }
            images.add(image);
        }
        return images;
    }

    /** The written position's winner, or its score for first, where the plan has a reading. */
    public Object read(Image image, Object marginForFirst, Meter meter) {
        return game.expressions()
                .evaluator(meter)
                .evaluate(Objects.requireNonNull(plan.reading()), image.values.with(plan.margin(), marginForFirst));
    }

    private static @Nullable Case run(List<Step> steps, Case start, boolean isRoot, Evaluator evaluator) {
        Case values = start;
        for (Step step : steps) {
            if (isRoot || !step.isOnce()) {
                Object value = evaluator.evaluate(step.value(), values);
                if (step.variable() != null) {
                    values = values.with(step.variable(), value);
                } else if ((Long) value == 0) {
                    return null;
                }
            }
        }
        return values;
    }
}

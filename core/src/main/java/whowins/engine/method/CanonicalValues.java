package whowins.engine.method;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import whowins.algebra.CanonicalForm;
import whowins.algebra.Dyadic;
import whowins.algebra.FormTable;
import whowins.algebra.Thermograph;
import whowins.base.Allowance;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.Phrases;
import whowins.base.Span;
import whowins.base.Ticks;
import whowins.engine.game.Position;
import whowins.engine.tables.PositionRepeats;
import whowins.engine.tables.RegionTables;
import whowins.lang.ir.Piece;
import whowins.passes.analysis.GameKind;
import whowins.solve.partisan.FormSum;
import whowins.solve.partisan.RegionGraph;

/**
 * Conway's values of the positions of one case, with first as Left. Each method takes what to blame when the game has no such
 * values.
 */
public final class CanonicalValues {
    /** What {@link #outcome} spends on the value, which shows that play is finite, before it searches for the two winners. */
    private static final Allowance FOR_OUTCOME = Allowance.ofWork(20 * Ticks.MILLION);

    private static final String LACK =
            "this game has no canonical form, and so no mean, temperature or outcome class: ";

    /** A summand of a position, in words, and its value. */
    public record Summand(String part, CanonicalForm value) {}

    private final MethodContext context;
    private final MethodChain chain;
    private final TransformedSearch transformed;
    private final GameKind kind;

    CanonicalValues(MethodContext context, MethodChain chain, TransformedSearch transformed) {
        this.context = context;
        this.chain = chain;
        this.transformed = transformed;
        kind = context.cache.game().kind();
    }

    public CanonicalForm canonical(Position position, Span asked) {
        return guarded(() -> sum(position, asked).total());
    }

    public Dyadic mean(Position position, Span asked) {
        return guarded(() -> sum(position, asked).mean());
    }

    public Dyadic temperature(Position position, Span asked) {
        return guarded(() -> Thermograph.of(canonical(position, asked)).temperature());
    }

    /** The outcome class: L or R if that player wins whoever starts, N if the starter wins, and P if the starter loses. */
    public char outcome(Position position, Span asked) {
        context.cache.attempt(FOR_OUTCOME, () -> guarded(() -> sum(position, asked)), OutOfBudget.Limit.ENDLESS);
        boolean[] wins = new boolean[2];
        for (int mover = 0; mover < wins.length; mover++) {
            GameValue value = chain.value(new Position(position.pieces(), mover));
            if (value == GameValue.Outcome.DRAW || chain.hasMetCycle()) {
                throw Mistake.inRules(asked, LACK + "a position can repeat");
            }
            wins[mover] = value == GameValue.Outcome.WIN;
        }
        return outcomeClass(wins[0], wins[1]);
    }

    /** From whether each player wins by starting. */
    public static char outcomeClass(boolean leftWins, boolean rightWins) {
        return leftWins ? rightWins ? 'N' : 'L' : rightWins ? 'R' : 'P';
    }

    /** Each part of a sum, or each region of a board that has several; otherwise none. */
    public List<Summand> summands(Position position, Span asked) {
        return guarded(() -> {
            if (!kind.sum()) {
                return regions(position.pieces().get(0));
            }
            List<Summand> summands = new ArrayList<>();
            for (Piece piece : position.pieces()) {
                String part = context.referee.notation().piece(piece);
                summands.add(new Summand(part, canonical(new Position(List.of(piece), 0), asked)));
            }
            return summands;
        });
    }

    private List<Summand> regions(Piece board) {
        RegionTables regions = PartValues.of(context).regions();
        RegionTables.Split split = regions.split(board);
        if (split == null || split.regions().size() < 2) {
            return List.of();
        }
        List<CanonicalForm> values = Objects.requireNonNullElse(regions.values(split), List.of());
        List<Summand> summands = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            RegionGraph.Region region = split.regions().get(i);
            String place = split.layout()
                    .place(region.firstCell(), context.cache.game().traits().state());
            summands.add(new Summand(Phrases.count(region.cells(), "cell") + " from " + place, values.get(i)));
        }
        return summands;
    }

    private FormSum sum(Position position, Span asked) {
        if (kind.noCanonicalBecause() != null) {
            throw Mistake.inRules(asked, LACK + kind.noCanonicalBecause());
        }
        try {
            if (kind.hasGrundyValues()) {
                FormTable forms = PartValues.of(context).forms();
                return FormSum.of(List.of(forms.nimber(chain.grundyIfFinite(position, asked))), forms);
            }
            FormSum ofImage = transformed.ofSummands(
                    position, (methods, image) -> methods.canonicalValues().sum(image, asked));
            return ofImage != null ? ofImage : PartValues.of(context).sum(position.pieces());
        } catch (PositionRepeats cycle) {
            throw cycle.addTo(
                    Mistake.inRules(
                            asked,
                            LACK + "a position can repeat"
                                    + (kind.hasGrundyValues() ? "" : ", if a player may move twice in a row")),
                    context.referee);
        }
    }

    private <T> T guarded(Supplier<T> task) {
        try {
            return task.get();
        } catch (OutOfMemoryError full) {
            throw context.cache.outOfMemory();
        }
    }
}

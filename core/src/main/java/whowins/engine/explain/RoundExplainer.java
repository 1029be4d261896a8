package whowins.engine.explain;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.base.Fractions;
import whowins.base.Phrases;
import whowins.engine.Session;
import whowins.engine.game.CaseSetup;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.method.Valuation;
import whowins.engine.tables.SolverTables;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Rules;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Variable;
import whowins.solve.simultaneous.BoundedValue;
import whowins.solve.simultaneous.SimultaneousSearch;
import whowins.solve.simultaneous.StrategyPair;

/** The answers of a {@code both} game. What the rules can read is exact; only an explanation may be approximate. */
public final class RoundExplainer {
    private static final int DECIMALS = 12;

    private final Session session;
    private final CaseSetup setup;
    private final Valuation valuation;
    private final Rules rules;

    public RoundExplainer(Session session, CaseSetup setup, Valuation valuation) {
        this.session = session;
        this.setup = setup;
        this.valuation = valuation;
        rules = session.game().rules();
    }

    public BigFraction value() {
        return withPoints(ask(SimultaneousSearch::exactValue)).value();
    }

    /** A bound is enough where it keeps clear of 0. */
    public int winner() {
        return Valuation.winner(estimate().sign().orElseGet(() -> value().signum()), 0);
    }

    public Explanation explain() {
        long startedAt = session.meter().elapsedNanos();
        BoundedValue estimate = estimate();
        RoundChoices choices = choices(setup.position);
        BigDecimal decimal = estimate.value().bigDecimalValue(DECIMALS, RoundingMode.HALF_EVEN);
        return new Explanation(
                rules.players(),
                rules.scored(),
                setup.referee.notation().position(setup.position),
                setup.position.mover(),
                Valuation.winner(estimate.sign().orElse(0), 0),
                estimate.exact() ? Fractions.text(estimate.value()) : decimal.toPlainString(),
                null,
                List.of(),
                List.of(),
                false,
                List.of(),
                choices.moves().isEmpty(),
                List.of(),
                List.of(),
                session.table(setup.theCase, false).simultaneousEffort(),
                session.meter().elapsedNanos() - startedAt,
                mixedPlay(estimate, choices),
                null);
    }

    public RoundChoices choices(Position position) {
        BoundedValue value = ask(position, SimultaneousSearch::value);
        StrategyPair strategies = ask(position, SimultaneousSearch::strategies);
        List<Move> moves = setup.referee.moves(position, Integer.MAX_VALUE);
        int firstNames = ((Clause.For) rules.moves().get(0).clauses().get(0))
                .pattern()
                .variables()
                .size();
        int columns = strategies.second().size();
        List<String> first = new ArrayList<>();
        List<String> second = new ArrayList<>();
        for (int cell = 0; cell < moves.size(); cell++) {
            Move move = moves.get(cell);
            if (cell % columns == 0) {
                first.add(choice(move, 0, firstNames));
            }
            if (cell < columns) {
                second.add(choice(move, firstNames, move.bound().size()));
            }
        }
        return new RoundChoices(first, second, moves, strategies, value);
    }

    private BoundedValue estimate() {
        return withPoints(ask(SimultaneousSearch::value));
    }

    private BoundedValue withPoints(BoundedValue toCome) {
        return new BoundedValue(toCome.value().add(setup.points[0]).subtract(setup.points[1]), toCome.error());
    }

    private <T> T ask(BiFunction<SimultaneousSearch, Long, T> question) {
        return ask(setup.position, question);
    }

    private <T> T ask(Position position, BiFunction<SimultaneousSearch, Long, T> question) {
        SolverTables table = session.table(setup.theCase, false);
        try {
            return table.run(position, key -> question.apply(table.simultaneous(), key));
        } catch (SolverTables.Repeats repeats) {
            throw valuation.cannotRepeat("a `both` game", repeats);
        }
    }

    private MixedPlay mixedPlay(BoundedValue estimate, RoundChoices choices) {
        StrategyPair strategies = choices.strategies();
        return new MixedPlay(
                mix(choices.first(), strategies.first()),
                mix(choices.second(), strategies.second()),
                strategies.exact(),
                writtenError(estimate),
                estimate.sign().isPresent());
    }

    /** A choice that is offered twice has its probabilities added. */
    private static Map<String, BigFraction> mix(List<String> choices, List<BigFraction> probabilities) {
        Map<String, BigFraction> mix = new LinkedHashMap<>();
        for (int i = 0; i < choices.size(); i++) {
            mix.merge(choices.get(i), probabilities.get(i), BigFraction::add);
        }
        return mix;
    }

    private String choice(Move move, int from, int to) {
        List<Variable> names = rules.moves().get(0).bound();
        StringJoiner text = new StringJoiner(" ");
        for (int i = from; i < to; i++) {
            text.add(ValueText.printed(move.bound().get(i), names.get(i).type(), rules.players(), session.work()));
        }
        return Phrases.printable(text.toString());
    }

    /** Covers the rounding to decimals too, and is itself rounded up to one digit. */
    private static double writtenError(BoundedValue estimate) {
        BigDecimal error = new BigDecimal(estimate.error()).add(BigDecimal.valueOf(51, DECIMALS + 2));
        return estimate.exact()
                ? 0
                : error.round(new MathContext(1, RoundingMode.UP)).doubleValue();
    }
}

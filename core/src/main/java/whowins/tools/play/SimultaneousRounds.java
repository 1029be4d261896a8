package whowins.tools.play;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import whowins.engine.CaseAnalysis;
import whowins.engine.explain.MoveValues;
import whowins.engine.explain.RoundChoices;
import whowins.engine.game.Move;
import whowins.engine.game.MoveNames;
import whowins.engine.game.Position;
import whowins.engine.method.GameValue;
import whowins.lang.ir.Values;
import whowins.solve.simultaneous.BoundedValue;
import whowins.tools.diagram.SceneBuilder;

/** Play in which both sides choose at once. */
final class SimultaneousRounds implements TurnOrder {
    private final CaseAnalysis analysis;
    private final boolean playerIsFirst;
    private final Lottery lottery;

    SimultaneousRounds(CaseAnalysis analysis, int player, Lottery lottery) {
        this.analysis = analysis;
        playerIsFirst = player == Values.FIRST;
        this.lottery = lottery;
    }

    @Override
    public List<String> moves(Position position) {
        return names(choices(position), playerIsFirst).stream()
                .limit(Match.MOST_MOVES)
                .toList();
    }

    @Override
    public MovePage list(Position position, MovePage.Range range, @Nullable UnaryOperator<GameValue> forFirst) {
        RoundChoices choices = choices(position);
        return MovePager.page(
                MovePager.Generator.of(names(choices, playerIsFirst)),
                name -> name,
                (name, index) -> {
                    if (forFirst == null) {
                        return new MovePage.Entry(index, name, null, false, null);
                    }
                    GameValue value = valueOf(position, choices, index.intValue());
                    return new MovePage.Entry(
                            index,
                            name,
                            forFirst.apply(value),
                            MoveValues.keeps(value, analysis.valuation().value(position)),
                            null);
                },
                range,
                analysis.meter());
    }

    @Override
    public List<SceneBuilder.Candidate> candidates(Position position, int most) {
        RoundChoices choices = choices(position);
        List<String> names = names(choices, playerIsFirst);
        return IntStream.range(0, Math.min(most, names.size()))
                .mapToObj(own -> new SceneBuilder.Candidate(
                        names.get(own),
                        IntStream.range(0, mix(choices, !playerIsFirst).size())
                                .mapToObj(other -> move(choices, own, other))
                                .flatMap(move -> move.outcomesOrItself().stream())
                                .map(Move.Outcome::result)
                                .toList()))
                .toList();
    }

    @Override
    public Made make(Position position, long index) {
        RoundChoices choices = choices(position);
        return round(choices, checked(position, index), lottery.index(mix(choices, !playerIsFirst)));
    }

    /** The index, once it is known to be that of a choice. */
    int checked(Position position, long index) {
        MovePager.at(MovePager.Generator.of(names(choices(position), playerIsFirst)), index);
        return (int) index;
    }

    /** The round in which the other side's choice is known too. */
    Made against(Position position, int own, int other) {
        return round(choices(position), own, other);
    }

    private Made round(RoundChoices choices, int own, int other) {
        return new Made(
                move(choices, own, other),
                names(choices, playerIsFirst).get(own),
                names(choices, !playerIsFirst).get(other));
    }

    private Move move(RoundChoices choices, int own, int other) {
        int columns = choices.second().size();
        return choices.moves().get(playerIsFirst ? own * columns + other : other * columns + own);
    }

    @Override
    public GameValue valueOf(Position position, Made made) {
        RoundChoices choices = choices(position);
        return valueOf(position, choices, names(choices, playerIsFirst).indexOf(made.text()));
    }

    /** Against the opponent's optimal mix. Every choice within the player's own gets the value of the game. */
    private GameValue valueOf(Position position, RoundChoices choices, int own) {
        GameValue ofGame = analysis.valuation().value(position);
        if (mix(choices, playerIsFirst).get(own).signum() > 0) {
            return ofGame;
        }
        List<BigFraction> theirs = mix(choices, !playerIsFirst);
        BigFraction sum = BigFraction.ZERO;
        double error = ofGame.asFraction().error();
        for (int other = 0; other < theirs.size(); other++) {
            for (Move.Outcome outcome : theirs.get(other).signum() > 0
                    ? move(choices, own, other).outcomesOrItself()
                    : List.<Move.Outcome>of()) {
                Move made = outcome.result();
                BoundedValue after =
                        analysis.valuation().value(position.after(made)).asFraction();
                sum = sum.add(after.value()
                        .add(made.gain())
                        .subtract(made.secondGain())
                        .multiply(theirs.get(other))
                        .divide(outcome.odds()));
                error = Math.max(error, after.error());
            }
        }
        return new GameValue.Expectation(new BoundedValue(sum, error));
    }

    @Override
    public @Nullable Made make(Position position, String typed) {
        List<String> names = names(choices(position), playerIsFirst);
        int index = names.stream().map(MoveNames::plain).toList().indexOf(MoveNames.plain(typed));
        return index < 0 ? null : make(position, index);
    }

    @Override
    public List<Match.Advice> advice(Position position) {
        RoundChoices choices = choices(position);
        List<String> names = names(choices, playerIsFirst);
        List<Match.Advice> advice = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            BigFraction probability = mix(choices, playerIsFirst).get(i);
            if (probability.signum() > 0) {
                advice.add(new Match.Advice(names.get(i), probability));
            }
        }
        return advice;
    }

    private RoundChoices choices(Position position) {
        return RoundChoices.at(position, analysis.referee(), analysis.valuation());
    }

    /** Each choice under the name of the {@code both} line, as in {@code bid 3}. */
    private List<String> names(RoundChoices choices, boolean ofFirst) {
        String name = analysis.referee().notation().rules().moves().get(0).name();
        return (ofFirst ? choices.first() : choices.second())
                .stream().map(choice -> (name + " " + choice).strip()).toList();
    }

    private static List<BigFraction> mix(RoundChoices choices, boolean ofFirst) {
        return ofFirst ? choices.strategies().first() : choices.strategies().second();
    }
}

package whowins.tools.play;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import whowins.engine.CaseAnalysis;
import whowins.engine.explain.RoundChoices;
import whowins.engine.game.Position;
import whowins.lang.ir.Values;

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
    public Made make(Position position, int index) {
        RoundChoices choices = choices(position);
        int drawn = lottery.index(mix(choices, !playerIsFirst));
        int columns = choices.second().size();
        return new Made(
                choices.moves().get(playerIsFirst ? index * columns + drawn : drawn * columns + index),
                names(choices, playerIsFirst).get(index),
                names(choices, !playerIsFirst).get(drawn));
    }

    @Override
    public @Nullable Made make(Position position, String typed) {
        List<String> names = names(choices(position), playerIsFirst);
        int index = names.stream().map(TurnOrder::plain).toList().indexOf(TurnOrder.plain(typed));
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

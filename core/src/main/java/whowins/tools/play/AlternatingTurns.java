package whowins.tools.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.engine.CaseAnalysis;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.engine.method.MethodChain;

/** Play in which one side moves at a time. */
final class AlternatingTurns implements TurnOrder {
    private final CaseAnalysis analysis;
    private final Referee referee;
    private final Consumer<Mistake> mistakes;
    private final Lottery lottery;

    AlternatingTurns(CaseAnalysis analysis, Lottery lottery, Consumer<Mistake> mistakes) {
        this.lottery = lottery;
        this.mistakes = mistakes;
        this.analysis = analysis;
        referee = analysis.referee();
    }

    @Override
    public List<String> moves(Position position) {
        return listed(position).stream().map(Made::text).toList();
    }

    @Override
    public Made make(Position position, int index) {
        return listed(position).get(index);
    }

    @Override
    public @Nullable Made make(Position position, String typed) {
        String wanted = TurnOrder.plain(typed);
        List<Made> listed = listed(position);
        for (Made made : listed) {
            if (TurnOrder.plain(made.text()).equals(wanted)) {
                return made;
            }
        }
        List<Move> found = new ArrayList<>(1);
        if (listed.size() == Match.MOST_MOVES) {
            referee.moves(
                    position, move -> TurnOrder.plain(text(position, move)).equals(wanted) && found.add(move));
        }
        return found.isEmpty() ? null : made(position, found.get(0));
    }

    /** The opponent's move. With chance it picks among the optimal ones at random, since a fixed pick may circle for ever. */
    Made reply(Position position) {
        return referee.game().kind().chance()
                ? made(position, lottery.anyOf(analysis.bestPlay().nearlyBest(position)))
                : best(position);
    }

    /** The move that wins fastest, or loses most slowly. */
    private Made best(Position position) {
        MethodChain valuation = analysis.valuation();
        Move move = Objects.requireNonNull(analysis.bestPlay().choose(position));
        int value = valuation.value(position).sign();
        if (value != 0
                && !referee.game().kind().isScored()
                && valuation.movesLeft(position).isEmpty()) {
            move = Objects.requireNonNullElse(new Lookahead(referee, mistakes).choose(position, value > 0), move);
        }
        return made(position, move);
    }

    @Override
    public List<Match.Advice> advice(Position position) {
        if (!referee.game().kind().chance()) {
            return List.of(new Match.Advice(best(position).text(), BigFraction.ONE));
        }
        List<Move> best = analysis.bestPlay().nearlyBest(position);
        Map<String, Long> uses = uses(position, referee.moves(position, Match.MOST_MOVES));
        return best.stream()
                .limit(Match.MOST_MOVES)
                .map(move -> new Match.Advice(made(position, move, uses).text(), BigFraction.of(1, best.size())))
                .toList();
    }

    private List<Made> listed(Position position) {
        List<Move> moves = referee.moves(position, Match.MOST_MOVES);
        Map<String, Long> uses = uses(position, moves);
        return moves.stream().map(move -> made(position, move, uses)).toList();
    }

    private Made made(Position position, Move move) {
        return made(position, move, uses(position, referee.moves(position, Match.MOST_MOVES)));
    }

    /** Moves from lines without names can have the same text, and are then told apart by the position after them, or where chance decides that, by their line. */
    private Made made(Position position, Move move, Map<String, Long> uses) {
        String text = text(position, move);
        if (uses.getOrDefault(text, 0L) <= 1) {
            return new Made(move, text, null);
        }
        String which = move.outcomes().size() > 1
                ? "by move line " + (move.line() + 1)
                : "to " + referee.notation().position(position.after(move));
        return new Made(move, text + " (" + which + ")", null);
    }

    private Map<String, Long> uses(Position position, List<Move> moves) {
        return moves.stream().collect(Collectors.groupingBy(move -> text(position, move), Collectors.counting()));
    }

    private String text(Position position, Move move) {
        return referee.notation().move(position, move);
    }
}

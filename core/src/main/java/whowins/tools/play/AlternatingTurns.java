package whowins.tools.play;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.engine.CaseAnalysis;
import whowins.engine.explain.MoveValues;
import whowins.engine.game.Move;
import whowins.engine.game.MoveNames;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.engine.method.GameValue;
import whowins.tools.diagram.SceneBuilder;

/** Play in which one side moves at a time. */
final class AlternatingTurns implements TurnOrder {
    private final CaseAnalysis analysis;
    private final Referee referee;
    private final Consumer<Mistake> mistakes;

    AlternatingTurns(CaseAnalysis analysis, Consumer<Mistake> mistakes) {
        this.mistakes = mistakes;
        this.analysis = analysis;
        referee = analysis.referee();
    }

    @Override
    public List<String> moves(Position position) {
        return listed(position).stream().map(Made::text).toList();
    }

    @Override
    public MovePage list(Position position, MovePage.Range range, @Nullable UnaryOperator<GameValue> forFirst) {
        return list(position, range, forFirst, new HashMap<>());
    }

    /** The same, which also puts the mover's value of each move that it values into {@code valued}, by index. */
    MovePage list(
            Position position,
            MovePage.Range range,
            @Nullable UnaryOperator<GameValue> forFirst,
            Map<Long, GameValue> valued) {
        MoveNames.Clashes clashes = clashes(position);
        GameValue value =
                forFirst == null ? null : forFirst.apply(analysis.valuation().value(position));
        BiFunction<Move, Long, MovePage.Entry> entry = (move, index) -> {
            GameValue after = forFirst == null
                    ? null
                    : forFirst.apply(valued.computeIfAbsent(
                            index, absent -> analysis.valuation().valueOf(position, move)));
            return new MovePage.Entry(
                    index,
                    made(position, move, clashes).text(),
                    after,
                    after != null && value != null && MoveValues.keeps(after, value),
                    null);
        };
        MovePage list = MovePager.page(
                visitor -> referee.moves(position, visitor),
                move -> text(position, move),
                entry,
                range,
                analysis.meter());
        if (forFirst == null
                || list.next() == null
                || range.from() > 0
                || !range.sought().isBlank()
                || list.entries().stream().anyMatch(MovePage.Entry::best)) {
            return list;
        }
        List<MovePage.Entry> entries = new ArrayList<>(list.entries());
        entries.add(entry.apply(make(position, MovePage.BEST).move(), MovePage.BEST));
        return new MovePage(entries, list.count(), list.isCountWhole(), list.next());
    }

    @Override
    public List<SceneBuilder.Candidate> candidates(Position position, int most) {
        List<Move> moves = referee.moves(position, most);
        MoveNames.Clashes clashes = clashes(position);
        return moves.stream()
                .map(move -> new SceneBuilder.Candidate(
                        made(position, move, clashes).text(),
                        move.outcomesOrItself().stream()
                                .map(Move.Outcome::result)
                                .toList()))
                .toList();
    }

    @Override
    public Made make(Position position, long index) {
        if (index == MovePage.BEST && referee.result(position).isEmpty()) {
            return referee.game().kind().chance()
                    ? made(position, analysis.bestPlay().nearlyBest(position).get(0))
                    : best(position);
        }
        return made(position, MovePager.<Move>at(visitor -> referee.moves(position, visitor), index));
    }

    @Override
    public GameValue valueOf(Position position, Made made) {
        return analysis.valuation().valueOf(position, made.move());
    }

    @Override
    public @Nullable Made make(Position position, String typed) {
        Move found = new MoveNames(referee, position).find(typed);
        return found == null ? null : made(position, found);
    }

    /** The opponent's move. With chance it picks among the optimal ones at random, since a fixed pick may circle for ever. */
    Made reply(Position position, Lottery lottery) {
        return referee.game().kind().chance()
                ? made(position, lottery.anyOf(analysis.bestPlay().nearlyBest(position)))
                : best(position);
    }

    /** The move that wins fastest, or loses most slowly. */
    private Made best(Position position) {
        return made(position, Objects.requireNonNull(analysis.bestPlay().play(position, mistakes)));
    }

    @Override
    public List<Match.Advice> advice(Position position) {
        if (!referee.game().kind().chance()) {
            return List.of(new Match.Advice(best(position).text(), BigFraction.ONE));
        }
        List<Move> best = analysis.bestPlay().nearlyBest(position);
        MoveNames.Clashes clashes = clashes(position);
        return best.stream()
                .limit(Match.MOST_MOVES)
                .map(move -> new Match.Advice(made(position, move, clashes).text(), BigFraction.of(1, best.size())))
                .toList();
    }

    private List<Made> listed(Position position) {
        List<Move> moves = referee.moves(position, Match.MOST_MOVES);
        MoveNames.Clashes clashes = clashes(position);
        return moves.stream().map(move -> made(position, move, clashes)).toList();
    }

    private Made made(Position position, Move move) {
        return made(position, move, clashes(position));
    }

    private Made made(Position position, Move move, MoveNames.Clashes clashes) {
        return new Made(move, new MoveNames(referee, position).of(move, clashes), null);
    }

    private MoveNames.Clashes clashes(Position position) {
        return new MoveNames(referee, position).clashes();
    }

    private String text(Position position, Move move) {
        return referee.notation().move(position, move);
    }
}

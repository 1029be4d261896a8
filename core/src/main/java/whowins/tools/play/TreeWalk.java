package whowins.tools.play;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.engine.CaseAnalysis;
import whowins.engine.explain.MoveValues;
import whowins.engine.game.Move;
import whowins.engine.game.Notation;
import whowins.engine.game.PlayState;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.engine.method.GameValue;
import whowins.engine.method.MethodChain;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Values;
import whowins.passes.analysis.GameKind;
import whowins.tools.diagram.Ply;
import whowins.tools.diagram.Scene;
import whowins.tools.diagram.SceneBuilder;
import whowins.tools.play.MovePager.Generator;

/**
 * A path down the game tree on which the user moves for both sides and for chance, and the value of each step at its end.
 * Values are first's with best play, including the points already gained. A {@code both} game has only its start.
 *
 *
 * @param pending the move that has been chosen, if chance has yet to fall; {@code moves} are then its outcomes
 */
public record TreeWalk(
        Rules rules,
        GameKind kind,
        List<Step> steps,
        PlayState state,
        List<String> board,
        Scene scene,
        int mover,
        List<Long> points,
        @Nullable String pending,
        GameValue value,
        MovePage moves) {
    /** A move on the path, what chance drew in it, and the position after it. */
    public record Step(int mover, String move, List<String> drawn, PlayState after) {}

    /** Makes the steps. */
    public static final class Walker {
        private final CaseAnalysis start;
        private final Referee referee;
        private final Notation notation;
        private final Meter meter;
        private final AlternatingTurns turns;
        private final List<Step> steps = new ArrayList<>();
        private final List<Ply> path = new ArrayList<>();
        private final long[] points;
        private final Map<Long, GameValue> valued = new HashMap<>();
        private Position position;
        private TurnOrder.@Nullable Made pending;

        public Walker(CaseAnalysis start) {
            this.start = start;
            referee = start.referee();
            notation = referee.notation();
            meter = start.meter();
            // Such a mistake lies beyond the path, and the reasons for the answer report it.
            turns = new AlternatingTurns(start, mistake -> {});
            position = start.position();
            points = start.points();
        }

        /** Makes the move with this index, or after a draw takes the outcome with it. */
        public void follow(long pick) {
            if (!referee.game().kind().isSequential()) {
                throw Mistake.inInput(
                        "in a `both` game no move has an outcome of its own; solve it for the strategies");
            } else if (pending != null) {
                make(pending, MovePager.at(Generator.of(pending.move().outcomes()), pick));
                return;
            }
            TurnOrder.Made made = turns.make(position, pick);
            if (made.move().outcomes().size() > 1) {
                pending = made;
            } else {
                make(made, made.move().outcomesOrItself().get(0));
            }
        }

        /** The questions about the position that has been reached. Null while chance has yet to fall. */
        public @Nullable CaseAnalysis reached() {
            return pending != null ? null : steps.isEmpty() ? start : start.at(position, points);
        }

        /** The mover's value of each move that {@link #end} has listed, by index. */
        public Map<Long, GameValue> valued() {
            return valued;
        }

        public TreeWalk end(MovePage.Range range) {
            MethodChain valuation = start.valuation();
            List<String> board = referee.drawing(position);
            GameValue value =
                    forFirst(pending == null ? valuation.value(position) : valuation.valueOf(position, pending.move()));
            boolean isToMove = pending == null && referee.game().kind().isSequential();
            return new TreeWalk(
                    notation.rules(),
                    referee.game().kind(),
                    steps,
                    new PlayState(referee, position, points),
                    board,
                    new SceneBuilder(referee, start.position(), meter)
                            .build(position, path, most -> isToMove ? turns.candidates(position, most) : List.of()),
                    position.mover(),
                    List.of(points[0], points[1]),
                    pending == null ? null : pending.text(),
                    value,
                    pending != null
                            ? outcomes(pending.move(), range)
                            : isToMove ? turns.list(position, range, this::forFirst, valued) : MovePage.EMPTY);
        }

        private void make(TurnOrder.Made made, Move.Outcome outcome) {
            Position after = position.after(outcome.result());

            path.add(new Ply(position, outcome.result()));
            referee.addPoints(points, position, outcome.result());
            steps.add(new Step(position.mover(), made.text(), outcome.drawn(), new PlayState(referee, after, points)));
            position = after;
            pending = null;
        }

        private MovePage outcomes(Move move, MovePage.Range range) {
            return MovePager.page(
                    Generator.of(move.outcomes()),
                    each -> Notation.drawn(each.drawn()),
                    (each, index) -> new MovePage.Entry(
                            index,
                            Notation.drawn(each.drawn()),
                            forFirst(start.valuation().valueOf(position, each.result())),
                            false,
                            each.odds()),
                    range,
                    meter);
        }

        private GameValue forFirst(GameValue forMover) {
            return MoveValues.forSide(Values.FIRST, forMover, position.mover(), points);
        }
    }
}

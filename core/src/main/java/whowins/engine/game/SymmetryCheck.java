package whowins.engine.game;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.Ticks;
import whowins.lang.ir.Case;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/**
 * Tests the declared symmetries on the positions of random playouts, and refuses a false one. A map keeps the game the
 * same if each position ends as its image does, and the images of its successors are the image's successors. For a map
 * to a normal form, such as sorting, they need only be so once those are mapped too. Under {@code parts} it maps one part.
 *
 * <p>It is a test and no proof. Its work is counted apart from the session's, and is bounded for a whole input.
 */
public final class SymmetryCheck {
    private static final long WORK_PER_CASE = 20 * Ticks.MILLION;
    private static final long LEAST_WORK = Ticks.MILLION;
    private static final long WORK_EARNED_PER_CASE = 2 * Ticks.THOUSAND;
    private static final long TICKS_PER_OUTCOME = 2 * Ticks.THOUSAND;
    private static final int MOST_MOVES = 1000;
    /** Of a playout, so many last positions are tested, and as many of the others. */
    private static final int TESTED_PER_PLAYOUT = 16;

    /** So many playouts in a row without a new position end a case's test. */
    private static final int STALE_PLAYOUTS = 8;

    private final CompiledGame game;
    private final SplittableRandom random = new SplittableRandom(1);
    private long workLeft = 2 * WORK_PER_CASE;

    public SymmetryCheck(CompiledGame game) {
        this.game = game;
    }

    /** Throws a {@link Mistake}, with an example, if it finds a symmetry to be false. */
    public void test(CaseSetup setup, Meter meter) {
        workLeft += WORK_EARNED_PER_CASE;
        if (workLeft < LEAST_WORK || setup.position.pieces().isEmpty()) {
            return;
        }
        Meter own = meter.fork();
        Referee referee = new Referee(game, setup.theCase, own);
        long work = Math.min(workLeft / 2, WORK_PER_CASE);
        own.attempt(Allowance.ofWork(work), () -> {
            Set<Position> tested = new HashSet<>();
            for (int stale = 0; stale < STALE_PLAYOUTS; stale++) {
                int known = tested.size();
                testSome(referee, playOut(referee, setup.position, own.quota(work / 3)), tested, own);
                stale = tested.size() > known ? -1 : stale;
            }
            return true;
        });
        workLeft -= own.work();
    }

    /** The positions of one random line of play, to its end if the quota allows. In a sum it follows one part. */
    private List<Position> playOut(Referee referee, Position start, BooleanSupplier mayGoOn) {
        List<Position> line = new ArrayList<>();
        for (Position now = start; !now.pieces().isEmpty() && mayGoOn.getAsBoolean(); ) {
            now = new Position(List.of(pick(now.pieces())), now.mover());
            List<Move> moves;
            try {
                moves = referee.moves(now, MOST_MOVES + 1);
                if (moves.isEmpty()) {
                    referee.namedResult(now);
                }
            } catch (Mistake inPlay) {
                // Whether that matters is for the search to say.
                break;
            }
            if (moves.size() <= MOST_MOVES) {
                line.add(now);
            }
            if (moves.isEmpty()) {
                break;
            }
            now = now.after(pick(pick(moves).outcomesOrItself()).result());
        }
        return line;
    }

    /** The end comes first, since rules differ most often in how play ends. */
    private void testSome(Referee referee, List<Position> playout, Set<Position> tested, Meter meter) {
        for (int i = 0; i < Math.min(playout.size(), 2 * TESTED_PER_PLAYOUT); i++) {
            boolean isSampled = i >= TESTED_PER_PLAYOUT && playout.size() > 2 * TESTED_PER_PLAYOUT;
            Position position = isSampled ? pick(playout) : playout.get(playout.size() - 1 - i);
            if (tested.add(position)) {
                List<Move> moves = referee.moves(position, MOST_MOVES);
                for (int line = 0; line < game.rules().symmetries().size(); line++) {
                    new Comparison(referee, line, position, meter).run(moves, referee.namedResult(position));
                }
            }
        }
    }

    private <T> T pick(List<T> list) {
        return list.get(random.nextInt(list.size()));
    }

    /** One symmetry at one position. */
    private record Comparison(Referee referee, int line, Position position, Meter meter) {
        void run(List<Move> moves, @Nullable Object result) {
            Position image = image(position);
            List<Move> imageMoves;
            Object imageResult;
            try {
                imageMoves = referee.moves(image, 2 * MOST_MOVES);
                imageResult = referee.namedResult(image);
            } catch (Mistake mistake) {
                throw refusal(image, "the rules fail in the second: " + mistake.reason());
            }
            if ((result == null) != (imageResult == null)) {
                throw refusal(
                        image,
                        "play is over in the " + (result == null ? "second" : "first") + ", and not in the other");
            } else if (result != null && imageResult != null && !Values.equal(result, imageResult)) {
                throw refusal(image, "they end with different results");
            }
            Map<Map<Move.Effect, BigFraction>, Move> mapped = byEffects(position, moves, this::image);
            Map<Map<Move.Effect, BigFraction>, Move> plain = byEffects(image, imageMoves, Position::sorted);
            if (imageMoves.size() == 2 * MOST_MOVES
                    || mapped.keySet().equals(plain.keySet())
                    || mapped.keySet()
                            .equals(byEffects(image, imageMoves, this::image).keySet())) {
                return;
            }
            boolean isOfFirst = !plain.keySet().containsAll(mapped.keySet());
            (isOfFirst ? mapped : plain).keySet().removeAll((isOfFirst ? plain : mapped).keySet());
            Position from = isOfFirst ? position : image;
            Move unmatched = (isOfFirst ? mapped : plain).values().iterator().next();
            throw refusal(
                    image,
                    "the move " + referee.notation().move(from, unmatched) + " in the "
                            + (isOfFirst ? "first" : "second") + ", to "
                            + referee.quoted(from.after(unmatched)) + ", has no counterpart in the other");
        }

        private Map<Map<Move.Effect, BigFraction>, Move> byEffects(
                Position from, List<Move> moves, UnaryOperator<Position> form) {
            Map<Map<Move.Effect, BigFraction>, Move> byEffects = new LinkedHashMap<>();
            for (Move move : moves) {
                meter.spend(TICKS_PER_OUTCOME * move.outcomesOrItself().size());
                byEffects.putIfAbsent(move.effects(from, form), move);
            }
            return byEffects;
        }

        /** A symmetry is compiled as a move of a game of its own, whose position is whatever the symmetries assign. */
        private Position image(Position of) {
            List<Variable> state = referee.game().traits().state();
            CompiledGame maps = referee.game().symmetries();
            List<Variable> changed = maps.traits().state();
            List<Piece> images = new ArrayList<>();
            for (Piece piece : of.pieces()) {
                Case values = referee.theCase().with(state, piece);
                Position alone = new Position(List.of(values.select(changed)), of.mover());
                Move mapping =
                        new Referee(maps, values, meter).moves(alone, line + 1).get(line);
                images.add(values.with(changed, mapping.leaves().get(0)).select(state));
            }
            return new Position(images, of.mover()).sorted();
        }

        private Mistake refusal(Position image, String why) {
            Rules.Move symmetry = referee.game().rules().symmetries().get(line);
            return Mistake.inRules(
                            symmetry.span(), "the symmetry '" + symmetry.name() + "' does not keep the game the same")
                    .withNote("it maps " + referee.quoted(position))
                    .withNote("to      " + referee.quoted(image))
                    .withNote("but " + why);
        }
    }
}

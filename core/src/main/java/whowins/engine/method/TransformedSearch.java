package whowins.engine.method;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.FractionBounds;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.Ticks;
import whowins.engine.game.GameImage;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.engine.method.ImageRoot.Placed;
import whowins.engine.tables.SolverOption;
import whowins.engine.tables.SolverStats;
import whowins.engine.tables.TableCache;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Values;
import whowins.passes.analysis.GameKind;
import whowins.passes.rewrite.TransformedGame;
import whowins.passes.rewrite.TransformedGame.Fidelity;
import whowins.passes.terms.Terms;
import whowins.passes.transitions.Transformation;

/**
 * Values a position by its image in a {@link TransformedGame}, which has a chain of methods of its own. Whatever goes wrong there,
 * it declines, and the rules as written give the answer or the error.
 *
 * <p>Where the transformed game {@linkplain TransformedGame#mayBeSlower may be slower}, the two searches are dovetailed, with
 * allowances that double, and it declines the position if the written one finishes first.
 */
final class TransformedSearch implements SolvingMethod {
    private static final long FIRST_ROUND = 64 * Ticks.MILLION;
    private static final long LAST_ROUND = FIRST_ROUND << 24;
    /** The transformed game gets this many times the work of the written one. */
    private static final long SHARE = 16;

    private static final Set<Transformation> FORGETFUL = EnumSet.of(
            Transformation.UNREAD_STATE,
            Transformation.LIST_SUMMARIES,
            Transformation.USED_SETS,
            Transformation.COMPARED_WORDS,
            Transformation.RESIDUES);

    private final MethodContext context;
    private boolean hasDeclined;
    /** The last position that was placed, so that each of its moves costs only the parts that it changes. */
    private @Nullable Position position;

    private @Nullable Placed placed;
    private @Nullable MethodChain chain;

    TransformedSearch(MethodContext context) {
        this.context = context;
        hasDeclined = context.cache.has(SolverOption.AS_WRITTEN)
                || context.cache.has(SolverOption.EVERY_POSITION)
                || !context.cache.game().kind().isSequential();
    }

    @Override
    public boolean appliesTo(GameKind kind) {
        return !hasDeclined;
    }

    @Override
    public @Nullable GameValue value(Position written) {
        return ask(
                written, Fidelity.VALUE, at -> at.root().image().plan().mayBeSlower() ? raced(written, at) : read(at));
    }

    @Override
    public @Nullable GameValue valueOf(Position written, Move move) {
        return !context.cache.game().kind().sum() || value(written) == null
                ? null
                : ask(written, Fidelity.MOVES, at -> {
                    List<Piece> leaves =
                            at.root().image().ofParts(move.leaves(), at.image().values(), context.cache.meter());
                    return leaves == null
                            ? null
                            : chain().valueOf(
                                            at.image().position(),
                                            new Move(
                                                    move.line(),
                                                    move.part(),
                                                    move.bound(),
                                                    leaves,
                                                    move.gain(),
                                                    0,
                                                    move.nextMover(),
                                                    List.of()));
                });
    }

    @Override
    public @Nullable FractionBounds bounds(Position written, int bits) {
        return ofImage(written, (methods, image) -> methods.bounds(image, bits));
    }

    @Override
    public void finish(Position written) {
        ask(written, Fidelity.VALUE, at -> {
            chain().value(at.image().position());
            chain().finish(at.image().position());
            return true;
        });
    }

    @Override
    public SolverStats stats() {
        SolverStats stats = chain().stats();
        Set<Transformation> used = EnumSet.copyOf(
                Objects.requireNonNull(placed).root().image().plan().used());
        // Whether ranges are folded is decided last, by the layout of the keys.
        used.remove(Transformation.RANGE_MOVES);
        used.addAll(stats.transformations());
        return stats.with(used);
    }

    /** Whether the last value came from the Grundy values of the written game's own parts. */
    boolean isByXor() {
        return context.cache.game().kind().sum() && chain().isByXor();
    }

    boolean mayRepeat() {
        return chain().mayRepeat();
    }

    /** Puts a question about the moves to the position's image; null if it has none, or one with other moves. */
    <T> @Nullable T ofImage(Position written, BiFunction<MethodChain, Position, @Nullable T> question) {
        return ask(
                written,
                Fidelity.MOVES,
                at -> question.apply(chain(), at.image().position()));
    }

    /** The same for a question about Grundy values alone. */
    <T> @Nullable T ofGrundyValues(Position written, BiFunction<MethodChain, Position, @Nullable T> question) {
        return ask(
                written,
                Fidelity.GRUNDY_VALUE,
                at -> question.apply(chain(), at.image().position()));
    }

    /** The same for the values of an image that is a sum.  */
    <T> @Nullable T ofSummands(Position written, BiFunction<MethodChain, Position, @Nullable T> question) {
        return ask(written, Fidelity.GRUNDY_VALUE, at -> {
            GameImage image = at.root().image();
            return image.game().kind().sum() && image.plan().used().stream().allMatch(Transformation::holdsOutOfTurn)
                    ? question.apply(chain(), at.image().position())
                    : null;
        });
    }

    /** Whether the position has an image that is smaller than it, by more than what play never reads. It solves nothing. */
    boolean shrinks(Position written) {
        Placed at = place(written);
        return at != null
                && !at.root().image().plan().used().stream()
                        .allMatch(each -> each.keepsPosition() || each == Transformation.UNREAD_STATE);
    }

    /** Makes the position the root if there is none that suits it, so that those which can be cut from it share its tables. False if it has no image. */
    boolean prepare(Position written) {
        return place(written) != null;
    }

    private <T> @Nullable T ask(Position written, Fidelity needed, Function<Placed, @Nullable T> question) {
        for (Placed at = place(written); at != null; at = place(written)) {
            if (at.root().image().plan().fidelity().compareTo(needed) < 0) {
                return null;
            }
            root().keep(at.root());
            try {
                return question.apply(at);
            } catch (Mistake | ArithmeticException failure) {
                fail();
            } catch (OutOfBudget stop) {
                if (stop.limit() != OutOfBudget.Limit.ENDLESS) {
                    throw stop;
                }
                fail();
            }
        }
        return null;
    }

    @SuppressWarnings("ReferenceEquality") // Comparing the parts would cost as much as placing them.
    private @Nullable Placed place(Position written) {
        if (!hasDeclined && written != position) {
            Placed next = root().place(written, context.referee.theCase(), placed == null);
            hasDeclined = next == null;
            if (next != null) {
                chain = placed != null && placed.root() == next.root() ? chain : null;
                placed = next;
                position = written;
            }
        }
        return hasDeclined ? null : placed;
    }

    private void fail() {
        root().fail();
        position = null;
    }

    private ImageRoot root() {
        return context.tables().memo(ImageRoot.class, (cache, theCase) -> new ImageRoot(cache));
    }

    private MethodChain chain() {
        if (chain == null) {
            ImageRoot.Rooted root = Objects.requireNonNull(placed).root();
            chain = MethodChain.of(
                    root.cache(), new Referee(root.image().game(), root.values(), context.cache.meter()));
        }
        return chain;
    }

    private GameValue read(Placed at) {
        Position image = at.image().position();
        GameValue value = chain().value(image);
        GameImage game = at.root().image();
        // A variable that was forgotten may be the one that a move without its `if` lowers for ever, and the user must
        // hear of that.
        boolean mayHideRunaway = (value.sign() == 0 || context.rules.forever() != Values.NOBODY)
                && !Collections.disjoint(game.plan().used(), FORGETFUL);
        if (chain().hasMetCycle() && (mayHideRunaway || game.plan().fidelity() != Fidelity.MOVES)) {
            throw Mistake.inRules(Terms.NOWHERE, "the transformation holds only for finite play");
        } else if (game.plan().reading() == null) {
            return value;
        }
        boolean isFirst = image.mover() == Values.FIRST;
        Object result = game.read(at.image(), value.backedUp(0, 0, isFirst).inRules(), context.cache.meter());
        if (!(result instanceof Long number)) {
            return new GameValue.Ordinal(Piece.of(result), context.rules.valueType());
        }
        return context.rules.scored()
                ? new GameValue.Score(number).backedUp(0, 0, isFirst)
                : GameValue.Outcome.ofSign(number == Values.NOBODY ? 0 : number == image.mover() ? 1 : -1);
    }

    private @Nullable GameValue raced(Position written, Placed at) {
        Meter meter = context.cache.meter();
        TableCache image = at.root().cache();
        boolean writtenGoesFirst = image.hasLostLastRace();
        if (writtenGoesFirst && Boolean.TRUE.equals(writtenFinishes(written, FIRST_ROUND / SHARE))) {
            return null;
        } else if (writtenGoesFirst) {
            context.tables().positions().release();
            image.setLostLastRace(false);
        }
        boolean mayRace = true;
        for (long work = FIRST_ROUND; mayRace && work <= LAST_ROUND; work *= 2) {
            BooleanSupplier hasWork = meter.quota(work);
            GameValue value = meter.attempt(
                    Allowance.ofWork(work), () -> read(at), OutOfBudget.Limit.ENDLESS, OutOfBudget.Limit.TIME);
            if (value != null) {
                if (work > FIRST_ROUND) {
                    context.tables().positions().release();
                }
                return value;
            }
            // The chain may have been stopped in the middle of choosing a method.
            chain = null;
            // With work left, it was another limit that stopped it, and it would stop every later round.
            meter.requireWorkLeft();
            hasDeclined = hasWork.getAsBoolean();
            Boolean isWritten = hasDeclined ? Boolean.TRUE : writtenFinishes(written, work / SHARE);
            if (Boolean.TRUE.equals(isWritten)) {
                root().release();
                image.setLostLastRace(true);
                return null;
            }
            mayRace = isWritten == null;
            if (!mayRace || meter.limitsPositions()) {
                context.tables().positions().release();
            }
        }
        return read(at);
    }

    /** Null if it has not finished yet, and false if it cannot. A mistake or endless play is left for it to report. */
    private @Nullable Boolean writtenFinishes(Position written, long work) {
        Meter meter = context.cache.meter();
        BooleanSupplier hasWork = meter.quota(work);
        try {
            Boolean finished = meter.attempt(
                    Allowance.ofWork(work),
                    () -> new DepthFirstOutcome(context).value(written) != null,
                    OutOfBudget.Limit.ENDLESS);
            return finished != null ? finished : hasWork.getAsBoolean() ? Boolean.FALSE : null;
        } catch (Mistake inRules) {
            return true;
        } catch (OutOfBudget stop) {
            if (stop.limit() != OutOfBudget.Limit.ENDLESS) {
                throw stop;
            }
            return true;
        }
    }
}

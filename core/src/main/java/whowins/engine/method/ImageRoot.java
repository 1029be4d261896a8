package whowins.engine.method;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.Ticks;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.GameImage;
import whowins.engine.game.GameImage.Image;
import whowins.engine.game.Position;
import whowins.engine.tables.CaseTables;
import whowins.engine.tables.SolverOption;
import whowins.engine.tables.TableCache;
import whowins.lang.ir.Case;
import whowins.passes.rewrite.CaseShape;

/**
 * For one class of cases: the transformed game in use, and the root whose tables its positions share. A position that has no image
 * under the root becomes the next one.
 */
final class ImageRoot implements CaseTables.Memo {
    /** Tables are made ahead of need, so one may cost far more than the search would have. */
    private static final Allowance FOR_TABLES = Allowance.ofWork(20_000 * Ticks.MILLION);

    /** After a failure, passes make no doubtful assumption; after this many, cases of this class are searched as written. */
    private static final int MOST_FAILURES = 2;

    /** @param values those of the root's image, which stand for it in {@code cache} */
    record Rooted(GameImage image, TableCache cache, Case values) {}

    /** A position's image, and the root that it is under. */
    record Placed(Rooted root, Image image) {}

    private final TableCache written;
    private @Nullable Rooted root;
    /** An earlier root that a case has come back to, after one of its questions took its place. */
    private @Nullable Rooted revived;

    private int failures;

    ImageRoot(TableCache written) {
        this.written = written;
    }

    /**
     * Null if no transformation applies, or the position has no image.
     *
     * @param isNewCase whether it starts a case or a question, which may be larger than the root and so want more transformations
     */
    @Nullable
    Placed place(Position position, Case theCase, boolean isNewCase) {
        Meter meter = written.meter();
        GameImage wanted = isNewCase ? imageFor(position, theCase) : null;
        Rooted current = root == null
                        || wanted == null
                        || root.image.plan().used().containsAll(wanted.plan().used())
                ? root
                : null;
        Image shared = current == null ? null : orNull(() -> current.image.of(position, current.values, false, meter));
        if (current != null && shared != null) {
            return new Placed(current, shared);
        }
        GameImage image = isNewCase ? wanted : imageFor(position, theCase);
        if (image == null) {
            return null;
        }
        BooleanSupplier hasWork = meter.quota(FOR_TABLES.work());
        Image own = null;
        try {
            own = meter.within(FOR_TABLES, () -> image.of(position, theCase, true, meter));
        } catch (Mistake | OutOfMemoryError failure) {
            failures++;
        } catch (OutOfBudget stop) {
            if (hasWork.getAsBoolean() && stop.limit() != OutOfBudget.Limit.MEMORY) {
                throw stop;
            }
            failures = MOST_FAILURES;
        }
        if (own == null) {
            return null;
        }
        if (meter.limitsPositions()) {
            release();
        }
        drop(root);
        root = new Rooted(image, written.forImage(image), own.values());
        return new Placed(root, own);
    }

    /** To be called before a root from an earlier {@link #place} is searched again, as nothing else would free its new tables. */
    @SuppressWarnings("ReferenceEquality") // Each root has tables of its own.
    void keep(Rooted earlier) {
        if (earlier != root && earlier != revived) {
            if (written.meter().limitsPositions()) {
                release();
            }
            drop(revived);
            revived = earlier;
        }
    }

    private @Nullable GameImage imageFor(Position position, Case theCase) {
        CompiledGame game = written.game();
        CaseShape shape = CaseShape.of(game.traits(), theCase, position.pieces(), failures > 0);
        return failures >= MOST_FAILURES
                ? null
                : game.image(written.has(SolverOption.TRANSFORM_SMALL_CASES) ? shape.enlarged() : shape);
    }

    /** The search of the transformed game has failed, perhaps only because an assumption does not hold. */
    void fail() {
        failures++;
        release();
    }

    @Override
    public void release() {
        drop(root);
        drop(revived);
        root = null;
        revived = null;
    }

    private static void drop(@Nullable Rooted rooted) {
        if (rooted != null) {
            rooted.cache.drop(rooted.values);
        }
    }

    private static @Nullable Image orNull(Supplier<@Nullable Image> image) {
        try {
            return image.get();
        } catch (Mistake failure) {
            return null;
        }
    }
}

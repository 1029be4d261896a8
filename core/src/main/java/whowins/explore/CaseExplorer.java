package whowins.explore;

import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.Ticks;
import whowins.input.CaseSpace;
import whowins.input.generate.CaseEnumerator;
import whowins.input.generate.LimitCoverage;
import whowins.input.generate.SampleScale;
import whowins.lang.ir.Case;

/**
 * Applies one test to cases, enumerated by size or sampled, and tracks the coverage: the size up to which no case is
 * untested. Sampled cases are deduplicated by fingerprint. Each method that visits a case returns null where it found
 * no new one.
 */
public final class CaseExplorer<T> {
    private static final int MOST_REMEMBERED = 500_000;

    /** Later listed cases are known by their size alone. */
    private static final int LISTED_REMEMBERED = 20_000;

    /** The scales of a case with many values, and the work that it took. */
    record Longest(List<SampleScale> scales, long values, long work) {
        private boolean exceeds(Longest other) {
            return values != other.values ? values > other.values : bits() > other.bits();
        }

        private int bits() {
            return scales.stream()
                    .mapToInt(scale -> Long.SIZE - Long.numberOfLeadingZeros(scale.magnitude()))
                    .sum();
        }
    }

    private final CaseSolver solver;
    private final CaseSpace space;
    private final Function<Case, @Nullable T> question;
    private final CaseEnumerator lister;
    private final CaseGenerator generator;
    private final ScaleSchedule schedule;
    private final Random random;
    private final LimitCoverage reach;
    private final Set<Long> visited = new HashSet<>();
    private @Nullable Mistake lastMistake;
    private @Nullable Longest longest;
    private boolean listEnded;
    private long firstSize = -1;
    private long firstUntestedSize = Long.MAX_VALUE;
    private long listed;
    private long drawn;
    private long tooLarge;
    private long skipped;

    /** @param question may throw what the solver does; it gives null to pass a case over, which leaves a gap */
    public CaseExplorer(CaseSolver solver, long seed, Function<Case, @Nullable T> question) {
        this.solver = solver;
        this.question = question;
        space = solver.space();
        lister = space.lister(() -> solver.meter().spend(10 * Ticks.THOUSAND));
        generator = new CaseGenerator(solver, seed);
        schedule = new ScaleSchedule(space.fullScales());
        reach = space.reach();
        random = new Random(seed + 1);
    }

    public CaseGenerator generator() {
        return generator;
    }

    /** Of the random cases that were solved, the one with the most values, and then the largest numbers. */
    @Nullable
    Longest longest() {
        return longest;
    }

    public boolean canList() {
        return !listEnded;
    }

    /** How many cases have been answered in order of size. */
    public long listed() {
        return listed;
    }

    /** The size that the list has reached. */
    public long listSize() {
        return lister.size();
    }

    /** Whether every case has been visited, so that there is none left to draw. */
    public boolean isExhausted() {
        return listEnded && lister.isComplete();
    }

    /** Whether every case smaller than this size has been answered. */
    public boolean coversBelow(long size) {
        return firstUntestedSize >= size && (isExhausted() || lister.size() >= size);
    }

    /** Visits the next case by size. The list ends if finding that takes more than the allowance too. */
    public @Nullable VisitedCase<T> listNext(Allowance allowance) {
        if (listEnded) {
            return null;
        }
        listEnded = true;
        Case next = solver.attempt(allowance, lister::next).orThrow();
        if (next == null) {
            return null;
        }
        listEnded = false;
        // The case counts as a gap until it is answered, since the caller's limit may stop the work at any time.
        long untestedBefore = firstUntestedSize;
        firstUntestedSize = Math.min(untestedBefore, lister.size());
        CaseAttempt<T> attempt = ask(next, allowance);
        boolean repeat = false;
        if (attempt.value() != null) {
            long fingerprint = space.fingerprint(next);
            repeat = listed < LISTED_REMEMBERED ? !visited.add(fingerprint) : visited.contains(fingerprint);
            drawn -= repeat && drawn > 0 ? 1 : 0;
            firstSize = listed++ == 0 ? lister.size() : firstSize;
        }
        if (attempt.value() != null || attempt.status() == CaseAttempt.Status.INVALID) {
            firstUntestedSize = untestedBefore;
        }
        return new VisitedCase<>(next, lister.size(), true, repeat, attempt);
    }

    /** Visits a random case. Scales rise for as long as cases get solved, and a case at a new one gets less than allowed. */
    public @Nullable VisitedCase<T> drawNext(Allowance allowance) {
        return drawNext(allowance, UnaryOperator.identity());
    }

    /** The same, where {@code change} turns the case that was drawn into the one to visit. */
    public @Nullable VisitedCase<T> drawNext(Allowance allowance, UnaryOperator<Case> change) {
        long start = solver.meter().work();
        ScaleSchedule.Step step = schedule.next();
        Case sample = sampleAt(step);
        VisitedCase<T> visit =
                sample == null ? null : visit(change.apply(sample), allowance.withAtMost(step.patience()));
        ScaleSchedule.Result result = sample != null && visit == null
                ? ScaleSchedule.Result.STALE
                : visit != null && visit.attempt().status() == CaseAttempt.Status.SOLVED
                        ? ScaleSchedule.Result.SOLVED
                        : ScaleSchedule.Result.FAILED;
        if (sample != null && result == ScaleSchedule.Result.SOLVED && step.wantsLargest()) {
            Longest drawnNow = new Longest(
                    step.scales(), space.values(sample), solver.meter().work() - start);
            longest = longest == null || drawnNow.exceeds(longest) ? drawnNow : longest;
        }
        schedule.record(step, result, solver.meter().work() - start);
        return visit;
    }

    /** Visits a cheap random case. The list by size never gets to late letters, or to several large elements at once. */
    public @Nullable VisitedCase<T> drawSmall(Allowance allowance) {
        List<SampleScale> scales = schedule.low(random);
        Case sample = generator.sample(scales);
        return sample == null ? null : visit(sample, allowance);
    }

    /** Visits a case of the caller's choice, which must be within its bounds. */
    public @Nullable VisitedCase<T> visit(Case theCase, Allowance allowance) {
        long size = space.size(theCase);
        long fingerprint = space.fingerprint(theCase);
        if ((size < lister.size() && size < firstUntestedSize) || visited.contains(fingerprint)) {
            return null;
        }
        CaseAttempt<T> attempt = ask(theCase, allowance);
        if (attempt.status() == CaseAttempt.Status.SOLVED && visited.size() < MOST_REMEMBERED) {
            visited.add(fingerprint);
        }
        drawn += attempt.value() != null ? 1 : 0;
        return new VisitedCase<>(theCase, size, false, false, attempt);
    }

    public SearchCoverage coverage() {
        long through = Math.min(firstUntestedSize - 1, isExhausted() ? lister.size() : lister.size() - 1);
        boolean complete = isExhausted() && firstUntestedSize == Long.MAX_VALUE && !solver.missesCases();
        OptionalLong size = listed > 0 && through >= firstSize ? OptionalLong.of(through) : OptionalLong.empty();
        return new SearchCoverage(
                listed,
                drawn,
                size,
                complete,
                tooLarge,
                skipped,
                complete ? List.of() : reach.shortfalls(),
                complete || reach.hasAllLimitsAtOnce());
    }

    /** Throws what there is to say of a search that has answered no case. */
    public void requireSomeCase(@Nullable Mistake whySkipped) {
        if (listed + drawn > 0) {
            return;
        }
        Mistake cause = whySkipped != null ? whySkipped : lastMistake;
        if (cause != null) {
            throw cause.withNote("No case was tested: it is the same on all that were tried.");
        } else if (tooLarge == 0 && isExhausted()) {
            throw Mistake.inInput("no case was tested: none is within its bounds and meets every `require`"
                    + (solver.game().rules().cases().overall().isEmpty() ? "" : " and `overall`"));
        }
        throw new OutOfBudget(
                tooLarge > 0 ? OutOfBudget.Limit.POSITIONS : OutOfBudget.Limit.TIME,
                "no case was tested: "
                        + (tooLarge > 0
                                ? "each one tried was too large to solve, or its play never ends"
                                : "no valid one was found in time")
                        + ". Raise --seconds, or make the game smaller with --set.");
    }

    private @Nullable Case sampleAt(ScaleSchedule.Step step) {
        if (step.wantsLargest()) {
            return step.wantsTypical()
                    ? generator.sampleTypical(step.scales())
                    : generator.sampleLargest(step.scales());
        }
        return step.wantsCorner() ? generator.sampleCorner(step.scales()) : generator.sample(step.scales());
    }

    private CaseAttempt<T> ask(Case theCase, Allowance allowance) {
        CaseAttempt<T> attempt = solver.attempt(allowance, () -> question.apply(theCase));
        if (attempt.value() != null) {
            reach.add(theCase);
        }
        lastMistake = attempt.mistake() != null ? attempt.mistake() : lastMistake;
        tooLarge += attempt.status() == CaseAttempt.Status.TOO_LARGE ? 1 : 0;
        skipped += attempt.status() == CaseAttempt.Status.SOLVED && attempt.value() == null ? 1 : 0;
        return attempt;
    }
}

package whowins.tools.testdata;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.explore.CaseSolver;
import whowins.explore.ScaleSeries;
import whowins.input.generate.SampleScale;

/**
 * Finds how large a case can be solved, in each direction in which cases grow: it goes up a series until a level fails.
 * A series that gets to the bounds is followed by those that hold it there. All are scouted with a share of the
 * allowance; the best go on with the whole of it, and their last step is bisected.
 */
final class LargestCases {
    private static final int MOST_SERIES = 16;
    private static final double SCOUTING = 1.0 / 8;

    /** The bounds are worth more effort, where they are at most so many levels away. */
    private static final double LAST_PUSH = 4;

    private static final int LAST_PUSH_LEVELS = 2;
    private static final int MOST_PURSUED = 4;
    private static final int BISECTIONS = 3;

    /** The levels in a row that may bring nothing larger. */
    private static final int PATIENCE = 4;

    /** Small cases may be the hard ones, as on an empty board; a series is given up if none is solved by this level. */
    private static final int LAST_START = 10;

    /** Within this ratio, two numbers count as equally large. */
    private static final double ABOUT = 0.9;

    /** The largest case of a series, with how far it goes in each measure of the input. */
    @SuppressWarnings("ArrayRecordComponent") // These are never compared.
    record Peak(ScaleSeries series, double level, double effort, SolvedCase largest, long[] extents) {
        List<SampleScale> scales() {
            return series.at(level);
        }

        private double volume() {
            return Arrays.stream(extents)
                    .mapToDouble(extent -> StrictMath.log1p((double) extent))
                    .sum();
        }

        private boolean covers(Peak other) {
            return IntStream.range(0, extents.length).allMatch(i -> extents[i] >= ABOUT * other.extents[i]);
        }
    }

    /** Draws a case at the top of a level, and solves it with so many times the usual work; null if it is too large. */
    interface TopSolver {
        @Nullable
        SolvedCase solve(ScaleSeries series, double level, double effort);
    }

    private final CaseSolver solver;
    private final TopSolver solveAtTop;

    private LargestCases(CaseSolver solver, TopSolver solveAtTop) {
        this.solver = solver;
        this.solveAtTop = solveAtTop;
    }

    /** The peaks that no other covers. First come those with the most values, and with the most of each measure. */
    static List<Peak> find(CaseSolver solver, TopSolver solveAtTop) {
        LargestCases search = new LargestCases(solver, solveAtTop);
        List<ScaleSeries> all =
                new ArrayList<>(ScaleSeries.initial(solver.space().fullScales()));
        List<Peak> peaks = new ArrayList<>();
        for (int i = 0; i < Math.min(all.size(), MOST_SERIES); i++) {
            Peak peak = search.ascend(all.get(i), null, SCOUTING);
            if (peak != null) {
                peaks.add(peak);
                all.addAll(untried(peak, all));
            }
        }
        // Where even the least cases are costly, scouting finds nothing.
        for (int i = 0; i < Math.min(all.size(), MOST_PURSUED) && peaks.isEmpty(); i++) {
            Stream.ofNullable(search.ascend(all.get(i), null, 1)).forEach(peaks::add);
        }
        for (Peak scouted : search.ranked(peaks).stream().limit(MOST_PURSUED).toList()) {
            Peak peak = Objects.requireNonNull(search.ascend(scouted.series, scouted, 1));
            peaks.set(peaks.indexOf(scouted), peak);
            // The first successor grows all the other dials.
            for (ScaleSeries next : untried(peak, all).stream().limit(1).toList()) {
                all.add(next);
                Stream.ofNullable(search.ascend(next, null, 1)).forEach(peaks::add);
            }
        }
        return search.ranked(peaks);
    }

    private static List<ScaleSeries> untried(Peak peak, List<ScaleSeries> tried) {
        return peak.series.successors().stream()
                .filter(next -> peak.level >= peak.series.height() && !tried.contains(next))
                .toList();
    }

    private List<Peak> ranked(List<Peak> peaks) {
        peaks.sort(Comparator.comparingDouble(Peak::volume).reversed());
        List<Peak> kept = new ArrayList<>();
        for (Peak peak : peaks) {
            if (kept.stream().noneMatch(other -> other.covers(peak))) {
                kept.add(peak);
            }
        }
        Set<Peak> ranked = new LinkedHashSet<>();
        kept.stream()
                .max(Comparator.comparingLong(peak -> solver.space().values(peak.largest.theCase())))
                .ifPresent(ranked::add);
        for (int i = 0; !kept.isEmpty() && i < kept.get(0).extents.length; i++) {
            int measure = i;
            kept.stream()
                    .max(Comparator.comparingLong(peak -> peak.extents[measure]))
                    .ifPresent(ranked::add);
        }
        ranked.addAll(kept);
        return List.copyOf(ranked);
    }

    private @Nullable Peak ascend(ScaleSeries series, @Nullable Peak from, double effort) {
        Peak best = from;
        int idle = 0;
        for (int level = from == null ? 0 : (int) from.level + 1;
                level <= series.height() && idle < PATIENCE;
                level++) {
            Peak peak = peakAt(series, level, effort);
            // One case may be hard by chance.
            peak = peak == null && best != null && effort < 1 ? peakAt(series, level, effort) : peak;
            if (peak == null && best != null) {
                return effort < 1 ? best : bisect(best, level - 1);
            } else if (peak == null && level >= LAST_START) {
                return null;
            }
            boolean grew = peak != null && (best == null || peak.volume() >= best.volume());
            best = grew ? peak : best;
            idle = grew || best == null ? 0 : idle + 1;
        }
        return best;
    }

    private Peak bisect(Peak solved, double solvedLevel) {
        int height = solved.series.height();
        Peak top = height - solvedLevel <= LAST_PUSH_LEVELS ? peakAt(solved.series, height, LAST_PUSH) : null;
        if (top != null) {
            return top;
        }
        Peak best = solved;
        double level = solvedLevel;
        double step = 1;
        for (int i = 0; i < BISECTIONS; i++) {
            step /= 2;
            if (solved.series.at(level + step).equals(solved.series.at(level))) {
                break;
            }
            Peak peak = peakAt(solved.series, level + step, 1);
            level += peak == null ? 0 : step;
            best = peak != null && peak.volume() > best.volume() ? peak : best;
        }
        return best;
    }

    private @Nullable Peak peakAt(ScaleSeries series, double level, double effort) {
        solver.forget();
        SolvedCase solved = solveAtTop.solve(series, level, effort);
        return solved == null
                ? null
                : new Peak(
                        series,
                        level,
                        effort,
                        solved,
                        solver.space().reach().add(solved.theCase()).extents());
    }
}

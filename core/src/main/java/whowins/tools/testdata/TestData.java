package whowins.tools.testdata;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.OutOfBudget;
import whowins.base.Ticks;
import whowins.engine.game.CompiledGame;
import whowins.explore.CaseSolver;
import whowins.explore.ClimbGoal;
import whowins.input.generate.LimitCoverage;
import whowins.input.generate.LimitShortfall;
import whowins.lang.ir.Case;

/**
 * A judge's test data: samples, then secret tests from the smallest cases to the largest that can be solved.
 *
 * @param outcomes how many cases each player wins, by the rules' names and without the cases made to defeat a solution;
 *     empty where what is printed takes no solving
 * @param belowLimits the numbers of the input that no case has at their limit
 * @param allLimitsAtOnce whether one case has them all there
 */
public record TestData(
        List<TestFile> files, Map<String, Long> outcomes, List<LimitShortfall> belowLimits, boolean allLimitsAtOnce) {
    private static final int SAMPLE_CASES = 4;
    private static final int FRESH_TABLE_SLACK = 6;
    private static final long WORK_PER_POSITION = 1_500;
    private static final long LEAST_WORK = 10 * Ticks.MILLION;

    /** Samples skip this many of the smallest cases, which are too trivial to show what the game is. */
    private static final int BEFORE_SAMPLES = 12;

    /**
     * What the test data is to hold.
     *
     * @param files how many secret files, apart from those that defeat a solution; fewer where the cases run out
     * @param maxPositions what one case may take to solve
     */
    public record Request(int files, int casesPerFile, long maxPositions, long seed) {
        /** A multiple of what one case may take. */
        Allowance allowance(int times) {
            long positions = Math.min(maxPositions, Long.MAX_VALUE >> 24);
            return new Allowance(times * positions, times * (LEAST_WORK + positions * WORK_PER_POSITION));
        }
    }

    /** The same request gives the same files. Each of {@code killers} is the cases of one more file. */
    public static TestData make(CompiledGame game, Request request, List<List<Case>> killers, Meter meter) {
        // The caller's limit of positions is for one case, so the work gets a meter without it.
        long kept = 8 * Math.min(request.maxPositions(), Long.MAX_VALUE / 8);
        try (CaseSolver solver = new CaseSolver(game, meter.fork(), kept)) {
            return new Generator(solver, request).make(killers);
        }
    }

    /** The cases of one file, and the word that ends its name. */
    private record Group(String kind, List<SolvedCase> cases) {}

    private static final class Generator {
        private final CaseSolver solver;
        private final Request request;
        private final CasePicker picker;
        private final Random random;
        private final int perFile;
        private final List<TestFile> files = new ArrayList<>();
        private final LimitCoverage limits;
        private int secrets;

        Generator(CaseSolver solver, Request request) {
            this.solver = solver;
            this.request = request;
            picker = new CasePicker(solver, request.allowance(1), request.seed());
            limits = solver.space().reach();
            random = new Random(request.seed());
            perFile = solver.space().holdsMany() ? request.casesPerFile() : 1;
        }

        TestData make(List<List<Case>> killers) {
            List<List<SolvedCase>> smallest = new ArrayList<>();
            for (int i = 0; i < Math.max(1, perFile == 1 ? request.files() / 5 : 1); i++) {
                smallest.add(picker.small(0, perFile));
            }
            for (int i = 1; i <= (perFile == 1 ? 2 : 1); i++) {
                List<SolvedCase> sample = picker.small(BEFORE_SAMPLES, Math.min(perFile, SAMPLE_CASES));
                List<Case> cases = casesOf(sample.isEmpty() && i == 1 ? smallest.get(0) : sample);
                add(true, Integer.toString(i), cases, solver.output(cases));
            }
            smallest.forEach(cases -> addSolved("smallest", cases));
            addLarger(request.files() - secrets);
            if (files.isEmpty()) {
                throw new OutOfBudget(
                        OutOfBudget.Limit.POSITIONS,
                        "no test was written: no valid case was found that can be solved. Raise --max-positions.");
            }
            killers.forEach(cases -> addSecret("kill", cases, solver.output(cases)));
            Map<String, Long> outcomes = new LinkedHashMap<>();
            picker.outcomes().forEach((winner, count) -> {
                if (winner >= 0) {
                    outcomes.merge(solver.game().rules().players().get(winner), count, Long::sum);
                }
            });
            return new TestData(List.copyOf(files), outcomes, limits.shortfalls(), limits.hasAllLimitsAtOnce());
        }

        /** The targeted files ignore outcomes, so they are picked first and the random ones then balance the outcomes. */
        private void addLarger(int count) {
            List<LargestCases.Peak> peaks = picker.peaks();
            if (peaks.isEmpty()) {
                return;
            }
            List<Group> targeted = new ArrayList<>();
            int extremes = (count + 3) / 4;
            for (int i = 0; i < (count + 4) / 8; i++) {
                for (ClimbGoal goal : picker.goals()) {
                    if (goal == ClimbGoal.LONG_PLAY) {
                        targeted.add(new Group("long-play", picker.climbed(goal, perFile)));
                    } else if (goal == ClimbGoal.ONE_GOOD_MOVE && i % 2 == 1) {
                        targeted.add(new Group("one-move", picker.climbed(goal, perFile)));
                    }
                }
                targeted.add(new Group("corner", picker.corners(i, perFile)));
            }
            targeted.sort(Comparator.comparing(Group::kind));
            int firstLargest = targeted.size();
            for (int i = 0; i < extremes; i++) {
                targeted.add(firstLargest, new Group("largest", picker.largest(peaks.get(i % peaks.size()), perFile)));
            }
            targeted.removeIf(group -> group.cases.isEmpty());
            int randoms = count - targeted.size();
            List<Group> groups = new ArrayList<>();
            for (int i = 1; i <= randoms; i++) {
                LargestCases.Peak peak = peaks.get(i % peaks.size());
                List<SolvedCase> cases = picker.random(peak.series(), peak.level() * i / randoms, perFile);
                // Small cases may be the hard ones, as on an empty board.
                groups.add(new Group(
                        "random", cases.isEmpty() ? picker.random(peak.series(), peak.level(), perFile) : cases));
            }
            groups.sort(Comparator.comparingLong(group ->
                    group.cases.stream().mapToLong(SolvedCase::size).max().orElse(0)));
            groups.addAll(targeted);
            groups.forEach(group -> addSolved(group.kind, shuffled(group.cases)));
        }

        /** The common outcome is found first, and the order must not give it away. */
        private List<SolvedCase> shuffled(List<SolvedCase> cases) {
            List<SolvedCase> mixed = new ArrayList<>(cases);
            Collections.shuffle(mixed, random);
            return mixed;
        }

        private static List<Case> casesOf(List<SolvedCase> cases) {
            return cases.stream().map(SolvedCase::theCase).toList();
        }

        /** Answers the cases from empty tables, as {@code judge} will, and leaves out any that is too large for that. */
        private void addSolved(String kind, List<SolvedCase> cases) {
            List<SolvedCase> kept = new ArrayList<>();
            StringBuilder output = new StringBuilder();
            solver.forget();
            for (SolvedCase solved : cases) {
                String answer = solver.<String>attempt(
                                request.allowance(FRESH_TABLE_SLACK)
                                        .plus(CasePicker.WORK_PER_VALUE
                                                * solver.space().values(solved.theCase())),
                                () -> solver.output(solved.theCase(), kept.size() + 1L))
                        .orThrow();
                if (answer == null) {
                    picker.drop(solved);
                } else {
                    kept.add(solved);
                    output.append(answer);
                }
            }
            addSecret(kind, casesOf(kept), output.toString());
        }

        private void addSecret(String kind, List<Case> cases, String output) {
            if (!cases.isEmpty()) {
                int digits = Math.max(2, Integer.toString(request.files() + 9).length());
                add(false, String.format(Locale.ROOT, "%0" + digits + "d-%s", ++secrets, kind), cases, output);
            }
        }

        private void add(boolean isSample, String name, List<Case> cases, String output) {
            if (!cases.isEmpty()) {
                cases.forEach(limits::add);
                long size = cases.stream().mapToLong(solver.space()::size).max().orElse(0);
                files.add(new TestFile(
                        isSample, name, cases.size(), size, solver.space().write(cases), output));
            }
        }
    }
}

package whowins.tools.testdata;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.OutOfBudget;
import whowins.base.Ticks;
import whowins.engine.game.CompiledGame;
import whowins.explore.CaseSolver;
import whowins.explore.ClimbGoal;
import whowins.explore.ExpectedOutput;
import whowins.input.generate.LimitCoverage;
import whowins.input.generate.LimitShortfall;
import whowins.input.generate.SampleScale;
import whowins.input.shape.OverallSums;
import whowins.lang.ir.Case;
import whowins.lang.ir.Rules;

/**
 * A judge's test data: samples, then secret tests from the smallest cases to the largest that can be solved.
 *
 * @param outcomes how many cases each player wins, by the rules' names and without the cases made to defeat a solution or to fill an input;
 *     empty where what is printed takes no solving, or scores are words or lists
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
        private final InputLimitCoverage inputLimits;
        private int secrets;

        Generator(CaseSolver solver, Request request) {
            this.solver = solver;
            this.request = request;
            picker = new CasePicker(solver, request.allowance(1), request.seed());
            limits = solver.space().reach();
            inputLimits = new InputLimitCoverage(solver.space().stated());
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
                List<Case> cases = asInput(casesOf(sample.isEmpty() && i == 1 ? smallest.get(0) : sample));
                add(true, Integer.toString(i), cases, solver.output(cases));
            }
            smallest.forEach(cases -> addSolved("smallest", cases));
            // One place stays for the largest single cases.
            List<Map.Entry<String, List<Case>>> full = fullInputs(request.files() - secrets - 1);
            addLarger(request.files() - secrets - full.size());
            full.forEach(each -> addAnswered(each.getKey(), each.getValue(), index -> {}));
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
            List<LimitShortfall> shortfalls = Stream.concat(
                            limits.shortfalls().stream(), inputLimits.shortfalls().stream())
                    .distinct()
                    .toList();
            return new TestData(List.copyOf(files), outcomes, shortfalls, limits.hasAllLimitsAtOnce());
        }

        /** Up to so many inputs at the limits on the whole, each with the word that ends its name. */
        private List<Map.Entry<String, List<Case>>> fullInputs(int most) {
            Rules.Cases stated = solver.game().rules().cases();
            List<Map.Entry<String, List<Case>>> inputs = new ArrayList<>();
            if (picker.peaks().isEmpty() || !solver.space().holdsMany()) {
                return inputs;
            }
            List<LargestCases.Peak> summed = IntStream.range(0, stated.overall().size())
                    .mapToObj(line ->
                            Collections.max(picker.peaks(), Comparator.comparingLong(peak -> summand(line, peak))))
                    .distinct()
                    .toList();
            LargestCases.Peak first = summed.isEmpty() ? picker.peaks().get(0) : summed.get(0);
            long mostCases = solver.inputs().mostCount(first.largest().theCase());
            if (most > 0
                    && (stated.bounds() != null || stated.counter() != null)
                    && (mostCases > perFile || !summed.isEmpty())) {
                List<Case> cases = filler(first, first.largest().theCase()).withMostCases();
                // The largest header may make every case costly.
                Case plain = picker.smallest().orElse(first.largest().theCase());
                if (cases.size() < mostCases
                        && !solver.space()
                                .stated()
                                .haveOneHeader(plain, first.largest().theCase())) {
                    List<Case> others = filler(first, plain).withMostCases();
                    cases = others.size() > cases.size() ? others : cases;
                }
                inputs.add(Map.entry("most-cases", cases));
            }
            for (int i = 0; i < summed.size() && inputs.size() < most; i++) {
                LargestCases.Peak peak = summed.get(i);
                inputs.add(Map.entry(
                        "overall", filler(peak, peak.largest().theCase()).withFewestCases()));
            }
            inputs.removeIf(each -> each.getValue().isEmpty());
            return inputs;
        }

        private long summand(int line, LargestCases.Peak peak) {
            return new OverallSums(solver.space().stated().format())
                    .add(peak.largest().theCase(), 1)
                    .sum(line);
        }

        private InputFiller filler(LargestCases.Peak peak, Case header) {
            solver.forget();
            return new InputFiller(
                    solver,
                    request.allowance(1).scaled(Math.max(1, peak.effort())),
                    request.seed(),
                    peak.scales(),
                    header);
        }

        /** Where the rules read the count, the cases may make an input only with fewer. */
        private List<Case> asInput(List<Case> cases) {
            for (int kept = cases.size(); kept > 0; kept = kept > 16 ? kept / 2 : kept - 1) {
                List<Case> input = solver.inputs().assemble(cases.subList(0, kept), request.allowance(1));
                if (input != null) {
                    return input;
                }
            }
            return List.of();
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
                // One case at the top could take all that `overall` allows.
                List<SampleScale> most = solver.game().rules().cases().overall().isEmpty()
                        ? peak.scales()
                        : filler(peak, peak.largest().theCase()).scalesFor(perFile);
                List<SolvedCase> cases = picker.random(peak.series(), peak.level() * i / randoms, most, perFile);
                // Small cases may be the hard ones, as on an empty board.
                groups.add(new Group(
                        "random", cases.isEmpty() ? picker.random(peak.series(), peak.level(), most, perFile) : cases));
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

        private void addSolved(String kind, List<SolvedCase> cases) {
            addAnswered(kind, casesOf(cases), index -> picker.drop(cases.get(index)));
        }

        /**
         * Answers the cases from empty tables, as {@code judge} will, and leaves out any that is too large for that.
         *
         * @param dropped hears the index of each case that is left out
         */
        private void addAnswered(String kind, List<Case> cases, IntConsumer dropped) {
            List<Integer> indices = new ArrayList<>();
            List<List<String>> lines = new ArrayList<>();
            solver.forget();
            for (int i = 0; i < cases.size(); i++) {
                Case theCase = cases.get(i);
                ExpectedOutput answer = solver.<ExpectedOutput>attempt(
                                request.allowance(FRESH_TABLE_SLACK)
                                        .plus(CasePicker.WORK_PER_VALUE
                                                * solver.space().values(theCase)),
                                () -> solver.output(theCase, indices.size() + 1L))
                        .orThrow();
                if (answer == null) {
                    dropped.accept(i);
                } else {
                    indices.add(i);
                    lines.addAll(answer.lines());
                }
            }
            List<Case> input = asInput(indices.stream().map(cases::get).toList());
            boolean isAsAnswered = !solver.space().readsCount()
                    && input.size() >= indices.size()
                    && IntStream.range(0, indices.size())
                            .allMatch(i -> solver.space()
                                    .counted(cases.get(indices.get(i)), input.size())
                                    .equals(input.get(i)));
            indices.stream().skip(input.size()).forEach(dropped::accept);
            addSecret(
                    kind,
                    input,
                    isAsAnswered
                            ? solver.output(input, new ExpectedOutput(lines), indices.size())
                            : solver.output(input));
        }

        private void addSecret(String kind, List<Case> cases, ExpectedOutput output) {
            if (!cases.isEmpty()) {
                int digits = Math.max(2, Integer.toString(request.files() + 9).length());
                add(false, String.format(Locale.ROOT, "%0" + digits + "d-%s", ++secrets, kind), cases, output);
            }
        }

        private void add(boolean isSample, String name, List<Case> cases, ExpectedOutput output) {
            if (!cases.isEmpty()) {
                cases.forEach(limits::add);
                inputLimits.add(cases);
                long size = cases.stream().mapToLong(solver.space()::size).max().orElse(0);
                files.add(new TestFile(
                        isSample, name, cases.size(), size, solver.space().write(cases), output.text()));
            }
        }
    }
}

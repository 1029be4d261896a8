package whowins.formula.infer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import whowins.base.Meter;
import whowins.engine.RulesFiles;

/**
 * Counts the problems that {@code judge --infer} answers rightly, declines and gets wrong. Each argument is a folder, a
 * game with a known answer, or a corpus game's {@code .big.in}. It prints seconds beside counted work,
 * to show whether the prices in {@code Ticks} still hold.
 */
final class PatternBenchmark {
    private static final String BIG = ".big.in";

    private PatternBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        Map<Problem.Verdict, Integer> counts = new EnumMap<>(Problem.Verdict.class);
        for (String argument : arguments) {
            for (Path file : files(Path.of(argument))) {
                String name = file.getFileName().toString();
                Problem problem = name.endsWith(BIG)
                        ? Problem.ofCorpus(name.replace(BIG, ""))
                        : Problem.ofKnown(RulesFiles.read(file));
                Meter meter = Meter.unlimited(1);
                Problem.Attempt attempt = problem.attempt(meter);
                counts.merge(attempt.verdict(), 1, Integer::sum);
                System.out.printf(
                        "%-28s %-8s %4.1f s %4.1fe9 ticks  %s%n",
                        name, attempt.verdict(), meter.elapsedNanos() / 1e9, meter.work() / 1e9, attempt.note());
            }
        }
        System.out.println(counts);
    }

    static List<Path> files(Path path) throws IOException {
        try (Stream<Path> files = Files.walk(path)) {
            return files.filter(file ->
                            file.toString().endsWith(".game") || file.toString().endsWith(BIG))
                    .sorted()
                    .toList();
        }
    }
}

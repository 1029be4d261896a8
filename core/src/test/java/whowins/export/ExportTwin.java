package whowins.export;

import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;
import whowins.Budget;
import whowins.Game;
import whowins.SourceFile;
import whowins.WhowinsException;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Source;
import whowins.engine.game.CompiledGame;
import whowins.export.cpp.CppPrinter;
import whowins.export.imperative.CodeProgram;
import whowins.export.imperative.StmtPrinter;
import whowins.export.java.JavaPrinter;

/** Collects rules with an input and what they should print, and holds their exported programs to that. */
public final class ExportTwin {
    /** What a program must do once it has printed the expected text. */
    enum Ending {
        SUCCEEDS,
        FAILS,
        /** The input goes on with a case of which nothing is known. */
        EITHER
    }

    private record Trial(String rules, String java, String cpp, String input, String expected, Ending ending) {
        void check(SoftAssertions all, SourceFile.Language language, Programs.Run run) {
            String context = language + " on\n" + input + "\n" + rules + "\n" + run.failure();
            if (ending == Ending.SUCCEEDS) {
                all.assertThat(run).as("%s", context).isEqualTo(new Programs.Run(expected, ""));
            } else {
                all.assertThat(run.output()).as("%s", context).startsWith(expected);
                all.assertThat(run.failure()).as("%s", context).doesNotStartWith("status");
                all.assertThat(ending == Ending.EITHER || !run.failure().isEmpty())
                        .as("fails: %s", context)
                        .isTrue();
            }
        }
    }

    private final List<Trial> trials = new ArrayList<>();

    /** By the exact method, and without the search that only tells whether it may be too slow. */
    static Exporter.Result exact(String rules, Function<CodeProgram, StmtPrinter> printer) {
        return new Exporter(CompiledGame.load(new Source("test", rules)), Map.of(), printer, false)
                .export(null, Allowance.ofWork(0), Meter.unlimited(1));
    }

    ExportTwin add(String rules, String input, String expected, Ending ending) {
        trials.add(new Trial(
                rules,
                exact(rules, JavaPrinter::new).source(),
                exact(rules, CppPrinter::new).source(),
                input,
                expected,
                ending));
        return this;
    }

    ExportTwin add(Game game, String input, String expected, Game.JudgeOption... options) {
        Function<SourceFile.Language, String> source = language ->
                game.export(language, Set.of(options), Budget.unlimited()).text();
        return add(
                game.text(),
                source.apply(SourceFile.Language.JAVA),
                source.apply(SourceFile.Language.CPP),
                input,
                expected);
    }

    ExportTwin add(String rules, String java, String cpp, String input, String expected) {
        trials.add(new Trial(rules, java, cpp, input, expected, Ending.SUCCEEDS));
        return this;
    }

    /** Expects what {@code judge} prints. It adds nothing if that has no answer. */
    public ExportTwin addAsJudged(String rules, String input) {
        Game game = Game.parse("test", rules);
        StringWriter out = new StringWriter();
        try {
            game.judge(
                    "input",
                    new StringReader(input),
                    out,
                    Budget.unlimited().withThreads(1).withMaxPositions(200_000));
        } catch (WhowinsException noAnswer) {
            return this;
        }
        return add(rules, input, out.toString(), Ending.SUCCEEDS);
    }

    int size() {
        return trials.size();
    }

    /** Checks each in Java, and one in so many in C++, whose compiler is ten times slower. */
    public void check(int stride) {
        try {
            check(stride, Files.createDirectories(Path.of("target", "exported")));
        } catch (Exception failure) {
            throw new AssertionError(failure);
        }
    }

    private void check(int stride, Path folder) throws Exception {
        SoftAssertions all = new SoftAssertions();
        for (Trial trial : trials) {
            trial.check(all, SourceFile.Language.JAVA, Programs.java(trial.java, trial.input, folder));
        }
        all.assertAll();
        int step = Integer.getInteger("stride", stride);
        List<Trial> some = IntStream.range(0, trials.size())
                .filter(i -> i % step == step - 1)
                .mapToObj(trials::get)
                .toList();
        List<Programs.Run> runs = some.isEmpty()
                ? List.of()
                : Programs.cpp(
                        some.stream().map(Trial::cpp).toList(),
                        some.stream().map(Trial::input).toList(),
                        folder);
        IntStream.range(0, some.size()).forEach(i -> some.get(i).check(all, SourceFile.Language.CPP, runs.get(i)));
        all.assertAll();
    }
}

package whowins.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.Source;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.InvalidCase;
import whowins.engine.saved.SavedTable;
import whowins.engine.tables.SolverOption;
import whowins.input.CaseSpace;
import whowins.lang.ir.Case;
import whowins.lang.ir.Rules;
import whowins.oracle.NoAnswer;
import whowins.oracle.Oracle;

/** Asks the oracle and the engine the same cases, and requires the same lines of every way that the engine has. */
final class OracleComparison {
    private static final List<List<String>> MISTAKE = List.of(List.of("(a mistake)"));
    private static final long PATIENCE = TimeUnit.SECONDS.toNanos(60);

    /** A way to run the engine, which must change no answer. */
    record Way(int threads, List<SolverOption> options) {
        static final Way NUMBERED = new Way(1, List.of(SolverOption.NEVER_PACK));
        static final List<Way> ALL = List.of(
                NUMBERED,
                new Way(1, List.of(SolverOption.PACK_AT_ONCE, SolverOption.TRANSFORM_SMALL_CASES)),
                new Way(3, List.of(SolverOption.PACK_AT_ONCE, SolverOption.AS_WRITTEN, SolverOption.FILL_AT_ONCE)),
                new Way(3, List.of(SolverOption.PACK_AT_ONCE, SolverOption.EVERY_POSITION)),
                new Way(3, List.of(SolverOption.BOARDS_AT_ONCE, SolverOption.EVERY_POSITION)));
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Expectation(Case givens, int number, List<List<String>> lines) {}

    private final CompiledGame game;
    private final Oracle oracle;
    private final List<Expectation> expectations = new ArrayList<>();

    OracleComparison(Source rules, int mostPositions) {
        game = CompiledGame.load(rules);
        oracle = new Oracle(game.rules(), mostPositions);
    }

    /** Adds an input's first case and its smallest, {@code most} in all, until they get too hard for the oracle. */
    OracleComparison on(String input, int most) {
        List<Case> cases = oracle.read(input);
        CaseSpace space = new CaseSpace(oracle.format());
        List<Integer> order = IntStream.range(0, cases.size())
                .boxed()
                .sorted(Comparator.comparingLong(i -> i == 0 ? -1 : space.size(cases.get(i))))
                .limit(most)
                .toList();
        for (int i : order) {
            try {
                expectations.add(new Expectation(cases.get(i), i + 1, oracle.acceptable(cases.get(i), i + 1)));
            } catch (NoAnswer failure) {
                if (failure.why == NoAnswer.Why.TOO_HARD && i > 0) {
                    break;
                } else if (failure.why == NoAnswer.Why.FAULT) {
                    expectations.add(new Expectation(cases.get(i), i + 1, MISTAKE));
                }
            }
        }
        // In the input's order, so that a shared table meets large and small cases by turns.
        expectations.sort(Comparator.comparingInt(Expectation::number));
        return this;
    }

    /** Adds cases beyond the oracle's reach, as the engine's plainest way answers them. */
    OracleComparison onLarge(String input, int mostPositions) {
        Meter meter = new Meter(mostPositions, PATIENCE, 1, () -> false, null);
        try (Session session = new Session(game, meter, SolverOption.NEVER_PACK, SolverOption.EVERY_POSITION)) {
            for (Case givens : oracle.read(input)) {
                int number = expectations.size() + 1;
                expectations.add(
                        new Expectation(givens, number, session.analyse(givens).acceptable(number)));
            }
        } catch (OutOfBudget | Mistake | InvalidCase noAnswer) {
            // The cases before this one stand.
        }
        return this;
    }

    /** Returns how many of the compared cases have an answer. */
    long agree(List<Way> ways) {
        for (Way way : ways) {
            Meter meter = new Meter(Meter.UNLIMITED, PATIENCE, way.threads, () -> false, null);
            agree(way, meter, null, expectations);
        }
        return answered();
    }

    /**
     * The same with one table file for all the ways. Each is cancelled twice, and then answers one more case than the way before it,
     * so that it finds tables in other keys, parts of tables, and answers.
     */
    long agreeThrough(Path file, List<Way> ways) {
        for (int i = 0; i <= ways.size(); i++) {
            Way way = ways.get(i % ways.size());
            List<Expectation> asked =
                    i == ways.size() ? expectations : expectations.subList(0, Math.min(i + 1, expectations.size()));
            for (long polls : new long[] {4, 20, Long.MAX_VALUE}) {
                AtomicLong left = new AtomicLong(polls);
                Meter meter = new Meter(Meter.UNLIMITED, PATIENCE, way.threads, () -> left.decrementAndGet() < 0, null);
                try {
                    SavedTable.use(
                            file, game, meter, new SavedTable.Listener() {}, saved -> agree(way, meter, saved, asked));
                } catch (OutOfBudget stop) {
                    if (stop.limit() != OutOfBudget.Limit.CANCELLED) {
                        throw stop;
                    }
                }
            }
        }
        return answered();
    }

    private boolean agree(Way way, Meter meter, SavedTable saved, List<Expectation> asked) {
        try (Session session = new Session(game, meter, saved, way.options.toArray(SolverOption[]::new))) {
            for (Expectation expected : asked) {
                List<String> notes = new ArrayList<>();
                assertThat(printed(session, expected, notes))
                        .as(
                                "case %d, %s %s%n%s",
                                expected.number,
                                way,
                                notes,
                                game.rules().source().text())
                        .isEqualTo(expected.lines);
            }
        }
        return true;
    }

    private long answered() {
        return expectations.stream().filter(each -> !each.lines.equals(MISTAKE)).count();
    }

    private static List<List<String>> printed(Session session, Expectation expected, List<String> notes) {
        try {
            CaseAnalysis analysis = session.analyse(expected.givens);
            if (session.game().rules().prints().stream().noneMatch(Rules.Print::anyOf)) {
                return analysis.printed(expected.number).stream().map(List::of).toList();
            }
            List<List<String>> lines = analysis.acceptable(expected.number);
            assertThat(analysis.printed(expected.number))
                    .isEqualTo(lines.stream().map(each -> each.get(0)).toList());
            return lines;
        } catch (Mistake | InvalidCase mistake) {
            notes.add(mistake.getMessage());
            return MISTAKE;
        }
    }
}

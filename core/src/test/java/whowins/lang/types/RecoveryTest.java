package whowins.lang.types;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.lang.syntax.MistakeLog;
import whowins.oracle.Corpus;
import whowins.oracle.RandomRules;

class RecoveryTest {
    private static final int ROUNDS = Integer.getInteger("rounds", 20);
    private static final String MARK = "  # at ";
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w'\"{\\[])\\d+(?![\\w'\"}\\]])");
    private static final Pattern TOKEN = Pattern.compile("\\w+|\\S|\\n *");

    /** Each has one mistake, of the lexer, the parser or the type checker, wherever it replaces a number. */
    private static final List<String> FAULTS =
            List.of("1.5", "@", "'ab'", "(1", "(1 1)", "(1 +)", "2x", "nosuch", "nosuch(1)", "(1 + true)", "len(1)");

    private static List<String> soundRules() {
        return Stream.concat(
                        Corpus.bundled().stream()
                                .map(game -> Corpus.rules(game).text().replaceAll("(?m)(^|  )# .*", "")),
                        LongStream.range(0, 60).mapToObj(RandomRules::game))
                .toList();
    }

    private static List<Mistake> mistakes(String text) {
        return TypeChecker.checkAll(new Source("test", text)).mistakes();
    }

    static List<String> programs() throws IOException {
        return List.of(Files.readString(Path.of("src/test/resources/mistakes/several.txt"))
                .split("\n\n"));
    }

    /** A line's comment quotes the text at each of its mistakes. No other line has one. */
    @ParameterizedTest
    @MethodSource("programs")
    void findsEachMistakeAndNoOther(String program) {
        List<String> expected = new ArrayList<>();
        List<String> lines = program.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            String[] codeAndMarks = lines.get(i).split(MARK, 2);
            for (String mark : codeAndMarks.length == 1 ? new String[0] : codeAndMarks[1].split("` `", -1)) {
                expected.add(i + 1 + ": " + mark.replace("`", ""));
            }
        }
        String text = program.replaceAll(MARK + ".*", "");
        for (String variant : List.of(text, "\uFEFF" + text.replace("\n", "\r\n"), text.replace("\n", "\r"))) {
            List<Mistake> found = mistakes(variant);
            String report = found.stream().map(Mistake::getMessage).collect(Collectors.joining("\n"));
            assertThat(found)
                    .as(report)
                    .zipSatisfy(
                            expected,
                            (mistake, mark) -> assertThat(mistake.place().line() + ": "
                                            + mistake.place()
                                                    .lineText()
                                                    .substring(mistake.place().column() - 1))
                                    .startsWith(mark));
        }
    }

    @Test
    void soundRulesHaveNone() {
        for (String text : soundRules()) {
            TypeChecker.Findings findings = TypeChecker.checkAll(new Source("test", text));
            assertThat(findings.mistakes()).as(text).isEmpty();
            assertThat(findings.rules()).isNotNull();
        }
    }

    @Test
    void faultsOnSeveralLinesGiveOneMistakeEach() {
        SplittableRandom random = new SplittableRandom(1);
        for (String sound : soundRules()) {
            for (int round = 0; round < ROUNDS; round++) {
                List<String> lines = new ArrayList<>(sound.lines().toList());
                Set<Integer> damaged = new TreeSet<>();
                for (int attempt = 0; attempt < 4; attempt++) {
                    int line = random.nextInt(lines.size());
                    List<MatchResult> numbers =
                            NUMBER.matcher(lines.get(line)).results().toList();
                    if (!numbers.isEmpty() && standsAlone(lines, line) && damaged.add(line + 1)) {
                        MatchResult number = numbers.get(random.nextInt(numbers.size()));
                        // A name that is also in a line which does not parse would be excused.
                        String fault = FAULTS.get(random.nextInt(FAULTS.size())).replace("nosuch", "nosuch" + line);
                        // One of each would make a pair.
                        fault = fault.equals("(1") && round % 2 == 0 ? "1)" : fault;
                        lines.set(
                                line,
                                new StringBuilder(lines.get(line))
                                        .replace(number.start(), number.end(), fault)
                                        .toString());
                    }
                }
                String text = String.join("\n", lines);
                List<Mistake> found = mistakes(text);
                assertThat(found)
                        .as(() -> found + "\n" + damaged + "\n" + text)
                        .map(mistake -> mistake.place().line())
                        .containsExactlyElementsOf(damaged);
            }
        }
    }

    /** Whether the line has no quotes, and neither continues another nor is continued. */
    private static boolean standsAlone(List<String> lines, int line) {
        String text = lines.get(line);
        String next = line + 1 < lines.size() ? lines.get(line + 1) : "";
        int head = line;
        while (head > 0 && indent(lines.get(head)) >= Math.max(1, indent(text))) {
            head--;
        }
        return !text.contains("\"")
                && (indent(text) == 0 || lines.get(head).endsWith(":"))
                && (text.endsWith(":") || indent(next) <= indent(text));
    }

    private static int indent(String line) {
        return line.length() - line.stripLeading().length();
    }

    @Test
    void whateverTheDamageTheyIncludeTheCompilersMistake() {
        SplittableRandom random = new SplittableRandom(2);
        int refused = 0;
        for (String sound : soundRules()) {
            for (int round = 0; round < ROUNDS; round++) {
                String text = sound;
                for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
                    List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
                    MatchResult cut = tokens.get(random.nextInt(tokens.size()));
                    String other = tokens.get(random.nextInt(tokens.size())).group();
                    String put = List.of("", other, other + " " + cut.group()).get(random.nextInt(3));
                    text = text.substring(0, cut.start()) + put + text.substring(cut.end());
                }
                Source source = new Source("test", text);
                List<String> all = assertDoesNotThrow(() -> mistakes(source.text()), text).stream()
                        .map(RecoveryTest::placeAndReason)
                        .toList();
                try {
                    TypeChecker.check(source);
                    assertThat(all).as(text).isEmpty();
                } catch (Mistake first) {
                    assertThat(all)
                            .as(first.getMessage() + "\n" + all + "\n" + text)
                            .contains(placeAndReason(first));
                    refused++;
                }
            }
        }
        assertThat(refused).isPositive();
    }

    private static String placeAndReason(Mistake mistake) {
        return mistake.place() + ": " + mistake.reason();
    }

    @Test
    void aMistakeInAFunctionNamesTheCall() {
        assertThat(mistakes("def f(x) = x + 1\nprint nope, f(true)").get(0).notes())
                .containsExactly("during the call of f(bool) at test:2:13.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"print @\n", "print (\n", "print 1 +\n", "print nope\n", "const a = 1\n", "move:\n  if:\n"})
    void stopsAfterTooManyMistakes(String line) {
        TypeChecker.Findings findings = TypeChecker.checkAll(new Source("test", line.repeat(50_000)));

        assertThat(findings.mistakes()).hasSize(MistakeLog.MOST_MISTAKES);
        assertThat(findings.isComplete()).isFalse();
    }

    @Test
    void aLimitOfNestingIsOneMistake() {
        String blocks = IntStream.range(1, 1000)
                .mapToObj(depth -> " ".repeat(depth) + "if true:\n")
                .collect(Collectors.joining());
        for (String text : List.of(
                "print 1" + " + 1".repeat(5000),
                "print " + "(".repeat(100_000),
                "print " + "(]".repeat(100_000),
                "move:\n" + blocks)) {
            assertThat(mistakes(text))
                    .map(Mistake::getMessage)
                    .containsExactly(assertThrows(Mistake.class, () -> TypeChecker.check(new Source("test", text)))
                            .getMessage());
        }
    }
}

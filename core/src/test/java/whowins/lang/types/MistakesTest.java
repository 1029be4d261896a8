package whowins.lang.types;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.base.SourceLocation;

/**
 * Runs the tiny programs in {@code mistakes/}, which stand between blank lines. On the faulty line of each, a comment
 * gives the text at the mistake's place and a part of the message.
 */
class MistakesTest {
    private static final Pattern EXPECTATION = Pattern.compile("  # at `(.*?)`: (.*)");

    static List<String> programs() throws IOException {
        List<String> programs = new ArrayList<>();
        for (String topic : List.of("tokens", "grammar", "names", "types", "moves")) {
            programs.addAll(List.of(Files.readString(Path.of("src/test/resources/mistakes", topic + ".txt"))
                    .split("\n\n")));
        }
        return programs;
    }

    @ParameterizedTest
    @MethodSource("programs")
    void isRefusedAtItsPlace(String program) {
        Matcher expected = EXPECTATION.matcher(program);
        assertThat(expected.find()).isTrue();
        String before = program.substring(0, expected.start());
        String text = before + program.substring(expected.end());

        Mistake mistake = assertThrows(Mistake.class, () -> TypeChecker.check(new Source("test", text)));

        SourceLocation place = mistake.place();
        String there = place.lineText().substring(place.column() - 1);
        assertThat(mistake.getMessage()).contains(expected.group(2));
        assertThat(place.line())
                .as(mistake.getMessage())
                .isEqualTo(before.lines().count());
        assertThat(there).startsWith(expected.group(1));
        assertThat(there.isEmpty()).isEqualTo(expected.group(1).isEmpty());

        List<Mistake> all = TypeChecker.checkAll(new Source("test", text)).mistakes();
        assertThat(all)
                .map(Mistake::getMessage)
                .as("with recovery, it has no sequels")
                .containsExactly(mistake.getMessage());
    }
}

package whowins.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ManualPageTest {
    @Test
    void findsFilesAndCommandsInOrder() {
        String page = """
                Not `earlier.game`.

                Save this as `a.game`, beside `b.game`:

                ```game
                rules
                ```

                ```
                nameless
                ```

                This makes `out.txt`:

                ```sh
                not run
                ```

                ```console
                $ one \\
                    two
                printed
                $ silent
                ```
                """;

        assertThat(ManualPage.steps(page))
                .containsExactly(
                        new ManualPage.Save("a.game", "rules\n"),
                        new ManualPage.Type("one \\\n    two", new Printout("printed\n")),
                        new ManualPage.Type("silent", new Printout("")));
    }

    @Test
    void refusesAConsoleBlockWithoutACommand() {
        assertThatIllegalArgumentException().isThrownBy(() -> ManualPage.steps("```console\nwhowins games\n```\n"));
    }

    @ParameterizedTest
    @CsvSource({
        "a/b, a/b, true",
        "a/b, a/c, false",
        "a, a/b, false",
        "'', a, false",
        "a/.../d, a/b/c/d, true",
        "a/.../d, a/d, true",
        "a/.../d, a/bd, false",
        "a/..., a/b/c, true",
        "in ... s, in 0.3 s, true",
        "in ... s, in a/b s, false",
        "a.c, abc, false"
    })
    void gapsAloneAreFree(String shown, String printed, boolean fits) {
        assertThat(new Printout(shown.replace('/', '\n')).fits(printed.replace('/', '\n')))
                .isEqualTo(fits);
    }
}

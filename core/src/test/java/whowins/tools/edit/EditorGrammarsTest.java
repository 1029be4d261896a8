package whowins.tools.edit;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import whowins.tools.edit.LanguageWord.Role;

/** Each grammar has a rule that is named after each role, and perhaps a second for the contextual words of that role. */
class EditorGrammarsTest {
    private static final Path EDITORS = Path.of("../editors");

    @ParameterizedTest
    @EnumSource
    void textMateHasTheWordsOfTheLanguage(Role role) throws IOException {
        JsonObject rules = JsonParser.parseString(
                        Files.readString(EDITORS.resolve("vscode/syntaxes/whowins.tmLanguage.json")))
                .getAsJsonObject()
                .getAsJsonObject("repository");
        String name = role.name().toLowerCase(Locale.ROOT).replace('_', '-');

        Stream<String> patterns = Stream.of(name, "contextual-" + name)
                .filter(rules::has)
                .map(rule ->
                        rules.getAsJsonObject(rule).get("match").getAsString().replaceAll("\\\\.", " "));

        assertThat(wordsIn(patterns)).containsExactlyInAnyOrderElementsOf(wordsOf(role));
    }

    @ParameterizedTest
    @EnumSource
    void vimHasTheWordsOfTheLanguage(Role role) throws IOException {
        Pattern rule = Pattern.compile("(?im)^syntax (?:keyword|match) whowins(?:Contextual)?"
                + role.name().replace("_", "") + " (.*)");

        Stream<String> patterns = rule.matcher(Files.readString(EDITORS.resolve("vim/syntax/whowins.vim")))
                .results()
                .map(line -> line.group(1).replaceAll("\\\\z?.|\\^cases| contained$", " "));

        assertThat(wordsIn(patterns)).containsExactlyInAnyOrderElementsOf(wordsOf(role));
    }

    private static List<String> wordsIn(Stream<String> patterns) {
        return patterns.flatMap(
                        pattern -> Pattern.compile("[a-z]+").matcher(pattern).results())
                .map(MatchResult::group)
                .toList();
    }

    /** A grammar colours {@code if} and {@code else} as statements, in an expression too. */
    private static List<String> wordsOf(Role role) {
        return LanguageWord.all().stream()
                .filter(word -> word.role() == role)
                .map(LanguageWord::text)
                .filter(word -> role != Role.OPERATOR || !List.of("if", "else").contains(word))
                .toList();
    }
}

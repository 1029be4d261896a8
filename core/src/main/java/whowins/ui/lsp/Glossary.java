package whowins.ui.lsp;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import whowins.tools.edit.LanguageWord;
import whowins.tools.edit.LanguageWord.Role;
import whowins.ui.report.ManualPages;

/** What the manual says of each word of the language: the rows of its tables, or else its paragraphs, that name the word. */
final class Glossary {
    private static final Pattern CODE = Pattern.compile("`([^`]*)`");
    private static final Pattern LINK = Pattern.compile("\\[((?:`[^`]*`|[^\\[\\]`])+)]\\([\\w.#-]+\\)");

    private record Section(String page, String heading) {}

    /** A row of a table, or with an empty key a paragraph. */
    private record Passage(String key, String text) {
        String markdown() {
            return key.isEmpty() ? text : text.isEmpty() ? key : key + ": " + text;
        }
    }

    private final Map<Section, List<Passage>> sections = new HashMap<>();

    /** Markdown; empty if the manual does not name the word. */
    String explain(LanguageWord word) {
        Section section = section(word.role());
        List<Passage> passages = sections.computeIfAbsent(section, Glossary::read);
        int best =
                passages.stream().mapToInt(passage -> rank(passage, word)).max().orElse(0);
        return best == 0
                ? ""
                : passages.stream()
                                .filter(passage -> rank(passage, word) == best)
                                .map(Passage::markdown)
                                .collect(Collectors.joining("\n\n"))
                        + "\n\nFrom \"" + section.heading() + "\" in `whowins help " + section.page() + "`.";
    }

    private static Section section(Role role) {
        return switch (role) {
            case DECLARATION, RESULT, PLAYER -> new Section("language", "Declarations");
            case STATEMENT, CHANCE -> new Section("language", "Statements");
            case OPERATOR, BOOL, FUNCTION -> new Section("language", "Expressions");
            case ANSWER -> new Section("language", "Answers");
            case INFINITY -> new Section("language", "Scores");
            case KIND_OF_CASES -> new Section("input", "Many cases");
            case INPUT_TYPE -> new Section("input", "Input types");
        };
    }

    /** Higher for a passage that is more likely to define the word, and 0 for one that does not name it. */
    private static int rank(Passage passage, LanguageWord word) {
        Pattern name = Pattern.compile("\\b" + word.text() + "\\b");
        List<String> keyCode = code(passage.key());
        if (keyCode.stream().anyMatch(code -> name.matcher(code).lookingAt())) {
            return 4;
        } else if (keyCode.stream().anyMatch(code -> name.matcher(code).find())) {
            return 3;
        } else if (code(passage.text()).stream()
                .noneMatch(code -> name.matcher(code).find())) {
            return 0;
        }
        // The library's table has its functions in the second column.
        boolean isDefinedInRow = word.role() == Role.FUNCTION;
        return (isDefinedInRow
                        ? !passage.key().isEmpty() && keyCode.isEmpty()
                        : passage.key().isEmpty())
                ? 2
                : 1;
    }

    private static List<String> code(String markdown) {
        return CODE.matcher(markdown).results().map(code -> code.group(1)).toList();
    }

    /** Links become their text, since they lead nowhere from an editor. */
    private static List<Passage> read(Section section) {
        String page = ManualPages.text(section.page()).replace("\r", "").replaceAll("(?s)\n```.*?\n```", "");
        String body =
                page.substring(page.indexOf("# " + section.heading() + "\n")).split("\n#", 2)[0];
        List<Passage> passages = new ArrayList<>();
        for (String block : LINK.matcher(body).replaceAll("$1").split("\n\n+", -1)) {
            if (!block.startsWith("|")) {
                passages.add(new Passage("", block.strip()));
                continue;
            }
            block.lines().skip(2).forEach(row -> {
                List<String> cells = Arrays.stream(row.split("(?<!\\\\)\\|", -1))
                        .map(cell -> cell.strip().replace("\\|", "|"))
                        .toList();
                passages.add(new Passage(cells.get(1), cells.get(2)));
            });
        }
        return passages;
    }
}

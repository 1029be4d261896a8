package whowins.ui.lsp;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.jspecify.annotations.Nullable;
import whowins.Budget;
import whowins.BudgetException;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.base.Source;
import whowins.base.SourceLocation;
import whowins.base.Span;
import whowins.facade.CommandFacade;
import whowins.tools.edit.LanguageWord;
import whowins.tools.edit.LintedRules;
import whowins.tools.edit.LintedRules.Candidates;
import whowins.tools.edit.LintedRules.Declared;

/** One version of a text in the editor, and the protocol's answers about it. It is linted at the first question. Not thread-safe. */
final class OpenDocument {
    private static final String NAME = "whowins";
    private static final int LONGEST_QUOTED_LINE = 200;
    private static final Range TOP = new Range(new Position(0, 0), new Position(0, 0));

    final String uri;
    final @Nullable Integer version;
    private final TextPositions positions;
    private @Nullable LintedRules linted;

    /** The URI is only a name: no file is read. */
    OpenDocument(String uri, @Nullable Integer version, String text) {
        this.uri = uri;
        this.version = version;
        positions = new TextPositions(new Source("rules", text), text.startsWith("\uFEFF"));
    }

    private LintedRules linted() {
        if (linted == null) {
            linted = new CommandFacade(Budget.unlimited()).lint(positions.source());
        }
        return linted;
    }

    List<Diagnostic> diagnostics() {
        List<Diagnostic> diagnostics = new ArrayList<>();
        try {
            linted().mistakes().forEach(mistake -> diagnostics.add(diagnostic(mistake)));
            if (!linted().isComplete()) {
                diagnostics.add(new Diagnostic(
                        TOP,
                        "the check stopped early, so there may be more mistakes",
                        DiagnosticSeverity.Information,
                        NAME));
            }
        } catch (BudgetException memory) {
            diagnostics.add(new Diagnostic(TOP, memory.getMessage(), DiagnosticSeverity.Warning, NAME));
        }
        return diagnostics;
    }

    private Diagnostic diagnostic(Mistake mistake) {
        List<String> lines = new ArrayList<>(List.of(mistake.reason()));
        lines.addAll(mistake.notes());
        SourceLocation place = mistake.place();
        return new Diagnostic(
                place == null ? TOP : positions.range(place),
                lines.stream().map(Phrases::printable).collect(Collectors.joining("\n")),
                DiagnosticSeverity.Error,
                NAME);
    }

    List<CompletionItem> completions(Position position, Glossary glossary) {
        Candidates candidates = linted().completionsAt(positions.offset(position));
        List<CompletionItem> items = new ArrayList<>();
        for (Declared name : candidates.names()) {
            CompletionItem item = new CompletionItem(name.name());
            item.setKind(name.isFunction() ? CompletionItemKind.Function : CompletionItemKind.Variable);
            item.setDetail(String.join(" or ", name.types()));
            items.add(item);
        }
        for (LanguageWord word : candidates.words()) {
            CompletionItem item = new CompletionItem(word.text());
            item.setKind(kind(word.role()));
            item.setDocumentation(new MarkupContent(MarkupKind.MARKDOWN, glossary.explain(word)));
            items.add(item);
        }
        return items;
    }

    private static CompletionItemKind kind(LanguageWord.Role role) {
        return switch (role) {
            case DECLARATION, STATEMENT, OPERATOR, RESULT, KIND_OF_CASES -> CompletionItemKind.Keyword;
            case INPUT_TYPE -> CompletionItemKind.TypeParameter;
            case BOOL, PLAYER, INFINITY -> CompletionItemKind.Constant;
            case ANSWER -> CompletionItemKind.Value;
            case CHANCE, FUNCTION -> CompletionItemKind.Function;
        };
    }

    @Nullable
    Hover hover(Position position, Glossary glossary) {
        Candidates meaning = linted().meaningAt(positions.offset(position));
        List<String> parts = new ArrayList<>();
        meaning.names().forEach(name -> parts.add(describe(name)));
        meaning.words().forEach(word -> parts.add(glossary.explain(word)));
        Span word = meaning.word();
        return word == null || parts.isEmpty()
                ? null
                : new Hover(
                        new MarkupContent(MarkupKind.MARKDOWN, String.join("\n\n---\n\n", parts)),
                        positions.range(word));
    }

    /** The declaring line is the user's text, so it stands in a fence that it cannot close. */
    private static String describe(Declared name) {
        String type =
                name.types().isEmpty() ? "" : "`" + name.name() + "`: " + String.join(" or ", name.types()) + "\n\n";
        if (name.place() == null) {
            return type;
        }
        String line = Phrases.printable(name.place().place().lineText()).strip();
        String shown = line.length() > LONGEST_QUOTED_LINE ? line.substring(0, LONGEST_QUOTED_LINE) + "..." : line;
        int longestRun = Pattern.compile("`+")
                .matcher(shown)
                .results()
                .mapToInt(run -> run.group().length())
                .max()
                .orElse(0);
        String fence = "`".repeat(Math.max(3, longestRun + 1));
        return type + fence + NAME + "\n" + shown + "\n" + fence;
    }

    List<Location> definitions(Position position) {
        List<Location> locations = new ArrayList<>();
        for (Declared name : linted().meaningAt(positions.offset(position)).names()) {
            if (name.place() != null) {
                locations.add(new Location(uri, positions.range(name.place())));
            }
        }
        return locations;
    }
}

package whowins.ui.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.oracle.Corpus;

/** A ¦ marks the cursor. */
class OpenDocumentTest {
    private static final Glossary GLOSSARY = new Glossary();

    private static OpenDocument open(String text) {
        return new OpenDocument("untitled:test", 1, text.replace("¦", ""));
    }

    private static Position cursor(String text) {
        String[] lines = text.substring(0, text.indexOf('¦')).split("\r\n|\r|\n", -1);
        return new Position(lines.length - 1, lines[lines.length - 1].length());
    }

    private static List<String> completions(String text) {
        return open(text).completions(cursor(text), GLOSSARY).stream()
                .map(CompletionItem::getLabel)
                .toList();
    }

    private static String hover(String text) {
        Hover hover = open(text).hover(cursor(text), GLOSSARY);
        return hover == null ? "" : hover.getContents().getRight().getValue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"print ¦nope", "\uFEFFprint ¦nope", "\uFEFF\r\nprint\t¦nope", "#\r\rprint \"é😀\", ¦nope  \r"})
    void placesCountUtf16UnitsOnEveryKindOfLine(String text) {
        Position start = cursor(text);
        Range word = new Range(start, new Position(start.getLine(), start.getCharacter() + 4));

        assertThat(open(text).diagnostics()).map(Diagnostic::getRange).containsExactly(word);
        assertThat(open(text.replace("nope", "best")).hover(start, GLOSSARY).getRange())
                .isEqualTo(word);
    }

    @Test
    void completionOffersWhatFitsThePlace() {
        assertThat(completions("given n: 1..9\nmo¦")).contains("move", "print").doesNotContain("n", "len", "gain");
        assertThat(completions("¦")).contains("given");
        assertThat(completions("given n: 1..9, xs: ¦"))
                .contains("list", "tree", "n")
                .doesNotContain("move", "winner");
        assertThat(
                        completions(
                                "given n: 1..9\ndef half(x) = x / 2\nmove take for k in 1..n:\n    let j = 1\n    n -= (¦\nprint [i for i in 1..n]"))
                .contains("n", "half", "k", "j", "gain", "min", "me")
                .doesNotContain("x", "i", "winner", "tree", "wins")
                .doesNotHaveDuplicates();
        assertThat(completions("given n: 1..9\nprint \"{¦}\"")).contains("n", "winner", "grundy");
        assertThat(completions("stuck: me w¦")).contains("wins");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# gi¦",
                "print 1 # a ¦",
                "print 1\n# le¦n\n",
                "print \"le¦n\"",
                "print \"le¦",
                "print 1¦",
                "move su¦m: again",
                "players sum¦, B"
            })
    void thereIsNoHelpOutsideCode(String text) {
        assertThat(completions(text)).isEmpty();
        assertThat(hover(text)).isEmpty();
    }

    @Test
    void hoverShowsADeclaredNamesTypeAndLine() {
        assertThat(hover("given xs: list(3) of 1..9  # heaps\nprint x¦s"))
                .isEqualTo("`xs`: list of int\n\n```whowins\ngiven xs: list(3) of 1..9  # heaps\n```");
        assertThat(hover("given n: 1..9\nprint [n¦ for n in \"ab\"]")).startsWith("`n`: letter");
        assertThat(hover("def same(x) = ¦x\nprint same(1), same(true)")).startsWith("`x`: int or bool");
        assertThat(hover("def sum(x) = x\nprint ¦sum(1)"))
                .contains("def sum(x)")
                .doesNotContain("whowins help");
        assertThat(hover("var length = 1\nprint ¦length +")).startsWith("`length`: int");
    }

    @Test
    void hoverTellsTheRolesOfAWordApart() {
        assertThat(hover("cases c¦ount")).contains("that many cases").doesNotContain("count(xs");
        assertThat(hover("var count = 1\nprint c¦ount([1], 1)")).contains("count(xs");
    }

    @Test
    void theUsersTextCannotLeaveItsFence() {
        assertThat(hover("var n = 1  # ```` [a](b) \u001b\nprint ¦n"))
                .endsWith("\n`````whowins\nvar n = 1  # ```` [a](b) \uFFFD\n`````");
    }

    @Test
    void aTextPastTheLimitIsRefused() {
        assertThat(open("#".repeat(2 << 20)).diagnostics().get(0).getMessage()).contains("larger than the limit");
    }

    @Test
    void anyPlaceInHalfTypedRulesGetsAReply() {
        SplittableRandom random = new SplittableRandom(1);
        for (String game : Corpus.bundled()) {
            String text = Corpus.rules(game).text();
            OpenDocument document = open(text.substring(0, random.nextInt(text.length())));
            for (int round = 0; round < 10; round++) {
                Position position = new Position(random.nextInt(12), random.nextInt(60));
                Hover hover = document.hover(position, GLOSSARY);

                assertThat(document.completions(position, GLOSSARY))
                        .map(CompletionItem::getLabel)
                        .doesNotHaveDuplicates();
                assertThat(hover == null
                                || !hover.getContents().getRight().getValue().isBlank())
                        .isTrue();
            }
        }
    }
}

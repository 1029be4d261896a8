package whowins.ui.report;

import java.util.List;
import whowins.base.Source;

/** The pages of the manual, which are in the jar as Markdown. */
public final class ManualPages {
    /** In reading order. */
    public static final List<String> PAGES = List.of(
            "tutorial",
            "language",
            "input",
            "page",
            "play",
            "tables",
            "checking",
            "patterns",
            "proofs",
            "export",
            "setting",
            "transformations",
            "boards",
            "saved",
            "partisan",
            "chance",
            "simultaneous",
            "matrix",
            "heap",
            "spark",
            "founding-games",
            "commands",
            "editors",
            "scripts",
            "install",
            "java-api",
            "performance",
            "limits",
            "architecture");

    private ManualPages() {}

    public static String text(String page) {
        return Source.bundled(ManualPages.class, "/whowins/ui/manual/" + page + ".md")
                .text();
    }

    public static String title(String page) {
        return text(page).lines().findFirst().orElseThrow().substring("# ".length());
    }
}

package whowins.ui.web;

import java.net.HttpURLConnection;
import java.util.List;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import whowins.ui.report.JsonWriter;
import whowins.ui.report.ManualPages;

/** A page of the manual as HTML. */
final class ManualHtml {
    /** So that no heading takes the id of one of the page's own elements. */
    private static final String ID_PREFIX = "manual-";

    private static final List<Extension> EXTENSIONS = List.of(
            TablesExtension.create(),
            HeadingAnchorExtension.builder().idPrefix(ID_PREFIX).build());

    private ManualHtml() {}

    static String json(String name) {
        if (!ManualPages.PAGES.contains(name)) {
            throw new RequestRefused(HttpURLConnection.HTTP_NOT_FOUND, "the manual has no such page");
        }
        String html = HtmlRenderer.builder()
                .extensions(EXTENSIONS)
                .escapeHtml(true)
                .build()
                .render(Parser.builder().extensions(EXTENSIONS).build().parse(ManualPages.text(name)));
        return JsonWriter.of(json -> json.put("html", html)
                .objects(
                        "pages",
                        ManualPages.PAGES,
                        page -> json.put("name", page).put("title", ManualPages.title(page))));
    }
}

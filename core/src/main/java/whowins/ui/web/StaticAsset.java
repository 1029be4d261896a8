package whowins.ui.web;

import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One of the page's files, from the program's own jars. A request can name no folder, and so no other file. */
@SuppressWarnings("ArrayRecordComponent") // These are never compared.
record StaticAsset(String type, byte[] bytes) {
    private static final String OWN = "/whowins/ui/web";
    private static final String EDITOR = "/META-INF/resources/webjars/codemirror/5.65.19/";
    private static final Pattern PLAIN_NAME = Pattern.compile("/[a-z-]{1,40}\\.[a-z]{1,4}");

    private static final Map<String, String> ELSEWHERE = Map.of(
            "/", OWN + "/index.html",
            "/codemirror/codemirror.js", EDITOR + "lib/codemirror.js",
            "/codemirror/codemirror.css", EDITOR + "lib/codemirror.css",
            "/codemirror/matchbrackets.js", EDITOR + "addon/edit/matchbrackets.js");

    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "svg", "image/svg+xml");

    static StaticAsset at(String path) throws IOException {
        String resource = PLAIN_NAME.matcher(path).matches() ? OWN + path : ELSEWHERE.get(path);
        StaticAsset asset = resource == null ? null : load(resource);
        if (asset == null) {
            throw new RequestRefused(HttpURLConnection.HTTP_NOT_FOUND, "there is no such route");
        }
        return asset;
    }

    private static @Nullable StaticAsset load(String resource) throws IOException {
        String type = TYPES.get(resource.substring(resource.lastIndexOf('.') + 1));
        try (InputStream in = StaticAsset.class.getResourceAsStream(resource)) {
            return in == null || type == null ? null : new StaticAsset(type, in.readAllBytes());
        }
    }
}

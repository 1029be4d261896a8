package whowins.ui.web;

import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.util.Map;
import java.util.regex.Pattern;

/** One of the page's files, from the program's own jars. A path with a folder in it matches no file, which rules out path traversal. */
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
        String type = resource == null ? null : TYPES.get(resource.substring(resource.lastIndexOf('.') + 1));
        try (InputStream in = type == null ? null : StaticAsset.class.getResourceAsStream(resource)) {
            if (in == null || type == null) {
                throw new RequestRefused(HttpURLConnection.HTTP_NOT_FOUND, "there is no such route");
            }
            return new StaticAsset(type, in.readAllBytes());
        }
    }
}

package whowins.ui.web;

import com.sun.net.httpserver.Headers;
import java.net.HttpURLConnection;
import java.util.List;
import java.util.regex.Pattern;

/** Guards against cross-site requests and DNS rebinding: any page that the user visits can reach loopback. */
final class OriginGuard {
    /** Any port is allowed, so that port forwarding works. DNS rebinding shows in the host name. */
    private static final Pattern OWN_HOST =
            Pattern.compile("(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d{1,5})?", Pattern.CASE_INSENSITIVE);

    private OriginGuard() {}

    static void admit(Headers request) {
        List<String> hosts = request.getOrDefault("Host", List.of());
        if (hosts.size() != 1 || !OWN_HOST.matcher(hosts.get(0)).matches()) {
            throw new RequestRefused(HttpURLConnection.HTTP_FORBIDDEN, "the Host must be localhost or 127.0.0.1");
        }
        String own = "http://" + hosts.get(0);
        if (!request.getOrDefault("Origin", List.of()).stream().allMatch(own::equalsIgnoreCase)) {
            throw new RequestRefused(HttpURLConnection.HTTP_FORBIDDEN, "the Origin must be this page's own");
        }
    }
}

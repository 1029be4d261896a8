package whowins.ui.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import whowins.Game;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.facade.UserInput;

/** The fields of a request, which come URL-encoded, as from an HTML form. */
final class RequestForm {
    static final int MAX_BYTES = 8 << 20;

    private static final int MAX_FIELDS = 32;

    private final Map<String, String> fields;

    private RequestForm(Map<String, String> fields) {
        this.fields = fields;
    }

    static RequestForm read(InputStream body) throws IOException {
        byte[] bytes = body.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new RequestRefused(
                    HttpURLConnection.HTTP_ENTITY_TOO_LARGE,
                    "the request is larger than the limit of " + Phrases.count(MAX_BYTES, "byte")
                            + "; the command line has no such limit");
        }
        return parse(bytes);
    }

    /** One at a time, since decoding makes several copies of the body. */
    private static synchronized RequestForm parse(byte[] bytes) {
        String[] pairs = new String(bytes, UTF_8).split("&", MAX_FIELDS + 1);
        if (pairs.length > MAX_FIELDS) {
            throw malformed("it has more than " + MAX_FIELDS + " fields");
        }
        Map<String, String> fields = new HashMap<>();
        for (String pair : pairs) {
            String[] halves = pair.split("=", 2);
            if (fields.put(decode(halves[0]), halves.length == 1 ? "" : decode(halves[1])) != null) {
                throw malformed("it has a field twice");
            }
        }
        if (!fields.containsKey("rules")) {
            throw malformed("it lacks the field `rules`");
        }
        return new RequestForm(fields);
    }

    /** Empty when the field is left out. */
    String text(String name) {
        return fields.getOrDefault(name, "");
    }

    /** A field, split into words as a shell would split it. */
    List<String> words(String name) {
        return UserInput.words(text(name));
    }

    /** A field of integers, separated by blanks. */
    long[] integers(String name) {
        return words(name).stream().mapToLong(word -> integer(name, word)).toArray();
    }

    static long integer(String field, String word) {
        try {
            return Long.parseLong(word);
        } catch (NumberFormatException wrong) {
            throw Mistake.inInput("expected integers in the field `" + field + "`");
        }
    }

    /** A field of one integer within bounds, or {@code otherwise} when it is blank. */
    long integer(String name, long least, long most, long otherwise) {
        long[] numbers = integers(name);
        if (numbers.length > 1 || (numbers.length == 1 && (numbers[0] < least || numbers[0] > most))) {
            throw Mistake.inInput("expected an integer from " + least + " to " + most + " in the field `" + name + "`");
        }
        return numbers.length == 0 ? otherwise : numbers[0];
    }

    /** One of these words; the first when the field is left out. */
    String choice(String name, String... words) {
        String word = text(name).isEmpty() ? words[0] : text(name);
        if (!List.of(words).contains(word)) {
            throw Mistake.inInput("expected `" + String.join("` or `", words) + "` in the field `" + name + "`");
        }
        return word;
    }

    boolean isSet(String name) {
        return choice(name, "false", "true").equals("true");
    }

    Game game() {
        return UserInput.typedGame(text("rules"));
    }

    private static String decode(String text) {
        try {
            return URLDecoder.decode(text, UTF_8);
        } catch (IllegalArgumentException wrong) {
            throw malformed("a % is not followed by two hexadecimal digits");
        }
    }

    private static RequestRefused malformed(String why) {
        return new RequestRefused(HttpURLConnection.HTTP_BAD_REQUEST, "expected a URL-encoded form, but " + why);
    }
}

package whowins.export.library;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import whowins.export.library.LibrarySource.Declaration;

/** A cursor in one declaration. A syntax error in it is a bug in whowins. */
final class LibraryTokens {
    private final Declaration declaration;
    private int at;

    LibraryTokens(Declaration declaration) {
        this.declaration = declaration;
    }

    String peek() {
        return at < declaration.tokens().size() ? declaration.tokens().get(at) : "";
    }

    String next() {
        return declaration.tokens().get(at++);
    }

    boolean accept(String token) {
        boolean matches = peek().equals(token);
        at += matches ? 1 : 0;
        return matches;
    }

    void expect(String token) {
        if (!accept(token)) {
            throw error("expected " + token + " before " + peek());
        }
    }

    /** Items with commas between them, and then the closing bracket. */
    <T> List<T> list(String closing, Supplier<T> item) {
        List<T> items = new ArrayList<>();
        while (!accept(closing)) {
            items.add(item.get());
            accept(",");
        }
        return items;
    }

    /** Skips up to the end of the next block in braces. */
    void skipBlock() {
        for (int depth = 0; ; ) {
            String token = next();
            depth += token.equals("{") ? 1 : token.equals("}") ? -1 : 0;
            if (depth == 0 && token.equals("}")) {
                return;
            }
        }
    }

    IllegalStateException error(String reason) {
        return new IllegalStateException("in the library's " + declaration.name() + ": " + reason);
    }
}

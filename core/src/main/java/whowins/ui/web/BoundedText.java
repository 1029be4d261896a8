package whowins.ui.web;

import java.io.Writer;
import whowins.base.OutOfBudget;
import whowins.base.Phrases;

/** Collects text in memory, and fails as out of budget past a limit of characters. */
final class BoundedText extends Writer {
    private final int limit;
    private final StringBuilder text = new StringBuilder();

    BoundedText(int limit) {
        this.limit = limit;
    }

    @Override
    public void write(char[] characters, int from, int length) {
        if (length > limit - text.length()) {
            throw new OutOfBudget(
                    OutOfBudget.Limit.MEMORY,
                    "no answer: the output is longer than the page's limit of " + Phrases.count(limit, "character")
                            + ". The command line has no such limit.");
        }
        text.append(characters, from, length);
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}

    @Override
    public String toString() {
        return text.toString();
    }
}

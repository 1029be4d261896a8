package whowins.input.text;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.SourceLocation;
import whowins.input.shape.Alphabet;
import whowins.lang.ir.Values;

/**
 * Splits a stream into tokens and lines. It never blocks for a character past the one that ends a token. It buffers
 * only a sliding window, so the text around each {@link Mark} is copied, for messages, before the window leaves it.
 */
final class TokenReader {
    private static final int END = -1;
    private static final int WINDOW = 8192;
    /** How much is kept on each side of a mark: more than a message shows. */
    private static final int CONTEXT = 128;

    /** The start of a token, remembered for messages. Columns count from 0 here. */
    static final class Mark {
        private long offset;
        private int line = 1;
        private int column;
        private int width;
        private @Nullable String surroundings;

        void set(Mark other) {
            offset = other.offset;
            line = other.line;
            column = other.column;
            width = other.width;
            surroundings = other.surroundings;
        }
    }

    /** The starts of many tokens, at 16 bytes each. Unlike a mark, it keeps no text. */
    static final class Trail {
        private long[] places = new long[32];
        private int used;

        void add(Mark mark) {
            if (used == places.length) {
                places = Arrays.copyOf(places, 2 * used);
            }
            places[used++] = mark.offset;
            places[used++] = (long) mark.line << Integer.SIZE | mark.column;
        }
    }

    private final String name;
    private final Reader in;
    private final char[] window = new char[WINDOW];
    private final List<Mark> marks = new ArrayList<>();
    private final Mark last = newMark();
    private long windowOffset;
    private int at;
    private int filled;
    private boolean ended;
    private int line = 1;
    private long lineOffset;
    private boolean afterReturn;
    private boolean partlyRead;
    private long[] letters = new long[32];
    private int length;
    private long taken;
    private long nonBlankTaken;

    TokenReader(String name, Reader in) {
        this.name = name;
        this.in = in;
    }

    Mark newMark() {
        Mark mark = new Mark();
        marks.add(mark);
        return mark;
    }

    /** The last token or line. */
    Mark last() {
        return last;
    }

    int length() {
        return length;
    }

    long letter(int index) {
        return letters[index];
    }

    long[] text() {
        return Arrays.copyOf(letters, length);
    }

    /** How many tokens and lines have been read. */
    long taken() {
        return taken;
    }

    /** The same, without the empty lines. */
    long nonBlankTaken() {
        return nonBlankTaken;
    }

    /** Reads the next token, or one letter more of it than the limit; false at the end of the input. */
    boolean nextToken(long limit) {
        if (!hasToken()) {
            return false;
        }
        begin();
        for (int c = peek(); c != END && !Alphabet.isBlank(c) && length <= limit; c = peek()) {
            take(c);
        }
        partlyRead = true;
        return finish();
    }

    /** Reads the next line that {@link #hasLine} finds, trimmed, or one letter more of it than the limit. */
    boolean nextLine(long limit) {
        if (!hasLine()) {
            return false;
        }
        begin();
        int trimmed = 0;
        int c = peek();
        for (; c != END && !Alphabet.isLineEnd(c) && trimmed <= limit; c = peek()) {
            if (length > limit && Alphabet.isBlank(c)) {
                at++;
            } else {
                take(c);
                trimmed = Alphabet.isBlank(c) ? trimmed : length;
            }
        }
        length = trimmed;
        if (Alphabet.isLineEnd(c)) {
            endLine(c);
        }
        return finish();
    }

    /** Skips blanks and line ends. */
    boolean hasToken() {
        int c = skipBlanks();
        while (Alphabet.isLineEnd(c)) {
            endLine(c);
            c = skipBlanks();
        }
        return c != END;
    }

    /** Skips the blank rest of a partly read line, and the blanks that lead the next. */
    boolean hasLine() {
        int c = skipBlanks();
        if (partlyRead && Alphabet.isLineEnd(c)) {
            endLine(c);
            c = skipBlanks();
        }
        return c != END;
    }

    SourceLocation place(Mark mark) {
        return place(mark, 0, mark.width);
    }

    /** The place of some characters of a marked token, or of those after it. */
    SourceLocation place(Mark mark, int skipped, int width) {
        String text = mark.surroundings;
        if (text == null) {
            readAhead();
            text = mark.surroundings != null ? mark.surroundings : surroundings(mark);
        }
        String unseen = " ".repeat(Math.max(0, mark.column - CONTEXT));
        // Deep in a long token, the letters are still at hand though the window has moved on.
        if (mark == last && length > CONTEXT) {
            text = text.substring(0, Math.min(mark.column, CONTEXT)) + Values.text(text());
        }
        return new SourceLocation(name, mark.line, mark.column + skipped + 1, Math.max(1, width), unseen + text);
    }

    /** The place of a token on a trail. If the window has left it, the message shows {@code text} alone. */
    SourceLocation place(Trail trail, int index, String text) {
        Mark mark = new Mark();
        mark.offset = trail.places[2 * index];
        mark.line = (int) (trail.places[2 * index + 1] >>> Integer.SIZE);
        mark.column = (int) trail.places[2 * index + 1];
        int before = Math.min(mark.column, CONTEXT);
        mark.surroundings = mark.offset - before >= windowOffset ? surroundings(mark) : " ".repeat(before) + text;
        return place(mark, 0, text.length());
    }

    /** The input as far as it has come, or null once the window has left its start. */
    @Nullable
    String beginning() {
        readAhead();
        return windowOffset == 0 ? new String(window, 0, filled) : null;
    }

    /** Whether a text from {@link #beginning} is so long that the window may have cut it short. */
    static boolean mayBeCut(String beginning) {
        return beginning.length() > WINDOW / 2;
    }

    /** Just after the last token. */
    SourceLocation placeOfEnd() {
        return place(last, last.width, 1);
    }

    private int skipBlanks() {
        int c = peek();
        if ((afterReturn && c == '\n') || (c == '\uFEFF' && windowOffset + at == 0)) {
            at++;
            lineOffset++;
            c = peek();
        }
        afterReturn = false;
        while (Alphabet.isBlank(c) && !Alphabet.isLineEnd(c)) {
            at++;
            c = peek();
        }
        return c;
    }

    private void endLine(int c) {
        at++;
        line = Math.max(line, line + 1);
        lineOffset = windowOffset + at;
        afterReturn = c == '\r';
        partlyRead = false;
    }

    private void begin() {
        length = 0;
        last.offset = windowOffset + at;
        last.line = line;
        last.column = (int) Math.min(last.offset - lineOffset, Integer.MAX_VALUE / 2);
        last.surroundings = null;
    }

    private boolean finish() {
        last.width = length;
        taken++;
        nonBlankTaken += length > 0 ? 1 : 0;
        return true;
    }

    private void take(int c) {
        at++;
        int point = c;
        if (Character.isHighSurrogate((char) c) && Character.isLowSurrogate((char) peek())) {
            point = Character.toCodePoint((char) c, window[at++]);
        }
        if (length == letters.length) {
            letters = Arrays.copyOf(letters, 2 * length);
        }
        letters[length++] = point;
    }

    private int peek() {
        while (at == filled && !ended) {
            fill();
        }
        return at < filled ? window[at] : END;
    }

    /** Brings in the rest of a line for a message, if that takes no waiting. */
    private void readAhead() {
        try {
            if (!ended && filled - at < CONTEXT && in.ready()) {
                fill();
            }
        } catch (IOException e) {
            throw Mistake.ofFile("read", name, e);
        }
    }

    private void fill() {
        if (filled > WINDOW / 2) {
            slide();
        }
        try {
            int count = in.read(window, filled, WINDOW - filled);
            ended = count < 0;
            filled += Math.max(0, count);
        } catch (IOException e) {
            throw Mistake.ofFile("read", name, e);
        }
    }

    private void slide() {
        int dropped = filled - 2 * CONTEXT;
        for (Mark mark : marks) {
            if (mark.surroundings == null && mark.offset < windowOffset + filled - CONTEXT) {
                mark.surroundings = surroundings(mark);
            }
        }
        System.arraycopy(window, dropped, window, 0, filled - dropped);
        windowOffset += dropped;
        at -= dropped;
        filled -= dropped;
    }

    private String surroundings(Mark mark) {
        int start = (int) (mark.offset - windowOffset);
        int end = start;
        while (end < filled && end < start + CONTEXT && !Alphabet.isLineEnd(window[end])) {
            end++;
        }
        int from = start - Math.min(mark.column, CONTEXT);
        return new String(window, from, end - from);
    }
}

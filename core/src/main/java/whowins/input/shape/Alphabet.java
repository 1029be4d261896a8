package whowins.input.shape;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import whowins.base.Phrases;
import whowins.lang.ir.Values;

/** The letters that a word may hold, in written order. A letter written twice has its first index. */
public final class Alphabet {
    private static final int ASCII = 128;
    private static final int SHOWN = 40;

    private final long[] letters;
    private final int[] asciiIndices = new int[ASCII];
    private final Map<Long, Integer> otherIndices = new HashMap<>();

    Alphabet(long[] letters) {
        this.letters = letters;
        Arrays.fill(asciiIndices, -1);
        for (int i = letters.length - 1; i >= 0; i--) {
            if (letters[i] < ASCII) {
                asciiIndices[(int) letters[i]] = i;
            } else {
                otherIndices.put(letters[i], i);
            }
        }
    }

    public static boolean isBlank(long c) {
        return c == ' ' || (c >= '\t' && c <= '\r');
    }

    public static boolean isLineEnd(long c) {
        return c == '\n' || c == '\r';
    }

    public int size() {
        return letters.length;
    }

    public long letter(int index) {
        return letters[index];
    }

    /** The letter's index, or -1. */
    public int indexOf(long letter) {
        return letter < ASCII ? asciiIndices[(int) letter] : otherIndices.getOrDefault(letter, -1);
    }

    /** Where the word's first letter from outside this alphabet stands, or -1. */
    public int firstOutside(long[] word) {
        for (int i = 0; i < word.length; i++) {
            if (indexOf(word[i]) < 0) {
                return i;
            }
        }
        return -1;
    }

    @Override
    public String toString() {
        boolean isRun = letters.length > 9;
        for (int i = 1; i < letters.length; i++) {
            isRun &= letters[i] == letters[i - 1] + 1;
        }
        if (isRun) {
            return ShapeErrors.letter(letters[0]) + ".." + ShapeErrors.letter(letters[letters.length - 1]);
        }
        String shown = Values.text(Arrays.copyOf(letters, Math.min(letters.length, SHOWN)));
        return '"' + Phrases.printable(shown) + (letters.length > SHOWN ? "...\"" : "\"");
    }
}

package whowins.base;

import java.util.Locale;

/** The phrasing that messages share. */
public final class Phrases {
    private Phrases() {}

    /** As in {@code 3,551}. */
    public static String number(long n) {
        return String.format(Locale.ROOT, "%,d", n);
    }

    /** As in {@code 1 case} or {@code 3,551 positions}. */
    public static String count(long n, String noun) {
        return number(n) + " " + noun + (n == 1 ? "" : "s");
    }

    /** Users' text with each control character replaced, so that it cannot steer a terminal. */
    public static String printable(String text) {
        char[] shown = text.toCharArray();
        for (int i = 0; i < shown.length; i++) {
            if (Character.isISOControl(shown[i])) {
                shown[i] = shown[i] == '\t' ? ' ' : '\uFFFD';
            }
        }
        return new String(shown);
    }
}

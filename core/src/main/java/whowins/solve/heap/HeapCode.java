package whowins.solve.heap;

import java.util.BitSet;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import whowins.base.Mistake;
import whowins.base.Phrases;

/** Reads and writes the notation of take-and-break games. */
public final class HeapCode {
    private HeapCode() {}

    /** Reads an octal code, {@code grundy} or a subtraction set. */
    public static HeapRules parse(String text) {
        String code = text.strip();
        if (code.equalsIgnoreCase("grundy")) {
            return HeapRules.grundysGame();
        }
        if (code.startsWith("{") && code.endsWith("}")) {
            return subtraction(code, code.substring(1, code.length() - 1));
        }
        return code.contains(",") || code.contains("..") ? subtraction(code, code) : octal(code);
    }

    private static HeapRules octal(String code) {
        int point = code.indexOf('.');
        if (point < 0 || code.length() == 1) {
            throw malformed(code, point < 0 ? "it has no point and no comma" : "it has no digit");
        }
        String head = code.substring(0, point);
        if (!head.isEmpty() && !head.equals("0") && !head.equals("4")) {
            throw malformed(code, "only 0 or 4 may stand before the point");
        }
        String digits = (head.isEmpty() ? "0" : head) + code.substring(point + 1);
        for (int digit : digits.codePoints().toArray()) {
            if (digit < '0' || digit > '7') {
                throw malformed(code, "`" + Character.toString(digit) + "` is not an octal digit");
            }
        }
        return HeapRules.octal(placesWith(digits, 1), placesWith(digits, 2), placesWith(digits, 4));
    }

    private static int[] placesWith(String digits, int bit) {
        return IntStream.range(0, digits.length())
                .filter(place -> ((digits.charAt(place) - '0') & bit) != 0)
                .toArray();
    }

    private static HeapRules subtraction(String code, String list) {
        BitSet amounts = new BitSet();
        for (String item : list.split(",", -1)) {
            int dots = item.indexOf("..");
            int least = amount(code, dots < 0 ? item : item.substring(0, dots));
            int most = dots < 0 ? least : amount(code, item.substring(dots + 2));
            if (most < least) {
                throw malformed(code, "the range " + item.strip() + " is empty");
            }
            if (most - least >= GrundySequence.MAX_VALUE) {
                throw tooMany(code);
            }
            amounts.set(least, most + 1);
        }
        if (amounts.cardinality() > GrundySequence.MAX_VALUE) {
            throw tooMany(code);
        }
        return HeapRules.subtraction(amounts.stream().toArray());
    }

    private static Mistake tooMany(String code) {
        return malformed(code, "a set may hold at most " + Phrases.count(GrundySequence.MAX_VALUE, "amount"));
    }

    private static int amount(String code, String item) {
        String digits = item.strip();
        int amount = digits.matches("[0-9]{1,9}") ? Integer.parseInt(digits) : 0;
        if (amount < 1 || amount > HeapRules.MAX_TAKE) {
            throw malformed(code, "each amount must be a whole number from 1 to " + Phrases.number(HeapRules.MAX_TAKE));
        }
        return amount;
    }

    private static Mistake malformed(String code, String why) {
        String shown = code.length() > 60 ? code.substring(0, 57) + "..." : code;
        return Mistake.inInput(Phrases.printable("`" + shown + "` is not a heap game: " + why))
                .withNote("An octal code, such as 0.77, .137 or 4.12: the k-th digit after the point says what taking")
                .withNote("k counters may leave, as a sum of 1 (nothing), 2 (one heap) and 4 (two heaps). A 4 before")
                .withNote("the point allows a split that takes nothing.")
                .withNote("A subtraction set, such as 1,3,4 or 1..5,9 or {2}: the amounts that a move may take.")
                .withNote("grundy: split a heap into two of different sizes.");
    }

    static String write(HeapRules rules) {
        if (rules.unequal) {
            return "grundy";
        }
        if (rules.isSubtraction() && rules.leavingOne.length > 0) {
            return writeSet(rules.leavingOne);
        }
        char[] digits = "0".repeat(Math.max(1, rules.mostTaken()) + 1).toCharArray();
        int[][] byBit = {rules.leavingNone, rules.leavingOne, rules.leavingTwo};
        for (int bit = 0; bit < byBit.length; bit++) {
            for (int amount : byBit[bit]) {
                digits[amount] = (char) (digits[amount] + (1 << bit));
            }
        }
        return digits[0] + "." + new String(digits, 1, digits.length - 1);
    }

    private static String writeSet(int[] amounts) {
        StringJoiner set = new StringJoiner(",", "{", "}");
        int[] runs = SubtractionRecurrence.runs(amounts);
        for (int i = 0; i < runs.length; i += 2) {
            int least = runs[i];
            int most = runs[i + 1];
            set.add(least == most ? Integer.toString(least) : least + (most == least + 1 ? "," : "..") + most);
        }
        return set.toString();
    }
}

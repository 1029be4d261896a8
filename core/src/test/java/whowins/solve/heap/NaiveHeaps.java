package whowins.solve.heap;

import java.util.BitSet;
import java.util.Random;

/** The plain recurrence, read straight from a code's digits. */
public final class NaiveHeaps {
    private NaiveHeaps() {}

    static String randomCode(Random random, int maxDigits) {
        StringBuilder code = new StringBuilder(random.nextInt(5) == 0 ? "4." : "0.");
        random.ints(1 + random.nextInt(maxDigits), 0, 8).forEach(code::append);
        return code.toString();
    }

    public static int[] values(String code, int size) {
        boolean unequal = code.equals("grundy");
        String digits = unequal ? "4" : code.replace(".", "");
        int[] values = new int[size];
        for (int heap = 1; heap < size; heap++) {
            BitSet options = new BitSet();
            for (int taken = 0; taken < digits.length() && taken <= heap; taken++) {
                int digit = digits.charAt(taken) - '0';
                int rest = heap - taken;
                if ((digit & (rest == 0 ? 1 : 2)) != 0) {
                    options.set(values[rest]);
                }
                for (int side = 1; (digit & 4) != 0 && 2 * side + (unequal ? 1 : 0) <= rest; side++) {
                    options.set(values[side] ^ values[rest - side]);
                }
            }
            values[heap] = options.nextClearBit(0);
        }
        return values;
    }
}

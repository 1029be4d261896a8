package whowins.oracle;

import static whowins.oracle.NaiveLibrary.joined;
import static whowins.oracle.NoAnswer.tooHardUnless;
import static whowins.oracle.Plain.list;

import java.util.ArrayList;
import java.util.List;

/** The library's lists of lists, by recursion. */
public final class NaiveFamilies {
    private static final int MOST_LISTS = 10_000;

    private NaiveFamilies() {}

    public static List<Object> product(List<Object> lists) {
        if (lists.isEmpty()) {
            return List.of(List.of());
        }
        List<Object> all = new ArrayList<>();
        list(lists.get(0)).forEach(head -> addAfter(head, product(lists.subList(1, lists.size())), all));
        return all;
    }

    /** Those without the last element, and then the same ones with it. */
    public static List<Object> subsets(List<Object> xs) {
        if (xs.isEmpty()) {
            return List.of(List.of());
        }
        tooHardUnless(xs.size() <= 12, "many subsets");
        List<Object> without = subsets(xs.subList(0, xs.size() - 1));
        List<Object> last = xs.subList(xs.size() - 1, xs.size());
        return joined(
                without,
                without.stream().<Object>map(each -> joined(list(each), last)).toList());
    }

    public static List<Object> combinations(List<Object> xs, long size) {
        List<Object> all = new ArrayList<>(size == 0 ? List.of(List.of()) : List.of());
        for (int i = 0; size > 0 && size <= xs.size() - i; i++) {
            addAfter(xs.get(i), combinations(xs.subList(i + 1, xs.size()), size - 1), all);
        }
        return all;
    }

    public static List<Object> permutations(List<Object> xs) {
        tooHardUnless(xs.size() <= 7, "many permutations");
        List<Object> all = new ArrayList<>(xs.isEmpty() ? List.of(List.of()) : List.of());
        for (int i = 0; i < xs.size(); i++) {
            addAfter(xs.get(i), permutations(joined(xs.subList(0, i), xs.subList(i + 1, xs.size()))), all);
        }
        return all;
    }

    public static List<Object> partitions(long n) {
        tooHardUnless(n <= 25, "many partitions");
        return partitions(n, n);
    }

    private static List<Object> partitions(long n, long largest) {
        List<Object> all = new ArrayList<>(n == 0 ? List.of(List.of()) : List.of());
        for (long head = Math.min(n, largest); head > 0; head--) {
            addAfter(head, partitions(n - head, head), all);
        }
        return all;
    }

    private static void addAfter(Object head, List<Object> tails, List<Object> all) {
        tails.forEach(tail -> all.add(joined(List.of(head), list(tail))));
        tooHardUnless(all.size() < MOST_LISTS, "many lists");
    }
}

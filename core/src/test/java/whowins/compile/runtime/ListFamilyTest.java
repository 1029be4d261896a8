package whowins.compile.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import whowins.base.StepCounter;
import whowins.lang.ir.Type;
import whowins.oracle.NaiveFamilies;
import whowins.oracle.Plain;

class ListFamilyTest {
    private static final Type INTS = new Type.ListOf(Type.INT);
    private static final Type GRID = new Type.ListOf(INTS);

    private final StepCounter work = StepCounter.unlimited();
    private final Random random = new Random(1);

    /** Many of its elements are equal. */
    private List<Object> anyList(Type type, int length) {
        return Stream.<Object>generate(
                        () -> type.isFlat() ? (Object) random.nextLong(3) : anyList(type.at(0), random.nextInt(4)))
                .limit(length)
                .toList();
    }

    private Object listed(ListFamily family, Type element) {
        return Plain.of(family.all(work), new Type.ListOf(element));
    }

    @Test
    void selectionsComeInTheOrderOfTheirRecursions() {
        for (Type type : List.of(INTS, GRID)) {
            for (int length = 0; length <= 6; length++) {
                List<Object> xs = anyList(type, length);
                Object list = Plain.exported(xs, type);

                assertThat(listed(ListFamily.subsets(list), type)).isEqualTo(NaiveFamilies.subsets(xs));
                assertThat(listed(ListFamily.permutations(list), type)).isEqualTo(NaiveFamilies.permutations(xs));
                for (long size : new long[] {Long.MIN_VALUE, -1, 0, 1, 2, 3, 4, 5, 6, 7, 1L << 32}) {
                    assertThat(listed(ListFamily.combinations(list, size), type))
                            .isEqualTo(NaiveFamilies.combinations(xs, size));
                }
            }
        }
    }

    @Test
    void soDoProductsAndPartitions() {
        for (int round = 0; round < 100; round++) {
            Type choice = round % 2 == 0 ? INTS : GRID;
            List<Object> lists = anyList(new Type.ListOf(choice), round % 5);
            Object[] exported = (Object[]) Plain.exported(lists, new Type.ListOf(choice));

            assertThat(listed(ListFamily.product(exported, choice.isFlat()), choice))
                    .isEqualTo(NaiveFamilies.product(lists));
        }
        for (long n = -2; n <= 15; n++) {
            assertThat(listed(ListFamily.partitions(n), INTS)).isEqualTo(NaiveFamilies.partitions(n));
        }
        assertThat(ListFamily.partitions(40).all(work)).hasSize(37_338);
    }

    @Test
    void aFamilyTooLargeToListIsMadeOnDemand() {
        long[] list = new long[2000];
        Arrays.setAll(list, i -> i);

        assertThat(third(ListFamily.subsets(list))).containsExactly(1);
        assertThat(third(ListFamily.combinations(list, 1000))).endsWith(998, 1001);
        assertThat(third(ListFamily.permutations(list))).endsWith(1998, 1997, 1999);
        assertThat(third(ListFamily.partitions(Long.MAX_VALUE))).containsExactly(Long.MAX_VALUE - 2, 2);
    }

    private long[] third(ListFamily family) {
        family.next(work);
        family.next(work);
        return (long[]) family.next(work);
    }
}

package whowins.compile.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static whowins.passes.terms.Terms.INTS;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.LongBinaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import whowins.base.StepCounter;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.passes.terms.Seeds;

/** The operations behind {@link Primitive}, each against a naive twin. */
class PrimitivesTest {
    private static final long[] ODD_VALUES = {0, 1, -1, 2, 1L << 32, (1L << 32) + 1, Long.MIN_VALUE, Long.MAX_VALUE};

    private final StepCounter work = StepCounter.unlimited();

    @Test
    void aGroupHasTheItemsOfEachKeyOnceAndInOrder() {
        for (long seed : Seeds.of(200)) {
            SplittableRandom random = new SplittableRandom(seed);
            boolean isScalar = seed % 3 == 0;
            Supplier<Object> key = () -> isScalar
                    ? (Object) values(random, 1, 8)[0]
                    : seed % 3 == 1
                            ? values(random, random.nextInt(3), 3)
                            : new Object[] {values(random, 1, 2)[0], values(random, random.nextInt(2), 3)};
            List<List<Object>> keys = Stream.generate(
                            () -> Stream.generate(key).limit(random.nextInt(4)).toList())
                    .limit(random.nextInt(40))
                    .toList();
            Type keysType = new Type.ListOf(isScalar ? Type.INT : INTS);
            long[] items = random.longs(keys.size()).toArray();
            Object[] group = GroupIndex.group(
                    items,
                    keys.stream().map(own -> Values.compose(keysType, own)).toArray(),
                    work);
            for (int i = 0; i < 20; i++) {
                Object wanted = key.get();
                assertThat(
                                isScalar
                                        ? GroupIndex.lookUpScalar(group, (Long) wanted, work)
                                        : GroupIndex.lookUp(group, wanted, work))
                        .isEqualTo(IntStream.range(0, items.length)
                                .filter(item -> keys.get(item).stream().anyMatch(own -> Values.equal(own, wanted)))
                                .mapToLong(item -> items[item])
                                .toArray());
            }
        }
    }

    @Test
    void findsASliceAndPrefersOneEnd() {
        for (long seed : Seeds.of(2_000)) {
            SplittableRandom random = new SplittableRandom(seed);
            long[] whole = values(random, random.nextInt(20), 2);
            long[] list = values(random, random.nextInt(6), 2);
            List<Long> places = LongStream.rangeClosed(0, whole.length - list.length)
                    .filter(at -> Arrays.equals(whole, (int) at, (int) at + list.length, list, 0, list.length))
                    .boxed()
                    .toList();
            long preferred = seed % 2 == 0 ? 0 : whole.length - list.length;
            assertThat(
                            seed % 4 < 2
                                    ? TableOps.find(whole, list, seed % 2, work)
                                    : TableOps.find(rows(whole), rows(list), seed % 2, work))
                    .isIn(places.isEmpty() ? List.of(-1L) : places.contains(preferred) ? List.of(preferred) : places);
        }
    }

    @Test
    void tablesFoldEachPrefixAndBlock() {
        for (long seed : Seeds.of(70)) {
            long[] list = new SplittableRandom(seed).longs(seed % 35, -99, 99).toArray();
            assertThat(TableOps.prefixSums(list, 0)).isEqualTo(prefixes(list, Long::sum));
            assertThat(TableOps.prefixXors(list)).isEqualTo(prefixes(list, (x, y) -> x ^ y));
            assertThat(TableOps.minima(list, work)).isEqualTo(blocks(list, Math::min));
            assertThat(TableOps.maxima(list, work)).isEqualTo(blocks(list, Math::max));
            long[] ascending = Arrays.stream(list).sorted().distinct().toArray();
            LongStream.rangeClosed(-100, 100)
                    .forEach(value -> assertThat(TableOps.rank(ascending, value, work))
                            .isEqualTo(Arrays.stream(ascending)
                                    .filter(each -> each < value)
                                    .count()));
        }
        assertThatThrownBy(() -> TableOps.prefixSums(new long[] {Long.MAX_VALUE, 1}, 0))
                .isInstanceOf(RuleFault.class);
    }

    @Test
    void fillingCopiesTheListAndChecksEachIndex() {
        long[] list = {1, 2, 3};
        assertThat(TableOps.fill(list, new long[] {2, 0, 2}, 7, 0)).containsExactly(7, 2, 7);
        assertThat(list).containsExactly(1, 2, 3);
        for (long index : new long[] {-1, 3, 1L << 32}) {
            assertThatThrownBy(() -> TableOps.fill(list, new long[] {index}, 7, 0))
                    .isInstanceOf(RuleFault.class);
        }
    }

    @Test
    void aStoreGivesOneNumberToEachListHoweverItWasMade() {
        Object[] store = ListStore.store();
        Map<Long, List<Object>> lists = new HashMap<>();
        for (long seed : Seeds.of(300)) {
            SplittableRandom random = new SplittableRandom(seed);
            long[] list = values(random, random.nextInt(11), 8);
            long number = ListStore.intern(store, list, work);
            for (int i = 0; i < 2 * list.length; i++) {
                int index = random.nextInt(list.length);
                list[index] = values(random, 1, 8)[0];
                number = ListStore.put(store, number, index, list[index], 0, work);
                assertThat(number).isEqualTo(ListStore.intern(store, list, work));
                lists.put(number, Values.elements(list));
            }
            lists.put(number, Values.elements(list));
        }
        lists.forEach((number, elements) -> {
            assertThat(LongStream.range(0, ListStore.size(store, number))
                            .mapToObj(i -> (Object) ListStore.get(store, number, i, 0, work))
                            .toList())
                    .isEqualTo(elements);
        });
    }

    @Test
    void aStoreNumbersInnerListsAndChecksEachIndex() {
        Object[] store = ListStore.store();
        long grid = ListStore.intern(store, new Object[] {new long[] {4, 5, 6}, new long[0]}, work);
        long row = ListStore.get(store, grid, 0, 0, work);
        assertThat(ListStore.put(store, grid, 1, ListStore.put(store, row, 2, 9, 0, work), 0, work))
                .isEqualTo(ListStore.intern(store, new Object[] {new long[] {4, 5, 6}, new long[] {4, 5, 9}}, work));
        for (long index : new long[] {-1, 3, 1L << 32}) {
            assertThatThrownBy(() -> ListStore.get(store, row, index, 0, work)).isInstanceOf(RuleFault.class);
            assertThatThrownBy(() -> ListStore.put(store, row, index, 0, 0, work))
                    .isInstanceOf(RuleFault.class);
        }
    }

    @Test
    void componentsOfBitSetsAreThoseOfRelabelling() {
        for (long seed : Seeds.of(100)) {
            SplittableRandom random = new SplittableRandom(seed);
            int size = List.of(1, 5, 63, 64, 65, 128, 150).get((int) (seed % 7));
            long[] set = random.longs(size, 0, 5).map(Long::signum).toArray();
            long[] kept = random.longs(size, 0, 5).map(Long::signum).toArray();
            long[][] adjacency = new long[size][size];
            int[] labels = IntStream.range(0, size).toArray();
            for (int edges = random.nextInt(2 * size); edges > 0; edges--) {
                int u = random.nextInt(size);
                int v = random.nextInt(size);
                adjacency[u][v] = 1;
                adjacency[v][u] = 1;
                int least = Math.min(labels[u], labels[v]);
                int other = Math.max(labels[u], labels[v]);
                if (set[u] * kept[u] * set[v] * kept[v] == 1) {
                    Arrays.setAll(labels, i -> labels[i] == other ? least : labels[i]);
                }
            }
            Object[] components = BitSetOps.connected(
                    BitSetOps.bitSet(set),
                    BitSetOps.bitSet(kept),
                    Arrays.stream(adjacency).map(BitSetOps::bitSet).toArray(),
                    work);
            assertThat(Arrays.stream(components)
                            .map(each -> BitSetOps.members((long[]) each))
                            .toArray())
                    .isEqualTo(IntStream.range(0, size)
                            .filter(root -> labels[root] == root && set[root] * kept[root] == 1)
                            .mapToObj(root -> IntStream.range(0, size)
                                    .filter(i -> labels[i] == root)
                                    .asLongStream()
                                    .toArray())
                            .toArray());
        }
    }

    private static long[] values(SplittableRandom random, int length, int kinds) {
        return random.ints(length, 0, kinds).mapToLong(i -> ODD_VALUES[i]).toArray();
    }

    private static Object[] rows(long[] list) {
        return Arrays.stream(list).mapToObj(each -> new long[] {each}).toArray();
    }

    private static long[] prefixes(long[] list, LongBinaryOperator fold) {
        return IntStream.rangeClosed(0, list.length)
                .mapToLong(end -> Arrays.stream(list, 0, end).reduce(0, fold))
                .toArray();
    }

    private static Object[] blocks(long[] list, LongBinaryOperator fold) {
        return IntStream.iterate(1, width -> width <= list.length, width -> 2 * width)
                .mapToObj(width -> IntStream.rangeClosed(0, list.length - width)
                        .mapToLong(from -> Arrays.stream(list, from, from + width)
                                .reduce(fold)
                                .orElseThrow())
                        .toArray())
                .toArray();
    }
}

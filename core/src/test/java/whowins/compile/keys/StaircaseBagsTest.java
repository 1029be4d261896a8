package whowins.compile.keys;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongSupplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StaircaseBagsTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 5, 20, 63, 64})
    void changesBitsAsEncodingTheChangedBagWould(int width) {
        Random random = new Random(width);
        for (int round = 0; round < 5000; round++) {
            ValueCodec.Staircase codec = new ValueCodec.Staircase(random.nextInt(7) - 3, width);
            long bits = (random.nextLong() | (round % 3 == 0 ? random.nextLong() : 0)) >>> random.nextInt(3);
            long bag = round == 0 ? BitFields.mask(width) : bits & BitFields.mask(width);
            long value = codec.low() - 1 + random.nextInt(round % 2 == 0 ? width + 3 : width / 2 + 2);
            List<Long> more = new ArrayList<>();
            for (long element : (long[]) codec.decode(bag)) {
                more.add(element);
            }
            List<Long> fewer = new ArrayList<>(more);
            more.add(value);
            assertThat(orNull(() -> StaircaseBags.with(bag, value, codec.low(), width)))
                    .isEqualTo(encoded(codec, more));
            assertThat(orNull(() -> StaircaseBags.without(bag, value, codec.low(), width)))
                    .isEqualTo(fewer.remove(Long.valueOf(value)) ? encoded(codec, fewer) : null);
        }
    }

    private static Long encoded(ValueCodec codec, List<Long> bag) {
        return orNull(() -> codec.encode(bag.stream().mapToLong(n -> n).sorted().toArray()));
    }

    private static Long orNull(LongSupplier bits) {
        try {
            return bits.getAsLong();
        } catch (LayoutOverflow misfit) {
            return null;
        }
    }
}

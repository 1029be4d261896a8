package whowins.compile.keys;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import whowins.base.Source;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

class PositionKeysTest {
    private static final long[] CENTRES = {0, 0, 5, -2, 1L << 40, Long.MAX_VALUE - 9, Long.MIN_VALUE};

    @Test
    void everyKeyGivesItsPositionBackOrIsRefused() {
        int layouts = 0;
        int misfits = 0;
        for (int seed = 0; seed < 3000; seed++) {
            Random random = new Random(seed);
            List<Variable> state = List.of(variable(type(random, 2)), variable(type(random, 1)));
            long centre = CENTRES[random.nextInt(CENTRES.length)];
            LayoutSurvey survey = new LayoutSurvey(state, seed % 2 == 0);
            List<Piece> sample = List.of(position(state, centre, random), position(state, centre, random));
            sample.forEach(survey::add);
            KeyLayout layout = survey.layout(random.nextInt(4));
            NumberedKeys numbering = new NumberedKeys(state, true);
            sample.forEach(position -> assertComesBack(numbering, position));
            if (layout == null) {
                continue;
            }
            layouts++;
            sample.forEach(position -> assertComesBack(layout, position));
            for (int i = 0; i < 10; i++) {
                try {
                    assertComesBack(
                            layout, position(state, i < 7 ? centre : CENTRES[random.nextInt(CENTRES.length)], random));
                } catch (LayoutOverflow refused) {
                    misfits++;
                }
            }
        }
        assertThat(layouts).isGreaterThan(1000);
        assertThat(misfits).isBetween(1000, 9 * layouts);
    }

    @Test
    void aBagOfSmallCountsTakesItsLengthPlusItsSpread() {
        LayoutSurvey survey = new LayoutSurvey(List.of(variable(new Type.BagOf(Type.INT))), false);
        survey.add(Piece.of(new long[] {1, 1, 1, 2, 2, 3, 3, 3, 4, 9}));
        survey.add(Piece.of(new long[0]));
        assertThat(survey.layout(0).keyBits()).isEqualTo(10 + 8);
    }

    private static void assertComesBack(PositionKeys keys, Piece position) {
        long key = keys.key(position, 0);
        assertThat(keys.piece(key)).isEqualTo(position);
        assertThat(key & ~BitFields.mask(keys.keyBits())).isZero();
    }

    private static Variable variable(Type type) {
        return new Variable("v", type, Variable.Kind.VAR, 0, new Source("", "").span(0, 0));
    }

    private static Type type(Random random, int depth) {
        return switch (random.nextInt(depth == 0 ? 4 : 8)) {
            case 0, 1 -> Type.INT;
            case 2 -> Type.BOOL;
            case 3 -> Type.LETTER;
            case 4, 5 -> new Type.ListOf(type(random, depth - 1));
            case 6 -> new Type.BagOf(type(random, depth - 1));
            default -> new Type.TupleOf(List.of(type(random, depth - 1), type(random, depth - 1)));
        };
    }

    private static Piece position(List<Variable> state, long centre, Random random) {
        return new Piece(
                state.stream().map(each -> value(each.type(), centre, random)).toArray());
    }

    private static Object value(Type type, long centre, Random random) {
        if (type == Type.LETTER) {
            return (long) ".X0é✓".charAt(random.nextInt(5));
        } else if (type.isScalar()) {
            return type == Type.BOOL ? random.nextInt(2) : centre + random.nextInt(10);
        }
        List<Object> elements = new ArrayList<>();
        for (int i = 0, length = type instanceof Type.TupleOf ? 2 : random.nextInt(4); i < length; i++) {
            elements.add(value(type.at(i), centre, random));
        }
        return Values.compose(type, elements);
    }
}

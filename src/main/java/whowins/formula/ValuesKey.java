package whowins.formula;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Variable;

/** Some values, compared by content. */
public final class ValuesKey {
    private final Object[] values;
    private final int hash;

    public ValuesKey(Object[] values) {
        this.values = values;
        int mixed = 0;
        for (Object value : values) {
            int own = value instanceof Long number ? number.hashCode() : Arrays.deepHashCode(new Object[] {value});
            mixed = (mixed + own) * 0x9E3779B1;
        }
        hash = mixed;
    }

    public static ValuesKey of(List<Variable> variables, Object[] globals) {
        return new ValuesKey(
                variables.stream().map(each -> globals[each.slot()]).toArray());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ValuesKey that && hash == that.hash && Arrays.deepEquals(values, that.values);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}

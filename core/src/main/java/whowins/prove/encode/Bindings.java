package whowins.prove.encode;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Variable;

/** The values of names. A global is known by its slot, so that a stand-in for one reads the same value. */
public final class Bindings {
    private final Map<Object, Encoded> values = new HashMap<>();

    public Bindings copy() {
        Bindings copy = new Bindings();
        copy.values.putAll(values);
        return copy;
    }

    public void set(Variable variable, Encoded value) {
        values.put(key(variable), value);
    }

    public @Nullable Encoded find(Variable variable) {
        return values.get(key(variable));
    }

    private static Object key(Variable variable) {
        return variable.slot() < 0 ? variable : variable.slot();
    }
}

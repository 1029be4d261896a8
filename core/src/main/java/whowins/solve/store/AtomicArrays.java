package whowins.solve.store;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** Atomic access to array elements. A handle is slow to create, so this class is loaded only once threads share. */
public final class AtomicArrays {
    public static final VarHandle LONGS = MethodHandles.arrayElementVarHandle(long[].class);
    public static final VarHandle INTS = MethodHandles.arrayElementVarHandle(int[].class);
    static final VarHandle CHARS = MethodHandles.arrayElementVarHandle(char[].class);
    static final VarHandle BYTES = MethodHandles.arrayElementVarHandle(byte[].class);

    private AtomicArrays() {}
}

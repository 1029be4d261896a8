package whowins.compile.keys;

/** A value lies outside its packing. The position has to be packed more widely. */
public final class LayoutOverflow extends RuntimeException {
    private static final long serialVersionUID = 1L;

    LayoutOverflow() {
        super(null, null, false, false);
    }
}

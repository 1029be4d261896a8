package whowins.passes.terms;

/** Reasoning about some rules would take more than its fixed share of steps, so they are left as written. */
public final class TooIntricate extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public TooIntricate() {
        super(null, null, false, false);
    }
}

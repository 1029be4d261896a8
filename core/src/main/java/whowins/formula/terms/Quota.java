package whowins.formula.terms;

/** How many more terms a production may add. A try that gives no new term counts too, for less. */
final class Quota {
    private static final int TRIES_PER_TERM = 3;

    private long left;

    Quota(int terms) {
        left = (long) TRIES_PER_TERM * terms;
    }

    boolean isOpen() {
        return left > 0;
    }

    void count(boolean isNew) {
        left -= isNew ? TRIES_PER_TERM : 1;
    }
}

package whowins.ui.cli;

/**
 * Shows the launchers that Java can start whowins. Java's own status for failing to start is 1, which would mean a
 * counterexample, and some of its options make it exit with 0 before it runs anything.
 */
public final class JvmStartCheck {
    private static final int STARTED = 64;

    private JvmStartCheck() {}

    public static void main(String[] arguments) throws ClassNotFoundException {
        Class.forName(Main.class.getName());
        System.exit(STARTED);
    }
}

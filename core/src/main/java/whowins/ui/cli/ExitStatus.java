package whowins.ui.cli;

/** The exit statuses. */
public final class ExitStatus {
    public static final int DONE = 0;
    static final int COUNTEREXAMPLE = 1;
    static final int MISTAKE = 2;
    static final int NO_ANSWER = 3;
    static final int BUG = 70;

    /** The work was left unfinished, since nobody reads its output. A shell gives SIGPIPE the same number. */
    static final int UNREAD = 141;

    private ExitStatus() {}
}

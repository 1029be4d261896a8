package whowins;

/** Any failure that whowins foresees. Its message is ready to be shown to a person. */
public abstract sealed class WhowinsException extends RuntimeException permits MistakeException, BudgetException {
    private static final long serialVersionUID = 1L;

    WhowinsException(String message) {
        super(message);
    }
}

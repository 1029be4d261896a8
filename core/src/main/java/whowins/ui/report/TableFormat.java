package whowins.ui.report;

/** How a table or a list is printed. */
public enum TableFormat {
    TEXT,
    CSV,
    JSON,
    /** The OEIS's b-file. */
    BFILE
}

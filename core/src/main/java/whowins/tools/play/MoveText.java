package whowins.tools.play;

/** Compares what a person typed with a move's text. */
final class MoveText {
    private MoveText() {}

    /** Without regard to the kind and number of blanks, or to a colon or comma that stands for one. */
    static String plain(String text) {
        return text.replaceAll("[:,]?\\s+", " ").strip();
    }
}

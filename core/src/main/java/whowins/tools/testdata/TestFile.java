package whowins.tools.testdata;

/** One input and its answer. {@code size} is that of its largest case. */
public record TestFile(boolean isSample, String name, int cases, long size, String input, String answer) {}

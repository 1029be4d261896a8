package whowins.lang.syntax;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import whowins.base.Mistake;
import whowins.base.SourceLocation;

/**
 * Where the lexer, the parser and the type checker report a mistake before they recover from it. A log that has stopped
 * throws the mistake instead, so one code path serves both those who want all mistakes and those who want the first.
 */
public final class MistakeLog {
    public static final int MOST_MISTAKES = 100;
    /** Repeats and sequels count too, since finding the line of each takes a pass over the text. */
    private static final int MOST_REPORTS = 1000;

    private final List<Mistake> mistakes = new ArrayList<>();
    private int reports;
    private boolean stopped;

    private MistakeLog(boolean stopped) {
        this.stopped = stopped;
    }

    /** Throws the first mistake. */
    public static MistakeLog strict() {
        return new MistakeLog(true);
    }

    public static MistakeLog recovering() {
        return new MistakeLog(false);
    }

    public void report(Mistake mistake) {
        excuse(mistake);
        keep(mistake);
    }

    /** For a mistake that only follows from another. It is counted, and not kept. */
    void excuse(Mistake mistake) {
        stopped |= ++reports > MOST_REPORTS || mistakes.size() == MOST_MISTAKES;
        if (stopped) {
            throw mistake;
        }
    }

    /** Keeps one mistake for each place, and never throws. */
    public void keep(Mistake mistake) {
        if (mistakes.size() < MOST_MISTAKES && mistakes.stream().noneMatch(kept -> compare(kept, mistake) == 0)) {
            mistakes.add(mistake);
        }
    }

    /** For a mistake that everything after it would repeat, such as passing a limit of size or nesting. */
    public void stop() {
        stopped = true;
    }

    public boolean hasStopped() {
        return stopped;
    }

    public int size() {
        return mistakes.size();
    }

    public boolean isEmpty() {
        return mistakes.isEmpty();
    }

    /** Adds a note to each mistake that came after the log had this size. */
    public void annotateFrom(int size, String note) {
        mistakes.subList(size, mistakes.size()).replaceAll(mistake -> mistake.withNote(note));
    }

    public List<Mistake> inWrittenOrder() {
        return mistakes.stream().sorted(MistakeLog::compare).toList();
    }

    private static int compare(Mistake a, Mistake b) {
        return Comparator.comparingInt(SourceLocation::line)
                .thenComparingInt(SourceLocation::column)
                .compare(Objects.requireNonNull(a.place()), Objects.requireNonNull(b.place()));
    }
}

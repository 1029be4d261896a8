package whowins.base;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An error that the user has to correct: in the rules, or in the input or the call. */
public final class Mistake extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** What went wrong, for callers that treat some mistakes differently. */
    public enum Kind {
        /** In the input or the call. Every other kind is in the rules. */
        INPUT,
        RULES,
        /** A number past 64 bits. */
        OVERFLOW,
        /** Calls nested past the limit. */
        RECURSION;

        /** Whether a case may cause it merely by being large. */
        public boolean isSizeLimit() {
            return this == OVERFLOW || this == RECURSION;
        }
    }

    private final Kind kind;
    private final transient @Nullable SourceLocation place;
    private final String reason;
    private final transient List<String> notes;

    private Mistake(Kind kind, @Nullable SourceLocation place, String reason, List<String> notes) {
        super(null, null, false, false);
        this.kind = kind;
        this.place = place;
        this.reason = reason;
        this.notes = notes;
    }

    public static Mistake inRules(Span span, String reason) {
        return of(Kind.RULES, span, reason);
    }

    public static Mistake of(Kind kind, Span span, String reason) {
        return new Mistake(kind, span.place(), reason, List.of());
    }

    public static Mistake inInput(SourceLocation place, String reason) {
        return new Mistake(Kind.INPUT, place, reason, List.of());
    }

    /** A mistake with no place in a file, such as one in the call. */
    public static Mistake inInput(String reason) {
        return new Mistake(Kind.INPUT, null, reason, List.of());
    }

    /** A file that could not be used, where {@code verb} is what was tried: "read" or "write". */
    public static Mistake ofFile(String verb, String file, IOException failure) {
        String why = failure instanceof NoSuchFileException
                ? "no such file or folder"
                : failure instanceof AccessDeniedException
                        ? "permission denied"
                        : failure instanceof FileSystemException system && system.getReason() != null
                                ? system.getReason()
                                : String.valueOf(failure.getMessage());
        return inInput("cannot " + verb + " " + file + ": " + why);
    }

    /** The same mistake with one more line under it, such as the position in which it arose. */
    public Mistake withNote(String note) {
        List<String> more = new ArrayList<>(notes);
        more.add(note);
        return new Mistake(kind, place, reason, more);
    }

    public Kind kind() {
        return kind;
    }

    public boolean isInRules() {
        return kind != Kind.INPUT;
    }

    public @Nullable SourceLocation place() {
        return place;
    }

    /** The cause alone, without the place or the notes. */
    public String reason() {
        return reason;
    }

    public List<String> notes() {
        return notes;
    }

    @Override
    public String getMessage() {
        StringBuilder message = new StringBuilder();
        message.append(place == null ? reason : place + ": " + reason + "\n" + place.excerpt());
        for (String note : notes) {
            message.append("\n  ").append(note);
        }
        return message.toString();
    }
}

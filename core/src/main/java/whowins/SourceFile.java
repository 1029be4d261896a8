package whowins;

import java.util.Optional;
import whowins.export.Exporter;

/** A game as a program for a judge, in one file. Immutable. */
public final class SourceFile {
    /** What a file can be written in. */
    public enum Language {
        /** C++17, with the standard library alone. */
        CPP,
        /** Java 8, in the class {@code Main}. */
        JAVA
    }

    private final Language language;
    private final Exporter.Result result;

    SourceFile(Language language, Exporter.Result result) {
        this.language = language;
        this.result = result;
    }

    /** {@return the source, which is under 64 KB in UTF-8} */
    public String text() {
        return result.source();
    }

    /** {@return a name under which it compiles} */
    public String name() {
        return language == Language.CPP ? "main.cpp" : "Main.java";
    }

    /** {@return how the program answers and how far that can be trusted, in one line, as its first comment says} */
    public String method() {
        return result.method();
    }

    /** {@return whether the method is exact, and whowins's own search gave up on a case at the limits that the rules state} */
    public boolean mayBeTooSlow() {
        return result.mayBeTooSlow();
    }

    /** {@return the formula that the program rests on; empty if its method is exact} */
    public Optional<Formula> formula() {
        return Optional.ofNullable(result.formula()).map(Formula::new);
    }
}

package whowins.ui.cli;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import whowins.base.AtomicFile.Content;
import whowins.base.Mistake;
import whowins.ui.report.JsonWriter;

/** The standard streams of one run, whether they are terminals, and whether the user has pressed Ctrl-C. */
public final class Terminal {
    private InputStream in;
    private final StandardOutput bytesOut;
    private final PrintWriter out;
    private final PrintStream rawErr;
    private final PrintWriter err;
    private final boolean outIsTerminal;
    private final boolean errIsTerminal;
    private final AtomicBoolean interrupted = new AtomicBoolean();
    private volatile boolean outdated;
    private volatile boolean saving;
    private boolean lostOutput;

    public Terminal(InputStream in, OutputStream out, OutputStream err, boolean outIsTerminal, boolean errIsTerminal) {
        this.in = in;
        bytesOut = new StandardOutput(out);
        this.out = new PrintWriter(utf8(bytesOut));
        rawErr = new PrintStream(err, true, StandardCharsets.UTF_8);
        this.err = new PrintWriter(new ControlCharacterFilter(utf8(err)), true);
        this.outIsTerminal = outIsTerminal;
        this.errIsTerminal = errIsTerminal;
    }

    InputStream in() {
        return in;
    }

    /** Standard output for data, which is written unchanged. Buffered; a failure is reported by {@link #finish}. */
    public PrintWriter out() {
        return out;
    }

    /** Prints text for people. Control characters are replaced, so that users' text cannot send escape codes. */
    public void show(String text) {
        new PrintWriter(new ControlCharacterFilter(out)).print(text);
    }

    void printJson(Consumer<JsonWriter> keys) {
        out.print(JsonWriter.of(keys) + "\n");
    }

    /** Prints a line of data, even if the output before it broke off within a line. */
    void printLine(String line) {
        out.flush();
        out.print((bytesOut.isAtLineStart() ? "" : "\n") + line + "\n");
    }

    /** Prints a message on standard error, after all that was printed before it. */
    void tell(String message) {
        tell(message, false);
    }

    void tell(Mistake mistake) {
        tell(mistake.getMessage(), mistake.place() != null);
    }

    /** A message that starts with {@code file:line:column:} gets no prefix, so that editors find the place. */
    void tell(String message, boolean startsWithPlace) {
        out.flush();
        err.println(startsWithPlace ? message : "whowins: " + message);
    }

    /** Writes bytes to standard output, and stops soon after a write has failed. */
    void send(Content content) throws IOException {
        out.flush();
        bytesOut.setAbandons(true);
        try {
            content.writeTo(bytesOut);
        } catch (StandardOutput.Abandoned unread) {
            // The work is done, so its status stands.
        } finally {
            bytesOut.setAbandons(false);
        }
    }

    /** For a command that writes as it works, perhaps for ever: it is ended soon after standard output has failed. */
    void stopWhenUnread() {
        bytesOut.setAbandons(true);
    }

    /** Whether a write to standard output has failed, as when its reader has left. */
    boolean isUnread() {
        return bytesOut.hasFailed();
    }

    /** For messages. Control characters are replaced, wherever they came from. */
    public PrintWriter err() {
        return err;
    }

    /** Standard error with nothing replaced, for our own escape codes and for data. */
    PrintStream rawErr() {
        return rawErr;
    }

    /** Reports an output that could not be written, while the run goes on to its others. */
    void reportLost(Mistake failure) {
        err.println("whowins: " + failure.getMessage());
        lostOutput = true;
    }

    /** Flushes standard output, and never throws. */
    void flush() {
        bytesOut.setAbandons(false);
        out.flush();
    }

    /** The final exit status: {@code status}, unless an output could not be written. */
    public int finish(int status) {
        IOException failure = bytesOut.failure();
        if (failure != null) {
            reportLost(Mistake.ofFile("write", "the output", failure));
        }
        return lostOutput && status != ExitStatus.BUG ? ExitStatus.MISTAKE : status;
    }

    boolean outIsTerminal() {
        return outIsTerminal;
    }

    boolean errIsTerminal() {
        return errIsTerminal;
    }

    boolean hasColour() {
        return outIsTerminal && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    }

    void interrupt() {
        interrupted.set(true);
    }

    /** Lets Ctrl-C end a wait for input, for a command that must not just be abandoned there. */
    void makeInputStoppable() {
        in = in instanceof StoppableInput ? in : new StoppableInput(in, interrupted::get);
    }

    /** While a table file is being saved, Ctrl-C waits for that. */
    void setSaving(boolean isSaving) {
        saving = isSaving;
    }

    boolean isSaving() {
        return saving;
    }

    /** Whether the work in hand should stop. */
    boolean isInterrupted() {
        return interrupted.get() || outdated;
    }

    /** For {@code --watch}: whether the rules were saved after the work in hand began, which interrupts that work alone. */
    void setOutdated(boolean outdated) {
        this.outdated = outdated;
    }

    boolean isOutdated() {
        return outdated;
    }

    static Writer utf8(OutputStream stream) {
        return new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8));
    }
}

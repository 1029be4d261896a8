package whowins.z3;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.z3.Context;
import com.microsoft.z3.Global;
import com.microsoft.z3.Native;
import com.microsoft.z3.Z3Exception;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;

/** The child process. It greets, and then answers each line of SMT-LIB commands with one line. */
public final class Z3Worker {
    static final String READY = "ready";
    private static final String MOST_MEGABYTES = "2048";

    private Z3Worker() {}

    /** The one argument is the temporary folder, into which Z3's native library is unpacked. */
    public static void main(String[] arguments) throws IOException {
        // A long question would otherwise outlive a parent that is killed.
        var unused = ProcessHandle.current()
                .parent()
                .map(parent ->
                        parent.onExit().thenRun(() -> Runtime.getRuntime().halt(0)));
        Context context;
        try {
            Global.setParameter("memory_max_size", MOST_MEGABYTES);
            context = new Context();
        } catch (LinkageError | RuntimeException unsupported) {
            reply(String.valueOf(unsupported.getCause() != null ? unsupported.getCause() : unsupported));
            return;
        } finally {
            Z3Process.delete(Path.of(arguments[0]));
        }
        reply(READY);
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String commands = in.readLine(); commands != null; commands = in.readLine()) {
            try {
                reply(Native.evalSmtlib2String(context.nCtx(), commands));
            } catch (Z3Exception failed) {
                reply("(error) " + failed.getMessage());
            }
        }
    }

    private static void reply(String text) {
        System.out.println(text.replaceAll("\\s+", " ").strip());
        System.out.flush();
    }
}

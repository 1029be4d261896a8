package whowins.ui.cli;

import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Runs the common commands once, so that the launcher learns which classes belong in its class-data archive. */
public final class ArchiveTrainingRun {
    private ArchiveTrainingRun() {}

    /** With the argument {@code judge}, runs that command alone. */
    public static void main(String[] arguments) {
        rehearseJudge();
        if (!List.of(arguments).contains("judge")) {
            rehearseOthers();
        }
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {}));
        System.exit(ExitStatus.DONE);
    }

    private static void rehearseJudge() {
        rehearse("3566\n\n", "judge", "game31");
        rehearse("1\n1\n2\n1\n3\n5\n0\n", "judge", "undercut");
        rehearse("1\n2\naaaaaabbbbbcccccddddeeefffgghhij\nab\n", "judge", "letters");
        rehearse("3 8 8 8\n", "judge", "chomp");
        rehearse("4 1 2 3 4\n", "judge", "row-ends");
        rehearse("2 2 1\n1 2\n2 1\n", "judge", "graph-token");
    }

    private static void rehearseOthers() {
        rehearse("", "solve", "kayles", "rows=[5]", "--json");
        rehearse("", "solve", "game31", "3566");
        rehearse("", "heap", "0.77");
        rehearse("1,-1\n-1,1\n", "matrix", "-");
        rehearse("", "table", "wythoff", "a=0..3", "b=0..3");
        rehearse("", "check", "wythoff", "--claim", "a + b < 3 or winner == first");
    }

    private static void rehearse(String input, String... arguments) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        byte[] bytes = input.getBytes(StandardCharsets.UTF_8);
        Main.run(new Terminal(new ByteArrayInputStream(bytes), nowhere, nowhere, false, false), arguments);
    }
}

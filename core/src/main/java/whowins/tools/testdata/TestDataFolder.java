package whowins.tools.testdata;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.base.AtomicFile;
import whowins.base.Mistake;

/**
 * The folder that test data goes into. Every file is written to a temporary draft before any is replaced, so a failure to
 * write leaves the folder as it was. Each input is deleted before its answer is replaced, and renamed into place after
 * that, so wherever the process is killed, each input that is there has its own answer.
 */
public record TestDataFolder(Path root, TestDataFolder.Layout layout) {
    /** Where a judge's tools look for tests. */
    public enum Layout {
        /** ICPC and Kattis packages. */
        ICPC,
        /** online-judge-tools. */
        OJ
    }

    /** The path of a test's input. */
    public Path input(TestFile file) {
        return path(file, ".in");
    }

    /** The test files that are there now. */
    public List<Path> existing() {
        Path folder = root.resolve(layout == Layout.ICPC ? "data" : "test");
        if (Files.exists(root) && !Files.isDirectory(root)) {
            throw Mistake.inInput("cannot write into " + root + ": it is not a folder");
        } else if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> paths = Files.walk(folder, 2, FileVisitOption.FOLLOW_LINKS)) {
            return paths.filter(path -> path.toString().matches("(?s).*\\.(in|ans|out)"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw Mistake.ofFile("read", folder.toString(), e);
        } catch (UncheckedIOException e) {
            throw Mistake.ofFile("read", folder.toString(), Objects.requireNonNull(e.getCause()));
        }
    }

    /** Fails now, if the folders cannot be made or written into. */
    public void requireWritable() {
        for (Path folder : folders()) {
            Path there = folder.toAbsolutePath();
            while (there.getParent() != null && !Files.exists(there, LinkOption.NOFOLLOW_LINKS)) {
                there = there.getParent();
            }
            if (!Files.isDirectory(there)) {
                throw Mistake.inInput("cannot write into " + there + ": it is not a folder");
            }
            try {
                AtomicFile.requireWritable(there.resolve(".whowins"));
            } catch (IOException e) {
                throw Mistake.ofFile("write into", folder.toString(), e);
            }
        }
    }

    /** The existing files that writing the suite would replace. */
    public List<Path> replacedBy(TestData suite) {
        return suite.files().stream()
                .flatMap(file -> Stream.of(input(file), answer(file)))
                .filter(path -> Files.exists(path, LinkOption.NOFOLLOW_LINKS))
                .toList();
    }

    /** Writes the files, and replaces those of the same names only if told to. A link is replaced, not followed. */
    public void write(TestData suite, boolean replace) {
        List<Path> taken = replacedBy(suite);
        if (!replace && !taken.isEmpty()) {
            throw Mistake.inInput("cannot write " + taken.get(0) + ": something else is there");
        }
        Deque<Closeable> rollback = new ArrayDeque<>();
        try {
            try {
                for (Path folder : folders()) {
                    makeFolder(folder.toAbsolutePath(), rollback);
                    removeOldDrafts(folder);
                }
                List<Drafts> tests = new ArrayList<>();
                for (TestFile file : suite.files()) {
                    tests.add(new Drafts(
                            draft(input(file), file.input(), rollback), draft(answer(file), file.answer(), rollback)));
                }
                commit(suite, tests);
                rollback.clear();
            } finally {
                for (Closeable step : rollback) {
                    step.close();
                }
            }
        } catch (IOException e) {
            throw Mistake.ofFile("write into", root.toString(), e);
        }
    }

    private record Drafts(AtomicFile input, AtomicFile answer) {}

    private void commit(TestData suite, List<Drafts> tests) {
        for (int i = 0; i < tests.size(); i++) {
            Path input = input(suite.files().get(i));
            try {
                Files.deleteIfExists(input);
                tests.get(i).answer.commit();
                tests.get(i).input.commit();
            } catch (IOException e) {
                throw Mistake.ofFile("write", input.toString(), e)
                        .withNote("The tests before it are new. Each input that is there has its own answer.");
            }
        }
    }

    private static AtomicFile draft(Path file, String text, Deque<Closeable> rollback) {
        try {
            AtomicFile draft = AtomicFile.draft(file, AtomicFile.Content.of(text));
            rollback.push(draft);
            return draft;
        } catch (IOException e) {
            throw Mistake.ofFile("write", file.toString(), e);
        }
    }

    /** Removes the drafts that a killed run left behind. */
    private static void removeOldDrafts(Path folder) throws IOException {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, AtomicFile.DRAFTS)) {
            for (Path draft : drafts) {
                Files.deleteIfExists(draft);
            }
        }
    }

    private List<Path> folders() {
        return layout == Layout.ICPC
                ? List.of(root.resolve("data/sample"), root.resolve("data/secret"))
                : List.of(root.resolve("test"));
    }

    private Path answer(TestFile file) {
        return path(file, layout == Layout.ICPC ? ".ans" : ".out");
    }

    private Path path(TestFile file, String ending) {
        return layout == Layout.ICPC
                ? root.resolve("data")
                        .resolve(file.isSample() ? "sample" : "secret")
                        .resolve(file.name() + ending)
                : root.resolve("test").resolve((file.isSample() ? "sample-" : "") + file.name() + ending);
    }

    private static void makeFolder(@Nullable Path folder, Deque<Closeable> rollback) throws IOException {
        if (folder != null && !Files.isDirectory(folder)) {
            makeFolder(folder.getParent(), rollback);
            Files.createDirectory(folder);
            // This leaves a folder that has files in it by then.
            rollback.push(folder.toFile()::delete);
        }
    }
}

package whowins.ui.cli;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import whowins.base.AtomicFile;
import whowins.base.AtomicFile.Content;
import whowins.base.FileLinks;
import whowins.base.Mistake;

/**
 * One place that a command writes to, from {@link OutputPlanner}. A regular file is replaced atomically, and anything else is
 * appended to. A failure is reported and sets the exit status, but is not thrown, so that the other outputs are written.
 */
final class OutputFile {
    static final Path DASH = Path.of("-");

    enum Kind {
        FILE,
        STANDARD_OUTPUT,
        STANDARD_ERROR,
        /** A FIFO, or a descriptor such as {@code /dev/fd/3}. */
        STREAM,
        /** A terminal, or {@code /dev/null}: several outputs may share it. */
        DEVICE;

        private static final int FILE_TYPE = 0xF000;
        private static final int CHARACTER_DEVICE = 0x2000;

        static Kind of(Path file) throws IOException {
            Path path = file.equals(DASH) ? file : FileLinks.follow(file);
            if (path.equals(DASH) || isDescriptor(path, 1)) {
                return STANDARD_OUTPUT;
            } else if (isDescriptor(path, 2)) {
                return STANDARD_ERROR;
            } else if (!FileLinks.isDescriptor(path)
                    && (!Files.exists(path) || Files.isRegularFile(path) || Files.isDirectory(path))) {
                return FILE;
            }
            boolean hasTypes =
                    path.getFileSystem().supportedFileAttributeViews().contains("unix");
            return hasTypes && ((int) Files.getAttribute(path, "unix:mode") & FILE_TYPE) != CHARACTER_DEVICE
                    ? STREAM
                    : DEVICE;
        }

        private static boolean isDescriptor(Path path, int number) throws IOException {
            return FileLinks.isDescriptor(path) && path.equals(FileLinks.follow(Path.of("/dev/fd/" + number)));
        }
    }

    private final Path name;
    private final Path path;
    private final Kind kind;
    private final Terminal terminal;

    OutputFile(Path name, Terminal terminal) throws IOException {
        this.name = name;
        this.terminal = terminal;
        kind = Kind.of(name);
        path = kind == Kind.STANDARD_OUTPUT ? Path.of("/dev/stdout") : FileLinks.follow(name);
    }

    Kind kind() {
        return kind;
    }

    Path path() {
        return path;
    }

    /** Does not open a stream: opening a FIFO would wait for its reader, and closing it would send an end of file. */
    void requireWritable() throws IOException {
        if (kind == Kind.FILE) {
            AtomicFile.requireWritable(path);
        } else if (kind == Kind.STREAM || kind == Kind.DEVICE) {
            // A descriptor's link shows how it was opened. One that the user did not open is Java's own, such as a jar.
            if (Files.isSymbolicLink(path)
                    && !Files.getPosixFilePermissions(path, LinkOption.NOFOLLOW_LINKS)
                            .contains(PosixFilePermission.OWNER_WRITE)) {
                throw new FileSystemException(path.toString(), null, "it is not open for writing");
            } else if (!Files.isWritable(path)) {
                throw new AccessDeniedException(path.toString());
            }
        }
    }

    /** Returns whether it was written. */
    boolean write(Content content) {
        return write(content, true);
    }

    /** Content that is not {@code complete} replaces a file only if it starts with all that the file holds. */
    boolean write(Content content, boolean complete) {
        try {
            switch (kind) {
                case FILE -> {
                    return replace(content, complete);
                }
                case STANDARD_OUTPUT -> terminal.send(content);
                case STANDARD_ERROR -> writeBuffered(content, terminal.rawErr());
                case STREAM, DEVICE -> {
                    try (OutputStream out = Files.newOutputStream(path, StandardOpenOption.APPEND)) {
                        writeBuffered(content, out);
                    }
                }
            }
            return true;
        } catch (IOException e) {
            terminal.reportLost(Mistake.ofFile("write", name.toString(), e));
            return false;
        }
    }

    private boolean replace(Content content, boolean complete) throws IOException {
        try (AtomicFile file = AtomicFile.draft(path, content)) {
            if (!complete && !file.extendsTarget()) {
                terminal.err()
                        .println("whowins: " + name + " is kept as it was, since this run fell short and would lose"
                                + " what is there. To have a short run's result, remove it or name another file.");
                return false;
            }
            file.commit();
            return true;
        }
    }

    private static void writeBuffered(Content content, OutputStream stream) throws IOException {
        OutputStream out = new BufferedOutputStream(stream, 1 << 16);
        content.writeTo(out);
        out.flush();
    }
}

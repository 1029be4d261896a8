package whowins.base;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A file's next content, written to a hidden draft beside it and then renamed over it: a reader, or a run after a crash,
 * sees either the old content or the new. The draft has the mode and owner of the file that it replaces. It is removed
 * by {@link #close}, or else when Java shuts down.
 */
public final class AtomicFile implements Closeable {
    /** The names of drafts, as a glob. */
    public static final String DRAFTS = ".whowins-*.tmp";

    /** Writes a file's bytes. It must flush any wrapper that it puts around the stream, and leave the stream open. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;

        /** Text as UTF-8. */
        static Content of(String text) {
            return out -> out.write(text.getBytes(StandardCharsets.UTF_8));
        }
    }

    private final Path target;
    private final Path draft;

    private AtomicFile(Path target) {
        this.target = target;
        String random = Long.toHexString(ThreadLocalRandom.current().nextLong());
        draft = target.resolveSibling(DRAFTS.replace("*", random));
    }

    /** Drafts the content of {@code target}. A link there is itself replaced: {@link FileLinks#follow} it first, or not. */
    public static AtomicFile draft(Path target, Content content) throws IOException {
        AtomicFile file = new AtomicFile(target);
        try {
            file.write(content);
            return file;
        } catch (IOException | RuntimeException | Error failure) {
            file.close();
            throw failure;
        }
    }

    /** Fails as {@link #draft} would before its first byte, and changes nothing. */
    public static void requireWritable(Path target) throws IOException {
        try (AtomicFile file = new AtomicFile(target)) {
            file.create().close();
        }
    }

    /** Whether a commit would lose nothing: the target is missing, or the draft starts with all of it. */
    public boolean extendsTarget() throws IOException {
        long difference = Files.exists(target) ? Files.mismatch(target, draft) : -1;
        return difference < 0 || difference == Files.size(target);
    }

    public void commit() throws IOException {
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Commits unless the target exists, and says whether it did. Of several that race, one succeeds. */
    public boolean commitIfAbsent() throws IOException {
        try {
            try {
                Files.createLink(target, draft);
            } catch (FileSystemException | UnsupportedOperationException takenOrNoHardLinks) {
                // This looks and then renames, so it is the second choice.
                Files.move(draft, target);
            }
            return true;
        } catch (FileAlreadyExistsException taken) {
            return false;
        }
    }

    @Override
    public void close() throws IOException {
        if (Files.exists(draft)) {
            Files.deleteIfExists(draft);
        }
    }

    private void write(Content content) throws IOException {
        try (FileChannel channel = create()) {
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
            content.writeTo(out);
            out.flush();
            channel.force(true);
        }
    }

    private FileChannel create() throws IOException {
        PosixFileAttributes old = replaced();
        try {
            // This happens after the shutdown hooks, so a run that is stopped by a signal can still save.
            draft.toFile().deleteOnExit();
        } catch (IllegalStateException tooLate) {
            throw new IOException("Java is shutting down", tooLate);
        }
        if (old == null) {
            return FileChannel.open(draft, CREATE_NEW, WRITE);
        }
        FileChannel channel = FileChannel.open(
                draft,
                Set.of(CREATE_NEW, WRITE),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        inherit(old);
        return channel;
    }

    /** The attributes to keep, if there are any. A rename would pass over a file's own protection, so this does not. */
    private @Nullable PosixFileAttributes replaced() throws IOException {
        BasicFileAttributes old;
        try {
            old = Files.readAttributes(target, BasicFileAttributes.class, NOFOLLOW_LINKS);
        } catch (NoSuchFileException missing) {
            return null;
        }
        if (old.isSymbolicLink()) {
            return null;
        } else if (!old.isRegularFile()) {
            throw new FileSystemException(
                    target.toString(), null, old.isDirectory() ? "it is a folder" : "it is not a regular file");
        } else if (!Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString());
        }
        PosixFileAttributeView view = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        return view == null ? null : view.readAttributes();
    }

    private void inherit(PosixFileAttributes old) {
        PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        Set<PosixFilePermission> mode = new HashSet<>(old.permissions());
        try {
            view.setGroup(old.group());
        } catch (IOException notAMember) {
            // One group's rights must not pass to another.
            mode.removeAll(PosixFilePermissions.fromString("---rwx---"));
        }
        try {
            view.setPermissions(mode);
            view.setOwner(old.owner());
        } catch (IOException notAllowed) {
            // Only root can give a file away, and some file systems have no modes. Nobody has gained a right.
        }
    }
}

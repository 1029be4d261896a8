package whowins.base;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;

/** A file of saved work, which several runs may replace in turn, each by an {@link AtomicFile}. */
public final class SharedFile {
    /** Reads the file that is there, and may commit a draft over it. */
    @FunctionalInterface
    public interface Update {
        void of(FileChannel old) throws IOException;
    }

    private SharedFile() {}

    /**
     * Runs an update under a lock on the file. Whoever waited for that lock may hold a file that has been replaced meanwhile, and then
     * tries again. To close any channel of a file drops the whole process's locks on it, so no other thread may do so meanwhile.
     */
    public static void update(Path file, Update update) throws IOException {
        while (true) {
            List<Object> before = identity(file);
            try (FileChannel old = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
                old.lock();
                if (identity(file).equals(before)) {
                    update.of(old);
                    return;
                }
            }
        }
    }

    /** The mistake for a file that is damaged, or is that of other work. */
    public static Mistake refusal(Path file, String why) {
        return Mistake.inInput(file + " " + why).withNote("It is left as it is. Name another file to start afresh.");
    }

    private static List<Object> identity(Path file) throws IOException {
        BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
        return List.of(String.valueOf(now.fileKey()), now.lastModifiedTime(), now.size());
    }
}

package whowins.base;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where a path leads, through symbolic and hard links. */
public final class FileLinks {
    /** As Linux has it. */
    private static final int MOST_LINKS = 40;

    private FileLinks() {}

    /**
     * The real path of a file that need not exist, though its folder must. It stops at a {@link #isDescriptor
     * descriptor}, which stands for an open stream and not for the file behind that.
     */
    public static Path follow(Path file) throws IOException {
        Path path = file.toAbsolutePath();
        for (int links = 0; links <= MOST_LINKS; links++) {
            Path folder = path.getParent();
            path = folder == null ? path : folder.toRealPath().resolve(path.getFileName());
            if (isDescriptor(path) || !Files.isSymbolicLink(path)) {
                return path;
            }
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        throw new FileSystemException(file.toString(), null, "too many levels of symbolic links");
    }

    /** Whether a followed path is a file descriptor, as {@code /dev/stdout} and {@code /dev/fd/3} are. */
    public static boolean isDescriptor(Path followed) {
        return followed.toString().matches("/(dev|proc/\\d+(/task/\\d+)?)/fd/\\d+");
    }

    /** Whether two paths name one file, or would once it is made. */
    public static boolean areSameFile(Path one, Path other) {
        try {
            boolean bothExist = Files.exists(one) && Files.exists(other);
            return bothExist ? Files.isSameFile(one, other) : follow(one).equals(follow(other));
        } catch (IOException leadsNowhere) {
            return false;
        }
    }
}

package whowins.spark;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.ChecksumException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.engine.saved.Fingerprint;

/**
 * The folder of one job, on any Hadoop file system:
 *
 * <pre>
 * whowins-job.txt       what the job is
 * positions/depth=N/    the positions after exactly N moves, until they have values
 * values/depth=N/       the same with their values
 * solved/               every position once, in ascending order
 * unfinished/           layers that are being written
 * </pre>
 *
 * A layer is renamed into place with its summary, so a killed job leaves it whole or not at all.
 */
final class WorkFolder implements AutoCloseable {
    static final String POSITIONS = "positions";
    static final String SOLVED = "solved";

    private static final int VERSION = 1;
    private static final String MANIFEST = "whowins-job.txt";
    private static final String MANIFEST_DRAFT = "whowins-job.draft";
    private static final String LOCK = "whowins-job.lock";
    private static final String UNFINISHED = "unfinished";
    private static final String SUMMARY = "_summary";
    private static final int MOST_TEXT_BYTES = 1 << 12;

    /** A line of the manifest, and what it means if a folder has another. */
    private record Claim(String line, String otherwise) {}

    private final String name;
    private final FileSystem files;
    private final Path root;
    private @Nullable FileChannel lock;

    private WorkFolder(String name, Configuration hadoop) throws IOException {
        this.name = name;
        try {
            Path path = new Path(name);
            files = path.getFileSystem(hadoop);
            root = files.makeQualified(path);
        } catch (IOException | RuntimeException wrong) {
            throw Mistake.inInput("cannot use " + name + " as the work folder: " + wrong.getMessage());
        }
    }

    /** Opens this job's folder, or makes one of a missing or empty folder. Any other is refused, and left as it is. */
    static WorkFolder open(String name, LayeredGame game, Configuration hadoop) throws IOException {
        WorkFolder folder = new WorkFolder(name, hadoop);
        folder.claim(claims(game));
        folder.lockIfLocal();
        folder.discard(UNFINISHED);
        return folder;
    }

    /** A name that differs from job to job. */
    static String defaultName(LayeredGame game) {
        return "whowins-layers-" + digest(claims(game).toString()).substring(0, 8);
    }

    static String positions(int depth) {
        return POSITIONS + "/depth=" + depth;
    }

    static String values(int depth) {
        return "values/depth=" + depth;
    }

    /** The finished layer at this place, or null. */
    @Nullable
    Layer find(String place) throws IOException {
        Path folder = new Path(root, place);
        if (!files.exists(folder)) {
            return null;
        }
        Path summary = new Path(folder, SUMMARY);
        List<String> lines = files.exists(summary) ? read(summary) : List.of();
        if (lines.size() != 2 || !lines.get(1).equals(digest(place + lines.get(0)))) {
            throw refusal("is damaged: " + place + " has no valid summary");
        }
        long[] numbers = Arrays.stream(lines.get(0).split(" ", -1))
                .mapToLong(Long::parseLong)
                .toArray();
        return new Layer(
                folder.toString(),
                (int) numbers[0],
                new Tally(numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]));
    }

    /** A place to write a layer. It is new each time, so that tasks of a killed job cannot reach it. */
    String newDraft() {
        return new Path(root, UNFINISHED + "/" + UUID.randomUUID()).toString();
    }

    /** Moves a written layer to its place. */
    Layer finish(Layer draft, String place) throws IOException {
        Tally tally = draft.tally();
        String numbers = LongStream.of(
                        draft.partitions(),
                        tally.positions(),
                        tally.words(),
                        tally.wins(),
                        tally.losses(),
                        tally.digest())
                .mapToObj(Long::toString)
                .collect(Collectors.joining(" "));
        write(new Path(draft.folder(), SUMMARY), List.of(numbers, digest(place + numbers)));
        Path target = new Path(root, place);
        files.mkdirs(target.getParent());
        move(new Path(draft.folder()), target);
        return Objects.requireNonNull(find(place));
    }

    /** Deletes what is at a place, if anything. It is moved first, so that no half of a layer stays there. */
    void discard(String place) throws IOException {
        Path folder = new Path(root, place);
        if (!place.equals(UNFINISHED) && files.exists(folder)) {
            files.mkdirs(new Path(root, UNFINISHED));
            move(folder, new Path(newDraft()));
        }
        files.delete(new Path(root, UNFINISHED), true);
    }

    @Override
    public void close() throws IOException {
        if (lock != null) {
            lock.close();
        }
    }

    private static List<Claim> claims(LayeredGame game) {
        String position = game.start.mover() + game.state().values();
        String keys = Arrays.toString(game.format.description()) + Arrays.toString(game.root);
        return List.of(
                new Claim("whowins layers", "has a " + MANIFEST + " that is damaged"),
                new Claim("version " + VERSION, "was written by another version of whowins"),
                new Claim("rules " + Fingerprint.ofRules(game.compiled), "belongs to other rules"),
                new Claim("settings " + Fingerprint.ofConstants(game.compiled), "belongs to other settings"),
                new Claim("position " + digest(position), "belongs to another position"),
                new Claim("keys " + digest(keys), "was written by a version of whowins that has other keys"));
    }

    private void claim(List<Claim> claims) throws IOException {
        Path manifest = new Path(root, MANIFEST);
        if (files.exists(root) && !files.getFileStatus(root).isDirectory()) {
            throw refusal("is a file, not a folder");
        } else if (files.exists(manifest)) {
            List<String> lines = read(manifest);
            for (int i = 0; i < claims.size(); i++) {
                if (i >= lines.size() || !lines.get(i).equals(claims.get(i).line)) {
                    throw refusal(claims.get(i >= lines.size() ? 0 : i).otherwise);
                }
            }
        } else if (files.exists(root)
                && files.listStatus(root, each -> !each.getName().equals(MANIFEST_DRAFT)).length > 0) {
            throw refusal("has other files in it");
        } else {
            write(
                    new Path(root, MANIFEST_DRAFT),
                    claims.stream().map(Claim::line).toList());
            move(new Path(root, MANIFEST_DRAFT), manifest);
        }
    }

    /** Other file systems have no locks. There a second job can make the first fail, but cannot change a finished layer. */
    private void lockIfLocal() throws IOException {
        if (files instanceof LocalFileSystem local) {
            lock = FileChannel.open(
                    local.pathToFile(new Path(root, LOCK)).toPath(),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE);
            if (lock.tryLock() == null) {
                lock.close();
                throw refusal("is in use by another job");
            }
        }
    }

    private List<String> read(Path file) throws IOException {
        try (InputStream in = files.open(file)) {
            return new String(in.readNBytes(MOST_TEXT_BYTES), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        } catch (ChecksumException changed) {
            throw refusal("is damaged: " + file.getName() + " was changed");
        }
    }

    private void write(Path file, List<String> lines) throws IOException {
        try (OutputStream out = files.create(file, true)) {
            out.write((String.join("\n", lines) + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw Mistake.ofFile("write in", name, e);
        }
    }

    private void move(Path from, Path to) throws IOException {
        if (!files.rename(from, to)) {
            throw new IOException("cannot rename " + from + " to " + to);
        }
    }

    private Mistake refusal(String why) {
        return Mistake.inInput("the work folder " + name + " " + why)
                .withNote("It is left as it is. Name another with --work.");
    }

    private static String digest(String text) {
        return DigestUtils.sha256Hex(text).substring(0, 32);
    }
}

package whowins.ui.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;
import whowins.base.Mistake;
import whowins.facade.UserInput;

/**
 * {@code --watch}: runs a command again whenever its rules are saved, and cancels a run that a save has outdated. It
 * polls, since a {@code WatchService} misses saves through a link or on a mounted folder.
 *
 * @param command parses the command line afresh, since a run may change its options
 */
record WatchLoop(List<Path> files, List<String> arguments, Supplier<Command> command) implements Command {
    static final String FLAG = "--watch";
    private static final Duration POLL = Duration.ofMillis(100);

    static OptionSpec option() {
        return OptionSpec.builder(FLAG)
                .description("Run again whenever the rules file is saved.")
                .build();
    }

    /** The files among GAME and {@code --against}. */
    static List<Path> rulesFiles(ParseResult call) {
        List<String> games = new ArrayList<>(List.of(call.matchedPositionalValue(0, "")));
        if (call.hasMatchedOption("--against")) {
            games.add(call.matchedOptionValue("--against", ""));
        }
        List<Path> files = games.stream()
                .map(UserInput::rulesFile)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        if (files.isEmpty()) {
            throw Mistake.inInput(FLAG + " needs a rules file, but " + games.get(0) + " is a bundled game")
                    .withNote("For a copy to edit, run `whowins games " + games.get(0) + " > mine.game`.");
        }
        return files;
    }

    @Override
    public int run(Terminal terminal) {
        for (Path file : files) {
            if (!Files.exists(file)) {
                // This says what is wrong with the name, and what may have been meant.
                UserInput.rulesText(file.toString(), note -> {});
            } else if (!Files.isRegularFile(file)) {
                throw Mistake.inInput(FLAG + " needs a regular file, but " + file + " is none");
            }
        }
        String names = files.stream().map(Path::toString).collect(Collectors.joining(" or "));
        while (true) {
            List<String> started = versions();
            int status = runOnce(terminal, started);
            if (terminal.isUnread()) {
                return ExitStatus.UNREAD;
            } else if (!terminal.isInterrupted()) {
                terminal.tell("waiting for " + names + " to be saved; Ctrl-C stops");
            }
            terminal.setOutdated(false);
            awaitSave(terminal, started);
            if (terminal.isInterrupted()) {
                return status;
            }
            terminal.tell(names + " was saved; running again");
        }
    }

    private int runOnce(Terminal terminal, List<String> started) {
        Thread watcher = Thread.currentThread();
        CompletableFuture<Integer> run = CompletableFuture.supplyAsync(
                () -> new FailureReporter(terminal, arguments)
                        .statusOf(each -> command.get().run(each)),
                task -> new Thread(task, "whowins-watched").start());
        CompletableFuture<Integer> ended = run.whenComplete((status, failure) -> LockSupport.unpark(watcher));
        while (!run.isDone()) {
            LockSupport.parkNanos(POLL.toNanos());
            if (!versions().equals(started)) {
                terminal.setOutdated(true);
            }
        }
        return ended.join();
    }

    /** An editor may save in several steps, and the file may be gone between them, so this waits for it to rest. */
    private void awaitSave(Terminal terminal, List<String> started) {
        List<String> previous = started;
        while (!terminal.isInterrupted()) {
            LockSupport.parkNanos(POLL.toNanos());
            List<String> current = versions();
            if (!current.equals(started) && current.equals(previous) && !current.contains("")) {
                return;
            }
            previous = current;
        }
    }

    /** For each file, a text that changes when it is saved; empty while it is missing. */
    private List<String> versions() {
        List<String> versions = new ArrayList<>();
        for (Path file : files) {
            try {
                BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
                versions.add(now.lastModifiedTime() + " " + now.size() + " " + now.fileKey());
            } catch (IOException missing) {
                versions.add("");
            }
        }
        return versions;
    }
}

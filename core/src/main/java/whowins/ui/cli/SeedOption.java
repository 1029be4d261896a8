package whowins.ui.cli;

import picocli.CommandLine.Option;
import whowins.CheckOptions;

/** The flag that picks the random cases. */
final class SeedOption {
    @Option(names = "--seed", paramLabel = "N", description = "The seed of the random cases (default: 1).")
    long value = CheckOptions.defaults().seed();
}

package whowins.ui.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.facade.UserInput;

/** Lists the subcommands, and parses a command line into one of them with picocli. */
@CommandLine.Command(
        name = "whowins",
        description = "Exactly solves two-player games from a few lines of rules.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        footer = {"", "Example:", "  whowins solve game31 3566"})
final class CommandRegistry {
    private static final Set<String> WATCHING = Set.of("solve", "list", "table", "check", "pattern");

    private CommandRegistry() {}

    private static Map<String, Supplier<Command>> all() {
        Map<String, Supplier<Command>> commands = new LinkedHashMap<>();
        commands.put("judge", JudgeCommand::new);
        commands.put("solve", SolveCommand::new);
        commands.put("list", ListCommand::new);
        commands.put("table", TableCommand::new);
        commands.put("play", PlayCommand::new);
        commands.put("check", CheckCommand::new);
        commands.put("stress", StressCommand::new);
        commands.put("tests", TestsCommand::new);
        commands.put("package", PackageCommand::new);
        commands.put("validate", ValidateCommand::new);
        commands.put("pattern", PatternCommand::new);
        commands.put("prove", ProveCommand::new);
        commands.put("export", ExportCommand::new);
        commands.put("matrix", MatrixCommand::new);
        commands.put("heap", HeapCommand::new);
        commands.put("serve", ServeCommand::new);
        commands.put("lint", LintCommand::new);
        commands.put("lsp", LspCommand::new);
        commands.put("games", GamesCommand::new);
        commands.put("help", HelpCommand::new);
        return commands;
    }

    /** The parser for the named subcommand alone, since reading annotations is slow; for all if none has that name. */
    static CommandLine commandLine(String name) {
        CommandLine line = new CommandLine(new CommandRegistry());
        Map<String, Supplier<Command>> commands = all();
        commands.forEach((each, command) -> {
            if (each.equals(name) || !commands.containsKey(name)) {
                CommandLine subcommand = new CommandLine(command.get());
                if (WATCHING.contains(each)) {
                    subcommand.getCommandSpec().addOption(WatchLoop.option());
                }
                line.addSubcommand(each, subcommand);
            }
        });
        return line.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
    }

    static Command parse(String... arguments) {
        return parse(arguments, true);
    }

    private static Command parse(String[] arguments, boolean mayWatch) {
        ParseResult parsed;
        try {
            parsed = commandLine(arguments.length == 0 ? "" : arguments[0]).parseArgs(arguments);
        } catch (ParameterException wrong) {
            String command = wrong.getCommandLine().getCommandSpec().qualifiedName();
            boolean noCommand = wrong.getCommandLine().getParent() == null && !arguments[0].startsWith("-");
            String reason = noCommand
                    ? "there is no command `" + Phrases.printable(arguments[0]) + "`"
                            + UserInput.didYouMean(arguments[0], all().keySet())
                    : String.valueOf(wrong.getMessage());
            Mistake mistake = Mistake.inInput(reason);
            if (wrong instanceof UnmatchedArgumentException unknown
                    && !unknown.getUnmatched().isEmpty()
                    && unknown.getUnmatched().get(0).matches("-+[^-a-z].*|-{3,}")) {
                mistake = mistake.withNote(
                        "If this is part of a position, put the flags first, then `--`, then the position.");
            }
            throw mistake.withNote("See `" + command + " --help`.");
        }
        ParseResult last = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
        if (parsed.isVersionHelpRequested() || last.isVersionHelpRequested()) {
            return printing("whowins " + CommandRegistry.class.getPackage().getImplementationVersion() + "\n");
        }
        if (last.commandSpec().userObject() instanceof Command command
                && !parsed.isUsageHelpRequested()
                && !last.isUsageHelpRequested()) {
            return mayWatch && last.matchedOptionValue(WatchLoop.FLAG, false)
                    ? new WatchLoop(WatchLoop.rulesFiles(last), List.of(arguments), () -> parse(arguments, false))
                    : command;
        }
        return printing(last.commandSpec().commandLine().getUsageMessage(Ansi.OFF));
    }

    private static Command printing(String text) {
        return terminal -> {
            terminal.out().print(text);
            return ExitStatus.DONE;
        };
    }
}

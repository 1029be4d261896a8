package whowins.ui.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import whowins.GamePosition;
import whowins.MistakeException;
import whowins.PartisanValue;
import whowins.Player;
import whowins.PositionValue;
import whowins.Solution;
import whowins.base.Fractions;
import whowins.base.Phrases;
import whowins.lang.ir.ValueText;

/** A solution for a person to read. */
public final class SolutionText {
    private static final int MOST_ROWS = 40;

    private final Solution solution;
    private final StringBuilder text = new StringBuilder();

    private SolutionText(Solution solution) {
        this.solution = solution;
    }

    public static String of(Solution solution, boolean withStats) {
        SolutionText report = new SolutionText(solution);
        solution.mixed()
                .ifPresentOrElse(mixed -> report.text.append(MixedPlayReport.text(solution, mixed)), report::turns);
        report.stats(withStats);
        return report.text.toString();
    }

    /** The line of best play alone, under its heading. */
    public static String line(Solution solution) {
        SolutionText report = new SolutionText(solution);
        report.line();
        return report.text.toString();
    }

    /** What to say of a {@link Solution#mistake}. */
    public static String warning(MistakeException mistake) {
        return "the rules have a mistake. This answer does not depend on it, but its reasons may be cut short:\n"
                + mistake.getMessage();
    }

    private void turns() {
        headline();
        played();
        parts();
        moves();
        replies();
        line();
    }

    private void headline() {
        text.append(solution.gamePosition().toShortString() + "\n");
        text.append(PositionText.board(solution.board()));
        if (solution.hasChance()) {
            text.append(new ChanceReport(solution).standing());
            return;
        }
        text.append("With best play: " + outcome(solution.positionValue()) + ".");
        if (solution.positionValue().kind() == PositionValue.Kind.ORDINAL) {
            text.append("\nNobody wins: " + name(Player.FIRST) + " wants the score late in the dictionary, and "
                    + name(Player.SECOND) + " wants it early.");
        }
        solution.grundy().ifPresent(grundy -> text.append(" The Grundy value is " + grundy + "."));
        text.append('\n');
        solution.partisanValue()
                .ifPresent(value -> text.append(
                        (name(Player.FIRST).equals("Left") ? "It" : "For " + name(Player.FIRST) + " as Left, it")
                                + " is worth " + ValueText.abridged(value.canonical()) + ": "
                                + String.join(", ", measures(value)) + ", outcome " + value.outcome() + ".\n"));
    }

    private void played() {
        List<List<String>> rows = new ArrayList<>();
        List<PlayedMove> played = PlayedMove.allOf(solution);
        for (int i = 0; i < played.size(); i++) {
            PlayedMove move = played.get(i);
            rows.add(List.of((i + 1) + ".", name(move.mover()), move.move(), verdict(move)));
        }
        section("Played so far", rows);
    }

    private String verdict(PlayedMove move) {
        if (!move.isMistake()) {
            return move.before().isEmpty() ? "(too large to judge)" : "";
        }
        PositionValue from = move.before().orElseThrow();
        PositionValue to = move.after().orElseThrow();
        if (from.integer().isEmpty() || to.integer().isEmpty()) {
            return "a mistake: before it, " + outcome(from) + "; after it, " + outcome(to);
        }
        long before = from.integer().getAsLong();
        long after = to.integer().getAsLong();
        boolean hadWin = move.mover() == Player.FIRST ? before > 0 : before < 0;
        if (!solution.isScored()) {
            return hadWin ? "threw a win away" : "threw a draw away";
        }
        String cost = "cost " + Phrases.count(Math.abs(before - after), "point");
        return hadWin && Long.signum(after) != Long.signum(before) ? cost + ", and threw a win away" : cost;
    }

    private void parts() {
        List<List<String>> rows = new ArrayList<>();
        for (Solution.Part part : solution.parts()) {
            rows.add(List.of("part " + rows.size() + ":", part.part(), "Grundy value " + part.grundy()));
        }
        section("Parts (the mover wins when the xor of their values is not 0)", rows);
        List<List<String>> summands = new ArrayList<>();
        for (Solution.Summand each : solution.summands()) {
            List<String> row = new ArrayList<>(List.of("part " + summands.size() + ":", each.part()));
            row.addAll(measures(each.value()));
            row.add("worth " + ValueText.abridged(each.value().canonical()));
            summands.add(row);
        }
        section("Parts (the position is worth their sum)", summands);
    }

    private static List<String> measures(PartisanValue value) {
        return List.of("mean " + Fractions.text(value.mean()), "temperature " + Fractions.text(value.temperature()));
    }

    private void moves() {
        List<Solution.Choice> moves = solution.choices();
        ChanceReport chance = new ChanceReport(solution);
        boolean allAlike = moves.stream().allMatch(Solution.Choice::best);
        List<List<String>> best = new ArrayList<>();
        List<List<String>> rows = new ArrayList<>();
        for (Solution.Choice move : moves) {
            List<String> row = new ArrayList<>(List.of(move.move()));
            row.addAll(solution.hasChance() ? chance.cells(move.value()) : List.of(outcome(move.value())));
            row.add(move.best() && !allAlike ? "<- best" : "");
            // A list that will be truncated starts with the best moves.
            (move.best() && moves.size() > MOST_ROWS ? best : rows).add(row);
        }
        best.addAll(rows);
        String which = solution.hasMoreChoices() ? " (" + Phrases.number(moves.size()) + " of them)" : "";
        section("Moves for " + name(solution.mover()) + which + (solution.hasChance() ? chance.columns() : ""), best);
        if (moves.isEmpty() && !solution.hasMoreChoices()) {
            text.append("The game is over.\n");
        }
    }

    private void replies() {
        if (solution.replies().isEmpty()) {
            return;
        }
        List<List<String>> rows = new ArrayList<>();
        List<GamePosition> reached = solution.replyPositions();
        for (Solution.Reply each : solution.replies()) {

            String answer = each.answer()
                    .map(step -> name(step.mover()) + " " + step.move())
                    .orElse("(the end)");
            rows.add(List.of(
                    name(each.reply().mover()) + " " + each.reply().move(),
                    "->",
                    answer,
                    reached.get(rows.size()).toShortString()));
        }
        boolean afterOpening =
                solution.mover() == solution.winner() && !solution.line().isEmpty();
        String lead = afterOpening ? "After " + solution.line().get(0).move() + ", " : "";
        section(lead + name(solution.winner()) + " has an answer to every move", rows);
    }

    private void line() {
        List<List<String>> rows = new ArrayList<>();
        List<GamePosition> reached = solution.linePositions();
        for (Solution.Step step : solution.line()) {
            rows.add(List.of(
                    (rows.size() + 1) + ".",
                    name(step.mover()),
                    step.move(),
                    reached.get(rows.size()).toShortString()));
        }
        section("A line of best play", rows.subList(0, Math.min(rows.size(), MOST_ROWS)));
        if (!rows.isEmpty()) {
            boolean ends = solution.lineEnds() && rows.size() <= MOST_ROWS;
            PositionValue value = solution.positionValue();
            String more = value.kind() == PositionValue.Kind.INFINITE ? "  ... and so on for ever.\n" : "  ...\n";
            text.append(ends ? "  The game is over: " + outcome(value) + ".\n" : more);
        }
    }

    private void stats(boolean withStats) {
        Solution.Stats stats = solution.stats();
        boolean isInferred = solution.choices().isEmpty() && solution.hasMoreChoices();
        text.append("\nSolved by " + stats.solver()
                + (isInferred ? "" : "; " + Phrases.count(stats.positions(), "position")) + ".\n");
        if (withStats) {
            double positions = Math.max(1, stats.positions());
            text.append("  rules    "
                    + (stats.transformations().isEmpty()
                            ? "as written"
                            : "transformed: " + String.join(", ", stats.transformations()))
                    + "\n");
            text.append(String.format(
                    Locale.ROOT,
                    "  packing  %s\n  table    %s\n  memory   %,d bytes, %.2f a position\n  time     %.3f s, %,.0f ns a position\n",
                    stats.packing(),
                    stats.table(),
                    stats.bytes(),
                    stats.bytes() / positions,
                    stats.time().toNanos() / 1e9,
                    stats.time().toNanos() / positions));
        }
    }

    /** In a game without chance. */
    private String outcome(PositionValue value) {
        Player winner = value.winner().orElseThrow();
        if (value.kind() == PositionValue.Kind.ORDINAL) {
            return "the score is " + PositionText.ordinal(value.toString());
        } else if (winner == Player.NOBODY) {
            return "a draw";
        } else if (value.kind() == PositionValue.Kind.INFINITE) {
            return name(winner) + " wins by endless play (" + value + ")";
        }
        return name(winner) + " wins"
                + (solution.isScored() ? " by " + value.toString().replace("-", "") : "");
    }

    private String name(Player player) {
        return PlayerNames.of(player, solution);
    }

    private void section(String heading, List<List<String>> rows) {
        if (rows.isEmpty()) {
            return;
        }
        text.append('\n').append(heading).append(":\n");
        text.append(TextColumns.of(rows.subList(0, Math.min(rows.size(), MOST_ROWS))));
        if (rows.size() > MOST_ROWS) {
            text.append("  ... and " + Phrases.number(rows.size() - MOST_ROWS) + " more, which --json lists\n");
        }
    }
}

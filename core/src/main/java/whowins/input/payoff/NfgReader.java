package whowins.input.payoff;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.base.Fractions;
import whowins.base.Meter;
import whowins.base.Phrases;
import whowins.base.Source;
import whowins.input.payoff.MatrixFile.Player;

/** Reads a two-player constant-sum game in either form of Gambit's {@code .nfg}: payoffs, or numbered outcomes. */
final class NfgReader {
    private final NfgTokens tokens;
    private final NumberReader numbers;
    private final Meter meter;

    private record Outcome(BigFraction first, BigFraction sum) {}

    private record Strategies(int count, List<String> labels) {}

    NfgReader(Source source, Meter meter) {
        tokens = new NfgTokens(source);
        numbers = new NumberReader(DecimalMark.POINT, meter);
        this.meter = meter;
    }

    static boolean recognises(String text) {
        return Pattern.compile("\\s*+[NE]FG\\s++\\d").matcher(text).lookingAt();
    }

    MatrixFile read() {
        keyword("NFG", "`NFG`, a game in strategic form");
        keyword("1", "the version `1`");
        keyword("[RD]", "`R` or `D`");
        String title = tokens.quoted("the title");
        TableCell playersAt = tokens.here();
        List<String> players = names("the players");
        if (players.size() != 2) {
            throw playersAt.mistake(
                    "this game has " + Phrases.count(players.size(), "player") + "; only games of two are solved");
        }
        TableCell sizeAt = tokens.here();
        tokens.expect('{', "before the strategies");
        Strategies rows = strategies();
        Strategies columns = strategies();
        tokens.expect('}', "after the two players' strategies");
        if ((long) rows.count * columns.count > MatrixFile.MAX_CELLS) {
            throw sizeAt.mistake(MatrixFile.tooManyCells());
        }
        if (tokens.sees('"')) {
            tokens.quoted("a comment");
        }
        BigFraction[][] cells = cells(rows.count, columns.count);
        if (!tokens.atEnd()) {
            throw tokens.expected(
                    "the end of the file after " + Phrases.count((long) rows.count * columns.count, "cell"));
        }
        return new MatrixFile(
                title,
                new Player(players.get(0), rows.labels),
                new Player(players.get(1), columns.labels),
                Arrays.asList(cells),
                List.of());
    }

    private void keyword(String pattern, String what) {
        if (!tokens.here().text().matches(pattern)) {
            throw tokens.expected(what);
        }
        tokens.word(what);
    }

    private List<String> names(String whose) {
        tokens.expect('{', "before " + whose);
        List<String> names = new ArrayList<>();
        while (!tokens.takes('}')) {
            if (names.size() == MatrixFile.MAX_CELLS) {
                throw tokens.here().mistake(MatrixFile.tooManyCells());
            }
            names.add(tokens.quoted("`}` or a name"));
        }
        return names;
    }

    private Strategies strategies() {
        TableCell start = tokens.here();
        boolean named = tokens.sees('{');
        List<String> labels = named ? names("a player's strategies") : List.of();
        int count = named ? labels.size() : whole("a count of strategies", MatrixFile.MAX_CELLS);
        if (count == 0) {
            throw start.mistake("a player needs at least one strategy");
        }
        return new Strategies(count, labels);
    }

    private int whole(String what, int most) {
        TableCell word = tokens.word(what);
        if (!word.text().matches("\\d{1,9}") || Integer.parseInt(word.text()) > most) {
            throw word.mistake(
                    "expected " + what + ", at most " + Phrases.number(most) + ", but found " + word.quoted());
        }
        return Integer.parseInt(word.text());
    }

    /** The first player's strategy varies fastest. */
    private BigFraction[][] cells(int rows, int columns) {
        List<Outcome> outcomes = tokens.takes('{') ? outcomes() : List.of();
        BigFraction[][] cells = new BigFraction[rows][columns];
        BigFraction sum = BigFraction.ZERO;
        for (int j = 0; j < columns; j++) {
            for (int i = 0; i < rows; i++) {
                meter.poll();
                TableCell start = tokens.here();
                Outcome outcome = outcomes.isEmpty()
                        ? payoffs()
                        : outcomes.get(whole("an outcome's number", outcomes.size() - 1));
                sum = i + j == 0 ? outcome.sum : sum;
                if (!outcome.sum.equals(sum)) {
                    throw start.mistake("the game is not constant-sum: the payoffs in row " + (i + 1) + ", column "
                            + (j + 1) + " add up to " + Fractions.text(outcome.sum)
                            + ", but those in row 1, column 1 to "
                            + Fractions.text(sum));
                }
                cells[i][j] = outcome.first;
            }
        }
        return cells;
    }

    /** Number 0 pays nothing to anyone. */
    private List<Outcome> outcomes() {
        List<Outcome> outcomes = new ArrayList<>(List.of(new Outcome(BigFraction.ZERO, BigFraction.ZERO)));
        while (!tokens.takes('}')) {
            tokens.expect('{', "before an outcome, or `}`");
            tokens.quoted("the outcome's name");
            outcomes.add(payoffs());
            tokens.expect('}', "after an outcome's two payoffs");
        }
        return outcomes;
    }

    private Outcome payoffs() {
        BigFraction first = numbers.read(tokens.word("the first player's payoff"));
        return new Outcome(first, first.add(numbers.read(tokens.word("the second player's payoff"))));
    }
}

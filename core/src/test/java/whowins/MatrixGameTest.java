package whowins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.MatrixGame.DecimalMark;
import whowins.MatrixGame.Format;
import whowins.MatrixGame.Labels;
import whowins.MatrixGame.Separator;
import whowins.base.Fractions;

/** In the tables of cases, {@code ~} stands for a line end. */
class MatrixGameTest {
    private static final String NFG = "NFG 1 R \"t\" { \"A\" \"B\" } ";

    private static MatrixGame parse(String text) {
        return MatrixGame.parse(text.replace('~', '\n'));
    }

    private static String payoffs(MatrixGame game) {
        List<String> cells = new ArrayList<>();
        for (int i = 0; i < game.first().strategies().size(); i++) {
            for (int j = 0; j < game.second().strategies().size(); j++) {
                cells.add((i > 0 && j == 0 ? "~ " : "") + Fractions.text(game.payoff(i, j)));
            }
        }
        return String.join(" ", cells);
    }

    @Test
    void solvesTheExampleInItsDocumentation() {
        MatrixGame.Solution solution =
                MatrixGame.of(new long[][] {{3, -1}, {-2, 4}}).solve(Budget.unlimited());
        assertThat(solution.value()).isEqualTo(BigFraction.ONE);
        assertThat(solution.first()).containsExactly(BigFraction.of(3, 5), BigFraction.of(2, 5));
    }

    @Test
    void stopsWhenCancelled() {
        assertThatThrownBy(() -> parse("1 0~0 1").solve(Budget.unlimited().withCancellation(() -> true)))
                .isInstanceOf(BudgetException.class);
    }

    @Test
    void refusesArraysThatAreNoRectangle() {
        assertThatThrownBy(() -> MatrixGame.of(new long[][] {{1, 2}, {3}}))
                .isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> MatrixGame.of(new long[0][])).isInstanceOf(IllegalArgumentException.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3,-0.5~7,4",
                "\uFEFF3,-0.5\r\n7,4\r\n",
                "3,-0.5\r7,4\r",
                " 3 , -1/2 ~~+7, 4.00,~,,",
                "3\t\u22120.5~7\t400%",
                "3;-0,5~7;4",
                "3;-0.5~7;4",
                "3|-.5~7|4",
                "  3   -5e-1~  7\t0.4E1",
                "3 -0,5~7 4",
                "\"3\",\"-0,5\"~\"7\",\"4\"",
                "Duel; at dawn, again~~3,-0.5~7,4",
                "Game 1 of 2~3 -0.5~7 4 ~~ from a book",
                "# a remark, with 1 number~3 -0.5~7 4",
                "Table 1: payoffs, in dollars~~\tPlan 1\t3\t-0.5~\tPlan 2\t7\t4",
                "sep=;~3;-0,5~7;4",
                ",,~,3,-0.5~,7,4",
                ",1,2~1,3,-0.5~2,7,4",
                ",1.0,2.0~1,3,-0.5~2,7,4",
                "card,5,9~5,3,-0.5~9,7,4",
                "   1 2~1 3 -0.5~2 7 4",
                "x,y~3,-0.5~7,4",
                "a,3,-0.5~b,7,4",
                "Plan 1\t3\t-0.5~Plan 2\t7\t4",
                ",Goalie,~,x,y~a,3,-0.5~b,7,4",
                "x y~go left 3 -0.5~go right 7 4",
                "x,y~a,3,-0.5~b,7,4",
                ",x,y~a,3,-0.5~# m,9,9~b,7,4",
                "#,x,y~#1,3,-0.5~#2,7,4",
                ",x,y~**a**,3,-0.5~b,7,4",
                ",x,y~\"# a\",3,\u20130.5~b,7,4",
                "3\t- 1/2~7\t4",
                ",0,1~0,3,-0.5~1,7,4",
                "   0    1~0  3 -0.5~1  7  4.0",
                "\"V1\" \"V2\"~\"1\" 3 -0.5~\"2\" 7 4",
                "     [,1] [,2]~[1,]    3 -0.5~[2,]    7  4.0",
                "A\\B,5,9~a,3,-0.5~b,7,4",
                ",Min,Max~Min,3,-0.5~Max,7,4",
                "[a],3,-0.5~[b],7,4",
                "[[3, -0.5], [7, 4]]",
                "[[ 3.  -0.5]~ [ 7.   4. ]]~",
                "[[ 3.~  -0.5]~ [ 7.~  4. ]]",
                "[3 -0.5; 7 4]",
                "% a duel~A = [3, -1/2~     7, ...~ 4];~",
                "A = np.array([~  [3, -0.5],  # up~  [7, 4],~], dtype=float)",
                "array([[ 3.0e+00, -5.0e-01],~       [ 7.0e+00,  4.0e+00]])",
                "{{3, -1/2}, {7, 4}}",
                "[3, -0.5]~[7, 4]",
                "[3, -0.5],\r\n[7, 4]\r\n",
                "[[\"3\", \"-1/2\"], [\"7\", \"4\"]]",
                "[3 -50%; % up, first~ 7 4]",
                "# of coins,5,9~5,3,-0.5~9,7,4",
                "# m,9,9~a,3,-0.5~b,7,4",
                NFG + "{ 2 2 } \"a \\\" remark\" 3 -3 7 -7 -.5 1/2 4 -4",
                NFG + "{ {\"a\" \"b\"} {\"x\" \"y\"} } { {\"\" 4, 1} {\"\" 3 2} {\"\" 7,-2} {\"\" -5e-1 5.5} } 2 3 4 1"
            })
    void readsTheSameGameHoweverItIsWritten(String text) {
        assertThat(payoffs(parse(text))).isEqualTo("3 -1/2 ~ 7 4");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '=',
            value = {
                "5 = 5",
                "1~2 = 1 ~ 2",
                "1,234 = 1 234",
                "1.234 2 = 617/500 2",
                "1,234 2.5 = 1234 5/2",
                "1,234 0,05 = 617/500 1/20",
                "1.234;1.000,5 = 1234 2001/2",
                "1 1/2\t0~0\t-2 1/2 = 3/2 0 ~ 0 -5/2",
                "1 1/2,0~0,2 1/2 = 3/2 0 ~ 0 5/2",
                "1 1/2 0~0 2 1/2 = 1 1/2 0 ~ 0 2 1/2",
                "0,58\t0,95~0,93\t0,70 = 29/50 19/20 ~ 93/100 7/10",
                "1,5;2,5~3,5;0,25 = 3/2 5/2 ~ 7/2 1/4",
                "1/4,2/3~2/3,1/4 = 1/4 2/3 ~ 2/3 1/4",
                "0,1~1,0 = 0 1 ~ 1 0",
                "1 2 3~4 5 6~7 8 9 = 1 2 3 ~ 4 5 6 ~ 7 8 9",
                "1,0~~0,1~~5,3~~2,7 = 1 0 ~ 0 1 ~ 5 3 ~ 2 7",
                ",L,C,R~U,1,0,0~D,0,1,0 = 1 0 0 ~ 0 1 0",
                ",x,y~Ann,3,1~Bob,0,4~Max,2,2 = 3 1 ~ 0 4 ~ 2 2",
                "[[0, 1], [-3, -1], [-2, -4]] = 0 1 ~ -3 -1 ~ -2 -4",
                "[1 2 3] = 1 2 3",
                "100 200   5~  5   7 300 = 100 200 5 ~ 5 7 300",
                "3 -1  2 5~4  1 -2 6 = 3 -1 2 5 ~ 4 1 -2 6",
                "1 -1 1 -1~-1 1 -1 1 = 1 -1 1 -1 ~ -1 1 -1 1",
                "3 -1 -1~-2 4 -2 = 3 -1 -1 ~ -2 4 -2",
                ",Good,Average,Bad~Buy,3,-1,0~Sell,-2,4,1 = 3 -1 0 ~ -2 4 1",
                ",H,T~Heads,1,-1~Tails,-1,1~Pass,0,0 = 1 -1 ~ -1 1 ~ 0 0",
                ",x,y,Centre~a,0.58,0.95,0.59~b,0.93,0.70,0.71 = 29/50 19/20 59/100 ~ 93/100 7/10 71/100",
                "1,234,567 1/-2 = 1234567 -1/2",
                NFG + "{ 1 2 } { {\"\" 1 -1} } 0 1 = 0 1"
            })
    void readsNumbersByWhatTheFileShows(String text, String expected) {
        assertThat(payoffs(parse(text))).isEqualTo(expected);
    }

    @Test
    void keepsTitleAndLabels() {
        MatrixGame game = parse("Duel,,~,\"x, \"\"big\"\"\",y~\"a~b\",1,2~c,3,4");
        assertThat(game.title()).isEqualTo("Duel");
        assertThat(game.first().strategies()).containsExactly("a\nb", "c");
        assertThat(game.second().strategies()).containsExactly("x, \"big\"", "y");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '=',
            value = {
                "1,2~3 = 2:2: this row has 1 cell; expected 2",
                "1 2~3 4 5 = 2:5: this row has 3 cells; expected 2",
                "1,2,3~4,5~6,7,8 = 2:4: this row has 2 cells",
                "1,2~3,4,5~6,7,8 = 1:4: this row has 2 cells",
                "1,,3~4,5,6 = 1:3: this cell is empty",
                "1,2,~4,5,6 = 1:5: this cell is empty",
                "1,2~,6 = 2:1: this cell is empty",
                ",2,3~4,5,6~7,8,9 = 1:1: this cell is empty",
                "1,x~3,4 = 1:3: expected a number",
                "5,2~x,y~3,4 = 2:1: expected a number",
                "1,2~3O,4 = 2:1: expected a number",
                "a,1,x~b,3,4 = 1:5: expected a number",
                "k,x,y~a,NA,NA~b,3,4 = 2:3: expected a number",
                "k,x,y,z~a,1,2~b,3,4 = 1:1: this row of labels has 4 cells",
                "1,2~3,\"4 = 2:3: this quote is never closed",
                "1/0,2 = 1:1: `1/0` divides by zero",
                "1,1e999999999 = 1:3: written out, `1e999999999` has more than the limit",
                "1,1e-99999999999999999999 = 1:3: written out",
                "0,5;0.5 = 1:5: `0.5` does not fit the decimal comma",
                "1,234 2~3 4 = 1:1: the comma in `1,234` may mark decimals or thousands",
                "1.234;2~3;4 = 1:1: the point in `1.234` may mark decimals or thousands",
                "k,1,2,3~a,4,5,6 = 1:1: the first row may hold labels or payoffs",
                "k,x~1,5~2,6~3,7 = 2:1: the first column may hold labels or payoffs",
                "a 1 2,5~b 3 4,5 = either commas or blanks",
                "a,5,2~b,3,4~Total,8,6 = 3:1: the row `Total` looks like a summary",
                "\tL\tR~U\t58,42\t95,5~D\t93,7\t70,30 = 2:3: `58,42` may be a pair of payoffs, or one number",
                ",L,R~U,\"3,7\",\"6,4\"~D,\"9,1\",\"2,8\" = 2:3: `3,7` may be a pair",
                "3,7;6,4~9,1;2,8 = 1:1: `3,7` may be a pair",
                "3,3\t0,5~5,0\t1,1 = 1:1: `3,3` may be a pair",
                "3/-3,-1/1~-2/2,4/-4 = 1:1: `3/-3` may be a pair",
                "\tL\tR~U\t(3, -3)\t(-1, 1)~D\t(-2, 2)\t(4, -4) = `; if it is a pair of payoffs",
                "58 42\t95 5~93 7\t70 30 = found `70 30`; if it is a pair",
                "1 200\t300~500\t2 100 = expected a number such as 3, -0.25 or 2/7, but found `1 200`",
                "1 1/2  0~0      2 1/2 = `1 1/2` may be one number or two cells",
                "1,000,2,000~3,000,1,500 = 1:3: `1,000` may be one number or two cells",
                ",L,R~U,3,-1~D,-2,4~#M,5,5 = 4:1: the row `#M` may be a comment or a strategy",
                "L R~U 3 -1~% M 5 5~D -2 4 = 3:1: the row `% M` may be a comment",
                ",L,R~//M,5,5~U,3,-1~D,-2,4 = 2:1: the row `//M` may be a comment",
                ",L,R,Min~U,3,-1,-1~D,-2,4,-2 = 1:6: the column `Min` looks like a summary",
                ",L,R,Floor,Top~U,3,-1,-1,3~D,-2,4,-2,4 = the column `Floor` looks like a summary",
                ",L,R~U,3,-1~D,-2,4~Summe,1,3 = the row `Summe` looks like a summary",
                ",L,R~Peak,3,4~U,3,-1~D,-2,4 = the row `Peak` looks like a summary",
                ",L,R,Min~U,3,-1,-1~D,-2,4,-2~Max,3,4, = the row `Max` looks like a summary",
                "0,1~-3,-1~-2,-4 = the first row may hold labels or payoffs; say which with --labels columns or",
                "0,1~-3,-1 = the first row may hold labels or payoffs",
                "year,2019,2020~U,3,-1~D,-2,4 = the first row may hold labels or payoffs",
                ",L,R,m~U,3,-1,-1~D,-2,4,-2 = 1:6: the column `m` looks like a summary",
                ",L,R,Min~U,0.333,0.125,0.13~D,0.254,0.666,0.25 = the column `Min` looks like a summary",
                ",L,R~U,0.33,0.13~D,0.25,0.67~Summe,0.59,0.79 = the row `Summe` looks like a summary",
                ",L,R,Probability~U,3,-1,0.6~D,-2,4,0.4 = the column `Probability` looks like a summary",
                "L,R~3,-1~-2,4~3,4 = 4:1: this row looks like a summary of the others; remove it, or keep it as a strategy",
                "5 1 0~2 4 7~5 4 7 = 3:1: this row looks like a summary",
                "U,58,42,95,5~D,93,7,70,30 = 1:6: half of the columns, this one first, may be the second player's",
                ",L,L,R,R~U,3,3,0,5~D,5,0,1,1 = 2:5: half of the columns",
                "3 -1~-2 4~-3 1~2 -4 = 3:1: half of the rows",
                "3 3   0 5~5 0   1 1 = 1:1: the numbers stand in twos",
                "1 1/2  10~0      2 1/2 = `1 1/2` may be one number or two cells",
                "0,3,-1~1,-2,4 = the first column may hold labels or payoffs; say which with --labels rows or",
                "n,0,1~U,3,-1~D,-2,4 = the first row may hold labels or payoffs; say which with --labels both or",
                "index,L,R~0,3,-1~1,-2,4 = the first column may hold labels",
                "bid,L~10,5~20,3~30,7 = the first column may hold labels",
                "(3),1~(2),4 = If the first column holds labels, say so with --labels rows",
                ",L,R~U,3|7,6|4~D,9|1,2|8 = expected a number",
                "3, 3   0, 5~5, 0   1, 1 = expected a number",
                ",L,R~U,3,-1~D,-2,4~,3,4 = looks like a summary",
                "[[1,000, 5], [2,000, 7]] = `1,000` may be one number or two cells",
                "Row 1 3 -1~Row 2 -2 4 = the number after `Row` may be part of the label",
                "2 2~~3 -1~-2 4~~-3 1~2 -4 = 1:1: this line may be the matrix's size",
                "2 3~3 -1 0~-2 4 0 = 1:1: this line may be the matrix's size",
                "3 -1~-2 4~~-3 1~2 -4 = 4:1: a second matrix may start here",
                "# ours~3 -1~-2 4~# theirs~-3 1~2 -4 = 5:1: a second matrix may start here",
                "[[1 2 ... 8 9]~ [1 2 ... 8 9]] = 1:7: `...` stands for payoffs that were left out",
                "[[1, 2], [3]] = this row has 1 cell",
                "[[1, 2], [3, 4] = a bracket is never closed",
                "[[[3, -3]], [[1, -1]]] = 1:3: expected a list of rows",
                "[[1, 2], 3, 4] = 1:8: expected a row in brackets",
                "[0,5 1,5; 2,5 3,5] = 1:4: expected a number",
                "[[1,, 2]] = 1:5: this cell is empty",
                "[3 -1; -2 4].T = expected the file to end with this matrix",
                "[3 -1; -2 4]~[-3 1; 2 -4] = expected the file to end with this matrix",
                "[[]] = expected payoffs",
                "Smith, 2020~May 5, 2021~~3 -0.5~7 4 = 1:1: expected a number",
                "~~ = is empty",
                NFG + "{ 1 2 } 1 -1 2 -3 = 1:38: the game is not constant-sum",
                NFG + "{ 1 2 } 1 -1 2 = 1:39: expected the second player's payoff, but the file ends",
                NFG + "{ 1 1 } 1 -1 2 = 1:38: expected the end of the file",
                NFG + "{ 1 1 } { {\"\" 1 -1} } 2 = 1:47: expected an outcome's number, at most 1",
                NFG + "{ 0 1 } = 1:27: a player needs",
                NFG + "{ 999999 999999 } = 1:25: the matrix has more than the limit",
                "NFG 1 R \"t\" { \"A\" \"B\" \"C\" } = 1:13: this game has 3 players"
            })
    void namesThePlaceAndTheCause(String text, String message) {
        assertThatThrownBy(() -> parse(text))
                .isInstanceOf(MistakeException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,234;2~3;4", "Game 1 of 2~3 1~7 4", "3 1~7 4~~from a book"})
    void notesALessLikelyReading(String text) {
        assertThat(parse(text).notes()).hasSize(1);
    }

    @Test
    void aFormatSettlesWhatIsAmbiguous() {
        assertThat(payoffs(MatrixGame.parse("1,234 2", new Format(null, DecimalMark.POINT, null), Budget.unlimited())))
                .isEqualTo("1234 2");
        assertThat(payoffs(MatrixGame.parse("1,5", new Format(Separator.BLANKS, null, null), Budget.unlimited())))
                .isEqualTo("3/2");
        assertThat(payoffs(MatrixGame.parse("0,1,2\n9,5,6", new Format(null, null, Labels.BOTH), Budget.unlimited())))
                .isEqualTo("5 6");
    }

    @Test
    void theFlagThatARefusalNamesPicksItsReading() {
        Budget all = Budget.unlimited();
        String pandas = "0,1\n-3,-1\n-2,-4\n";
        assertThat(MatrixGame.parse(pandas, new Format(null, null, Labels.COLUMNS), all)
                        .solve(all)
                        .value())
                .isEqualTo(BigFraction.of(-5, 2));
        assertThat(payoffs(MatrixGame.parse(pandas, new Format(null, null, Labels.NONE), all)))
                .startsWith("0 1 ~");
        assertThat(payoffs(MatrixGame.parse("3,7\t6,4", new Format(null, DecimalMark.COMMA, null), all)))
                .isEqualTo("37/10 32/5");
        assertThat(payoffs(MatrixGame.parse(",L,R,Min\nU,3,1,1\nD,2,4,2", new Format(null, null, Labels.BOTH), all)))
                .isEqualTo("3 1 1 ~ 2 4 2");
        assertThat(parse("1 1/2\t0~0\t2 1/2").solve(all).value()).isEqualTo(BigFraction.of(15, 16));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 2\n3 4", "NFG 1 R \"\" {\"A\" \"B\"} {1 1} 1 -1"})
    void readingSpendsTheBudget(String text) {
        Budget cancelled = Budget.unlimited().withCancellation(() -> true);

        assertThatThrownBy(() -> MatrixGame.parse(text, Format.DETECTED, cancelled))
                .isInstanceOf(BudgetException.class);
    }

    @Test
    void refusesEndlessTitles() {
        assertThat(MatrixGame.parse("a title\n\n".repeat(100) + "1,2,3\n4,5,6").title())
                .isEqualTo("a title");
        assertThatThrownBy(() -> MatrixGame.parse("a title\n\n".repeat(101) + "1,2,3\n4,5,6"))
                .hasMessageContaining("matrix:201:1: expected the table to start within 100 lines of text");
    }
}

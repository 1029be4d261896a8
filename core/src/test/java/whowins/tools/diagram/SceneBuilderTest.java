package whowins.tools.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import whowins.Game;
import whowins.base.Meter;
import whowins.base.Source;
import whowins.engine.CaseArguments;
import whowins.engine.Session;
import whowins.engine.ShellWords;
import whowins.engine.game.CompiledGame;
import whowins.tools.play.Match;

class SceneBuilderTest {
    /** A cell is its figure, row and column, and -1 is a heap's head. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        var g = ["..", ".x"]; move m: g[1][0] = 'o'                                         | BOARD | 0,1,0
        var w = "abc"; move m: w = "ac"                                                     | BOARD | 0,0,1
        var w = ["a", ""]; move m: w[0] += "b"                                              | BOARD | 0,0,1
        var n = 5; move m if n > 1: n -= 2                                                  | HEAPS | 0,0,3 0,0,4
        var n = 500; move m if n > 1: n -= 2                                                | HEAPS | 0,0,-1
        var h = [3, 4]; move m if h[1] > 0: h = [h[0] + 1, h[1] - 1]                        | HEAPS | 0,0,-1 0,1,3
        var h = bag([3, 5]); move m if h[1] == 5: h[1] = 2                                  | HEAPS | 0,1,2 0,1,3 0,1,4
        var t = [7, 8, 9]; move m if len(t) > 0: t = t[1..]                                 | TILES | 0,0,0
        parts n in [1, 6]; move m if n == 6: split [1, 3]                                   | HEAPS | 1,0,1 1,0,2
        parts w in ["abcd"]; move m if len(w) == 4: split ["a", "cd"]                       | BOARD | 0,0,1
        const e = [(1, 2), (2, 3)]; var v = 2; move for (a, b) in e if a == v: v = b        | GRAPH | 0,0,1 0,0,2
        const to = [[1], [2], []]; parts v in [0]; move for w in to[v]: v = w               | GRAPH | 0,0,0 0,0,1
        const e = [(1, 2), (2, 3)]; var v = 9; move if v < 10: v += 1                       | TILES | 0,0,0
        var n = 2; move m if n > 0: n -= 1; show ["#" * n, "ab"]                            | BOARD | 0,0,1
        """)
    void theFirstMoveChangesTheseCells(String rules, Figure.Kind kind, String cells) {
        Scene scene = atStart(rules.replace("; ", "\n"), "");
        assertThat(scene.figures().get(0).kind()).isEqualTo(kind);
        assertThat(text(scene.targets().get(0).cells())).isEqualTo(cells);
    }

    @Test
    void aGraphOfTheInputShowsItsLabelsAndTheEdgesThatAreLeft() {
        Scene scene = atStart("""
        given n: 1..9, edges: tree(n)
        var colour = "." * n
        move cut for i in indices(edges): colour[edges[i][0] - 1] = 'x'; edges[i..i] = []
        """, "3 1 2 2 3");
        assertThat(scene.figures())
                .singleElement()
                .extracting(Figure::graph)
                .isEqualTo(new Figure.Graph(1, List.of(List.of(0, 1), List.of(1, 2)), false));
        assertThat(text(scene.targets().get(1).cells())).isEqualTo("0,0,1 0,1,1");
    }

    @Test
    void equalElementsOfABagEachHaveTheirMoves() {
        Scene scene = atStart("var h = bag([2, 2])\nmove for i in 0..1 if h[i] > 0: h[i] -= 1", "");
        assertThat(scene.targets()).extracting(target -> text(target.cells())).containsExactly("0,0,1", "0,1,1");
    }

    @ParameterizedTest
    @CsvSource({"tic-tac-toe, ... ... ..., X0", "connect-four, 1, RY", "hackenbush, 1 BRB, BR", "treblecross, ....., ''"
    })
    void aMarkIsTheLetterOfOneSideAlone(String game, String position, String marks) {
        assertThat(String.join("", atStart(Game.bundled(game).text(), position).marks()))
                .isEqualTo(marks);
    }

    @Test
    void whatIsTooLargeIsNotDrawnAndAFaultAheadIsNotReported() {
        assertThat(atStart("var xs = 1..1e5\nmove: xs = xs[1..]", "").figures()).isEmpty();
        assertThat(atStart("var n = 2000\nmove for k in 1..n: n -= k", "").targets())
                .isEmpty();
        assertThat(atStart("var n = 2\nmove for k in 1..n: n -= k\nshow [2 / n]", "")
                        .targets())
                .hasSize(1);
    }

    /** Against the plain comparison of the two texts, on boards that keep their shape. */
    @ParameterizedTest
    @CsvSource({
        "tic-tac-toe, ... ... ...",
        "connect-four, 1",
        "domineering, 3 3 ... ... ...",
        "corner-flips, 2 2 1 1 0 1"
    })
    void aMovesCellsAreWhereTheDrawingsDiffer(String game, String position) {
        Random random = new Random(3);
        for (int round = 0; round < 10; round++) {
            Match match = match(Game.bundled(game).text(), position);
            while (!match.isOver()) {
                List<String> before = match.board();
                List<Scene.Target> targets = match.scene().targets();
                Scene.Target target = targets.get(random.nextInt(targets.size()));
                assertThat(match.move(target.pick()).move()).isEqualTo(target.move());
                Set<Figure.Cell> differing = new HashSet<>();
                for (int row = 0; row < before.size(); row++) {
                    for (int column = 0; column < before.get(row).length(); column++) {
                        if (before.get(row).charAt(column)
                                != match.board().get(row).charAt(column)) {
                            differing.add(new Figure.Cell(0, row, column));
                        }
                    }
                }
                List<Scene.Trace> trail = match.scene().trail();
                assertThat(target.cells())
                        .isEqualTo(differing)
                        .isEqualTo(trail.get(trail.size() - 1).cells());
            }
        }
    }

    private static Scene atStart(String rules, String position) {
        return match(rules, position).scene();
    }

    private static Match match(String rules, String position) {
        Session session = new Session(CompiledGame.load(new Source("rules", rules)), Meter.unlimited(1));
        return new Match(CaseArguments.analyse(session, ShellWords.split(position)), Match.BOTH, 1);
    }

    private static String text(Set<Figure.Cell> cells) {
        return cells.stream()
                .map(cell -> cell.figure() + "," + cell.row() + "," + cell.column())
                .collect(Collectors.joining(" "));
    }
}

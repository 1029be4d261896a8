package whowins.ui.report;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import whowins.tools.diagram.Figure;
import whowins.tools.diagram.Scene;

/** A drawn position as JSON. A cell is the array of its figure, row and column. */
final class SceneJson {
    private SceneJson() {}

    static void write(JsonWriter json, Scene scene) {
        json.objects("figures", scene.figures(), figure -> {
            json.put("kind", figure.kind().name().toLowerCase(Locale.ROOT))
                    .put("label", figure.label())
                    .put("rows", figure.rows());
            Figure.Graph graph = figure.graph();
            if (graph != null) {
                json.put("firstVertex", graph.firstVertex())
                        .put("edges", graph.edges())
                        .put("directed", graph.isDirected());
            }
        });
        json.object(
                "marks",
                () -> json.put("first", scene.marks().get(0))
                        .put("second", scene.marks().get(1)));
        json.objects(
                "trail",
                scene.trail(),
                trace -> json.put("mover", PlayJson.side(trace.mover())).put("cells", cells(trace.cells())));
        json.objects(
                "targets",
                scene.targets(),
                target -> json.put("pick", Integer.toString(target.pick()))
                        .put("move", target.move())
                        .put("cells", cells(target.cells())));
    }

    private static Stream<List<Integer>> cells(Set<Figure.Cell> cells) {
        return cells.stream().map(cell -> List.of(cell.figure(), cell.row(), cell.column()));
    }
}

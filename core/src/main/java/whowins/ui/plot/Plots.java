package whowins.ui.plot;

import java.util.DoubleSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import whowins.HeapGame;
import whowins.PartisanValue;
import whowins.tools.tabulate.AnswerTable;
import whowins.tools.tabulate.AnswerTable.Cell;
import whowins.tools.tabulate.AnswerTable.Outcome;

/** Chooses the picture for what is to be shown. */
public final class Plots {
    private Plots() {}

    /** A scatter plot for one range, and a heat map for two. */
    public static Picture of(AnswerTable table, String title) {
        if (table.axes().size() == 2) {
            return HeatMap.of(table, title);
        }
        if (!hasScale(table)) {
            Categories kinds = new Categories(table);
            return scatter(table, PlotAxis.ofKinds(table.shown(), kinds.names()), kinds::rank)
                    .picture(title);
        }
        DoubleSummaryStatistics numbers = finite(table).summaryStatistics();
        PlotAxis up = PlotAxis.ofNumbers(table.shown(), numbers.getMin(), numbers.getMax(), isWhole(table));
        if (!table.isNumeric()) {
            up = up.withInfinities(has(table, Double.NEGATIVE_INFINITY), has(table, Double.POSITIVE_INFINITY));
        }
        return scatter(table, up, Plots::number).picture(title);
    }

    /** A scatter plot of a heap game's Grundy values. */
    public static Picture of(HeapGame.Analysis heaps) {
        String play = heaps.game().isMisere() ? "misère " : "";
        PlotAxis up = PlotAxis.ofNumbers(play + "Grundy value", 0, heaps.max(), true);
        AnswerTable.Axis axis = new AnswerTable.Axis("heap", 0, heaps.heaps() - 1);
        Map<Outcome, String> keys = Map.of(Outcome.WIN, "the mover wins", Outcome.LOSS, "the mover loses");
        LongFunction<Outcome> outcome = heap -> heaps.value(heap) == 0 ? Outcome.LOSS : Outcome.WIN;
        return new ScatterPlot(axis, up, heaps::value, outcome, keys, 0)
                .picture(play + "heap " + heaps.game().code());
    }

    /** The thermograph of a game. */
    public static Picture of(PartisanValue game) {
        return new ThermographPlot(game).picture("Thermograph of " + game.canonical());
    }

    static double number(Cell cell) {
        return Objects.requireNonNull(cell.number());
    }

    /** Whether all cells are numbers or infinities, and some are numbers. */
    static boolean hasScale(AnswerTable table) {
        return table.validCells().allMatch(cell -> cell.number() != null)
                && table.validCells().anyMatch(Cell::isFinite);
    }

    static DoubleStream finite(AnswerTable table) {
        return table.validCells().filter(Cell::isFinite).mapToDouble(Plots::number);
    }

    static boolean has(AnswerTable table, double number) {
        return table.validCells().anyMatch(cell -> number(cell) == number);
    }

    static boolean isWhole(AnswerTable table) {
        return finite(table).allMatch(number -> number == Math.rint(number));
    }

    private static ScatterPlot scatter(AnswerTable table, PlotAxis up, ToDoubleFunction<Cell> height) {
        return new ScatterPlot(
                table.axes().get(0),
                up,
                row -> {
                    Cell cell = table.cell((int) row, 0);
                    return cell == null ? Double.NaN : height.applyAsDouble(cell);
                },
                row -> Objects.requireNonNull(table.cell((int) row, 0)).outcome(),
                table.validCells()
                        .map(Cell::outcome)
                        .distinct()
                        .collect(Collectors.toMap(each -> each, table::meaning)),
                table.unsolvedCount());
    }
}

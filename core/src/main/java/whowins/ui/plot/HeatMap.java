package whowins.ui.plot;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import whowins.tools.tabulate.AnswerTable;
import whowins.tools.tabulate.AnswerTable.Cell;

/** A table of two ranges as coloured cells, the first range across and the second upwards. */
final class HeatMap {
    private static final int HEIGHT = 900;
    private static final int KEYS = 9;

    /** Along a longer range, a cell is too small for a dot. */
    private static final int MOST_DOTTED = 130;

    private final AnswerTable table;
    private final Function<Cell, Color> colour;

    /** Where cells share a pixel, the one of highest prominence is shown. */
    private final ToIntFunction<Cell> prominence;

    private HeatMap(AnswerTable table, Function<Cell, Color> colour, ToIntFunction<Cell> prominence) {
        this.table = table;
        this.colour = colour;
        this.prominence = prominence;
    }

    static Picture of(AnswerTable table, String title) {
        if (!Plots.hasScale(table)) {
            Categories kinds = new Categories(table);
            return new HeatMap(table, cell -> kinds.keys().get(kinds.rank(cell)).colour(), kinds::rank)
                    .picture(title, kinds.keys());
        }
        DoubleSummaryStatistics numbers = Plots.finite(table).summaryStatistics();
        double least = numbers.getMin();
        double span = numbers.getMax() - least;
        Function<Double, Color> ramp = number -> number.isInfinite()
                ? Palette.ofInfinity(number)
                : Palette.ramp(span == 0 ? 0 : (number - least) / span);
        boolean whole = Plots.isWhole(table);
        int steps = span == 0 ? 0 : whole ? (int) Math.min(span, KEYS - 1) : KEYS - 1;
        List<Picture.Key> legend = new ArrayList<>();
        for (int step = steps; step >= 0; step--) {
            double exact = step == 0 ? least : least + span * step / steps;
            double number = whole ? Math.rint(exact) : exact;
            legend.add(new Picture.Key(whole ? PlotAxis.whole(number) : PlotAxis.decimal(number), ramp.apply(number)));
        }
        if (Plots.has(table, Double.POSITIVE_INFINITY)) {
            legend.add(0, new Picture.Key("infinity", ramp.apply(Double.POSITIVE_INFINITY)));
        }
        if (Plots.has(table, Double.NEGATIVE_INFINITY)) {
            legend.add(new Picture.Key("-infinity", ramp.apply(Double.NEGATIVE_INFINITY)));
        }
        return new HeatMap(table, cell -> ramp.apply(Plots.number(cell)), cell -> 0).picture(title, legend);
    }

    private Picture picture(String title, List<Picture.Key> keys) {
        List<Picture.Key> legend = new ArrayList<>(keys);
        if (hasDots()) {
            legend.add(new Picture.Key("dot: " + table.meaning(AnswerTable.Outcome.LOSS), Color.WHITE));
        }
        if (table.stop() != null) {
            legend.add(Palette.UNSOLVED_KEY);
        }
        if (table.validCells().count() + table.unsolvedCount() < (long) table.rows() * table.columns()) {
            legend.add(new Picture.Key("white: no valid case", Palette.NO_CASE));
        }
        PlotAxis across = PlotAxis.of(table.axes().get(0));
        return new Picture(title, HEIGHT, across, PlotAxis.of(table.axes().get(1)), legend, this::paint);
    }

    private void paint(Graphics2D graphics, Rectangle area) {
        BufferedImage image = new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_RGB);
        for (int x = 0; x < area.width; x++) {
            for (int y = 0; y < area.height; y++) {
                image.setRGB(x, area.height - 1 - y, pixel(x, y, area).getRGB());
            }
        }
        if (hasDots()) {
            dotLosingCells(image);
        }
        graphics.drawImage(image, area.x, area.y, area.width, area.height, null);
    }

    /** Losing cells get a dot, since on a colour ramp a Grundy value of 0 looks just like 1. */
    private boolean hasDots() {
        return Plots.hasScale(table)
                && Math.max(table.rows(), table.columns()) <= MOST_DOTTED
                && table.validCells().anyMatch(Cell::losing);
    }

    private void dotLosingCells(BufferedImage image) {
        double width = (double) image.getWidth() / table.rows();
        double height = (double) image.getHeight() / table.columns();
        double size = Math.min(14, Math.min(width, height) / 2);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setColor(Color.WHITE);
        for (int row = 0; row < table.rows(); row++) {
            for (int column = 0; column < table.columns(); column++) {
                Cell cell = table.cell(row, column);
                if (cell != null && cell.losing()) {
                    double y = image.getHeight() - (column + 0.5) * height;
                    graphics.fill(new Ellipse2D.Double((row + 0.5) * width - size / 2, y - size / 2, size, size));
                }
            }
        }
        graphics.dispose();
    }

    private Color pixel(int x, int y, Rectangle area) {
        int firstRow = cellAt(x, area.width, table.rows());
        int rowsEnd = Math.max(firstRow + 1, cellAt(x + 1, area.width, table.rows()));
        int firstColumn = cellAt(y, area.height, table.columns());
        int columnsEnd = Math.max(firstColumn + 1, cellAt(y + 1, area.height, table.columns()));
        Cell shown = null;
        Color blank = Palette.NO_CASE;
        for (int row = firstRow; row < rowsEnd; row++) {
            for (int column = firstColumn; column < columnsEnd; column++) {
                Cell cell = table.cell(row, column);
                blank = table.isUnsolved(row, column) ? Palette.UNSOLVED : blank;
                if (cell != null && (shown == null || prominence.applyAsInt(cell) > prominence.applyAsInt(shown))) {
                    shown = cell;
                }
            }
        }
        return shown == null ? blank : colour.apply(shown);
    }

    private static int cellAt(int pixel, int pixels, int cells) {
        return (int) ((long) pixel * cells / pixels);
    }
}

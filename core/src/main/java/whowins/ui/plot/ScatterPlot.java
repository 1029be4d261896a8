package whowins.ui.plot;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.function.LongToDoubleFunction;
import java.util.stream.LongStream;
import whowins.tools.tabulate.AnswerTable;
import whowins.tools.tabulate.AnswerTable.Outcome;

/**
 * A dot for each value of one range.
 *
 * @param height of each dot, by its index from 0; NaN for none
 * @param keys the legend: one key for each outcome that there is
 * @param unsolved how many values at the end of the range were not solved
 */
record ScatterPlot(
        AnswerTable.Axis axis,
        PlotAxis up,
        LongToDoubleFunction height,
        LongFunction<Outcome> outcome,
        Map<Outcome, String> keys,
        long unsolved) {
    private static final int HEIGHT = 620;

    /** More dots than this are drawn as one image, which keeps an SVG small. */
    private static final int MOST_SHAPES = 2000;

    Picture picture(String title) {
        List<Picture.Key> legend = new ArrayList<>();
        new TreeMap<>(keys).forEach((each, words) -> legend.add(new Picture.Key(words, Palette.of(each))));
        if (unsolved > 0) {
            legend.add(Palette.UNSOLVED_KEY);
        }
        if (has(Double.POSITIVE_INFINITY)) {
            legend.add(new Picture.Key("top edge: infinity", Color.WHITE));
        }
        if (has(Double.NEGATIVE_INFINITY)) {
            legend.add(new Picture.Key("bottom edge: -infinity", Color.WHITE));
        }
        return new Picture(title, HEIGHT, PlotAxis.of(axis).padded(), up, legend, this::paint);
    }

    private boolean has(double value) {
        return LongStream.range(0, count()).mapToDouble(height).anyMatch(each -> each == value);
    }

    private long count() {
        return axis.to() - axis.from() + 1;
    }

    private void paint(Graphics2D graphics, Rectangle area) {
        if (unsolved > 0) {
            PlotAxis cells = PlotAxis.of(axis);
            int from = (int) (cells.padded().share(cells.low() + (double) (count() - unsolved)) * area.width);
            graphics.setColor(Palette.UNSOLVED);
            graphics.fillRect(area.x + from, area.y, area.width - from, area.height);
        }
        if (count() <= MOST_SHAPES) {
            dots(graphics, area);
            return;
        }
        BufferedImage image = new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D onImage = image.createGraphics();
        dots(onImage, new Rectangle(area.width, area.height));
        onImage.dispose();
        graphics.drawImage(image, area.x, area.y, area.width, area.height, null);
    }

    /** One dot for each pixel that any point falls on, and the losing ones on top. */
    private void dots(Graphics2D graphics, Rectangle area) {
        PlotAxis cells = PlotAxis.of(axis);
        PlotAxis across = cells.padded();
        Map<Outcome, BitSet> layers = new EnumMap<>(Outcome.class);
        for (long i = 0; i < count(); i++) {
            double value = height.applyAsDouble(i);
            if (!Double.isNaN(value)) {
                int x = (int) (across.share(cells.low() + 0.5 + (double) i) * area.width);
                int y = (int) ((1 - up.share(value)) * area.height);
                layers.computeIfAbsent(outcome.apply(i), first -> new BitSet()).set(y * area.width + x);
            }
        }
        double size = count() <= 150 ? 9 : count() <= 500 ? 7 : count() <= MOST_SHAPES ? 5 : count() <= 50_000 ? 3 : 2;
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        for (Map.Entry<Outcome, BitSet> layer : layers.entrySet()) {
            graphics.setColor(Palette.of(layer.getKey()));
            for (int pixel : layer.getValue().stream().toArray()) {
                int x = area.x + pixel % area.width;
                int y = area.y + pixel / area.width;
                graphics.fill(new Ellipse2D.Double(x - size / 2, y - size / 2, size, size));
            }
        }
    }
}

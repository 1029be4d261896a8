package whowins.ui.plot;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.VectorGraphicsEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.internal.chartpart.Annotation;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.SeriesMarkers;
import whowins.base.Phrases;

/**
 * A chart: a title, axes and a legend around the data. XChart draws only that frame, since it makes a shape of every
 * point, which for a million is too slow and too large. It draws text as outlines, so users' text is no markup in an SVG.
 */
public final class Picture {
    /** A line of the legend. */
    record Key(String label, Color colour) {}

    private static final int WIDTH = 1100;
    private static final int LONGEST_TITLE = 90;
    private static final int LONGEST_LABEL = 36;
    private static final char ZERO_WIDTH = 0x200C;

    private final String title;
    private final int height;
    private final PlotAxis across;
    private final PlotAxis up;
    private final List<Key> legend;
    private final BiConsumer<Graphics2D, Rectangle> marks;

    Picture(
            String title,
            int height,
            PlotAxis across,
            PlotAxis up,
            List<Key> legend,
            BiConsumer<Graphics2D, Rectangle> marks) {
        this.title = title;
        this.height = height;
        this.across = across;
        this.up = up;
        this.legend = legend;
        this.marks = marks;
    }

    void writePng(OutputStream out) throws IOException {
        BitmapEncoder.saveBitmap(chart(), out, BitmapEncoder.BitmapFormat.PNG);
    }

    void writeSvg(OutputStream out) throws IOException {
        VectorGraphicsEncoder.saveVectorGraphic(chart(), out, VectorGraphicsEncoder.VectorGraphicsFormat.SVG);
    }

    /** Users' text on one line, cut to fit; never empty, which the chart cannot draw. */
    static String label(String text) {
        return cut(text, LONGEST_LABEL);
    }

    private static String cut(String text, int longest) {
        String line = Phrases.printable(text);
        return line.isBlank()
                ? "\"" + line + "\""
                : line.length() > longest ? line.substring(0, longest) + "..." : line;
    }

    private XYChart chart() {
        XYChart chart = new XYChart(WIDTH, height);
        chart.setTitle(cut(title, LONGEST_TITLE));
        chart.setXAxisTitle(label(across.title()));
        chart.setYAxisTitle(label(up.title()));
        style(chart.getStyler());
        Set<String> names = new HashSet<>();
        // Where the ends and the data are evenly spaced, the chart would put its ticks on them alone.
        double offCentre = across.low() + (across.high() - across.low()) / 3;
        for (Key key : legend) {
            // A series without a point, for the sake of its line in the legend.
            chart.addSeries(fresh(key.label, names), new double[] {offCentre}, new double[] {Double.NaN})
                    .setMarker(SeriesMarkers.SQUARE)
                    .setMarkerColor(key.colour);
        }
        chart.addAnnotation(new Annotation(false) {
            @Override
            public void paint(Graphics2D graphics) {
                int left = getXAxisScreenValue(across.low());
                int top = getYAxisScreenValue(up.high());
                int right = getXAxisScreenValue(across.high());
                int bottom = getYAxisScreenValue(up.low());
                marks.accept(graphics, new Rectangle(left + 1, top + 1, right - left - 1, bottom - top - 1));
            }
        });
        return chart;
    }

    private void style(XYStyler styler) {
        Font plain = new Font(Font.SANS_SERIF, Font.PLAIN, 15);
        styler.setDefaultSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Scatter);
        styler.setChartTitleFont(plain.deriveFont(Font.BOLD, 18));
        styler.setAxisTitleFont(plain.deriveFont(Font.BOLD));
        styler.setAxisTickLabelsFont(plain);
        styler.setLegendFont(plain);
        styler.setChartBackgroundColor(Color.WHITE);
        styler.setLegendBorderColor(Color.WHITE);
        styler.setPlotGridLinesColor(new Color(0xE0E0E0));
        styler.setChartPadding(16);
        styler.setChartTitlePadding(12);
        styler.setYAxisLabelAlignment(AxesChartStyler.TextAlignment.Right);
        styler.setYAxisTickMarkSpacingHint(70);
        styler.setMarkerSize(14);
        styler.setPlotContentSize(1);
        styler.setXAxisTickMarkSpacingHint(100);
        styler.setXAxisMin(across.low()).setXAxisMax(across.high());
        styler.setYAxisMin(up.low()).setYAxisMax(up.high());
        styler.setxAxisTickLabelsFormattingFunction(distinct(across.label()));
        styler.setyAxisTickLabelsFormattingFunction(distinct(up.label()));
    }

    /** XChart loops until the labels of its ticks all differ, so equal ones get invisible suffixes. */
    private static Function<Double, String> distinct(DoubleFunction<String> label) {
        Map<Double, String> labels = new HashMap<>();
        Set<String> taken = new HashSet<>();
        return tick -> labels.computeIfAbsent(tick, unlabelled -> fresh(label.apply(tick), taken));
    }

    private static String fresh(String label, Set<String> taken) {
        StringBuilder text = new StringBuilder(label);
        while (!taken.add(text.toString())) {
            text.append(ZERO_WIDTH);
        }
        return text.toString();
    }
}

package whowins.ui.plot;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.function.DoubleFunction;
import whowins.base.Phrases;
import whowins.tools.tabulate.AnswerTable;

/** One axis of a picture: its title, the values at its two ends, and what a tick says. */
record PlotAxis(String title, double low, double high, DoubleFunction<String> label) {
    /** From here on, labels are too long and doubles soon too coarse, so an axis counts from its start. */
    private static final long FAR = 1_000_000_000_000L;

    private static final double MARGIN = 0.02;
    private static final double INFINITY_BAND = 0.15;

    /** With half a cell beyond each end. */
    static PlotAxis of(AnswerTable.Axis axis) {
        long from = axis.from();
        boolean far = from > FAR || from < -FAR;
        String title = far
                ? axis.name()
                        + (from < 0 ? " + " : " - ")
                        + Phrases.number(from).replace("-", "")
                : axis.name();
        double low = far ? 0 : (double) from;
        return new PlotAxis(title, low - 0.5, low + (double) (axis.to() - from) + 0.5, PlotAxis::whole);
    }

    static PlotAxis ofNumbers(String title, double least, double most, boolean whole) {
        double margin = whole || least == most ? Math.max(0.5, Math.abs(most) * 1e-9) : 0;
        return new PlotAxis(title, least - margin, most + margin, whole ? PlotAxis::whole : PlotAxis::decimal).padded();
    }

    /** Categories at 0, 1, 2 and so on. */
    static PlotAxis ofKinds(String title, List<String> kinds) {
        return new PlotAxis(title, -0.5, kinds.size() - 0.5, at -> {
            int index = (int) Math.round(at);
            return isWhole(at) && index >= 0 && index < kinds.size() ? kinds.get(index) : " ";
        });
    }

    static String decimal(double number) {
        return BigDecimal.valueOf(number)
                .round(new MathContext(6))
                .stripTrailingZeros()
                .toPlainString();
    }

    /** With room for a dot at either end. */
    PlotAxis padded() {
        double margin = (high - low) * MARGIN;
        return new PlotAxis(title, low - margin, high + margin, label);
    }

    /** With a band for an infinity past either end, in which ticks have no label. */
    PlotAxis withInfinities(boolean below, boolean above) {
        double band = (high - low) * INFINITY_BAND;
        return new PlotAxis(
                title,
                below ? low - band : low,
                above ? high + band : high,
                at -> at < low || at > high ? " " : label.apply(at));
    }

    /** From 0 at the low end to 1 at the high one. An infinity is as near to its end as a dot can be. */
    double share(double value) {
        return Double.isInfinite(value) ? (value > 0 ? 1 - MARGIN : MARGIN) : (value - low) / (high - low);
    }

    /** A tick between whole numbers has no label. */
    static String whole(double number) {
        return isWhole(number) ? Phrases.number(Math.round(number)) : " ";
    }

    private static boolean isWhole(double number) {
        return Math.abs(number - Math.rint(number)) < 1e-6;
    }
}

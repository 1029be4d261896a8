package whowins.ui.plot;

import java.awt.Color;
import java.util.List;
import whowins.tools.tabulate.AnswerTable.Outcome;

/** Colours that the colour-blind can tell apart: Okabe and Ito's for categories, and viridis for numbers. */
final class Palette {
    private static final Color BLUE = new Color(0x0072B2);
    private static final Color VERMILION = new Color(0xD55E00);
    static final Color NO_CASE = Color.WHITE;
    static final Color UNSOLVED = new Color(0xD9D9D9);
    static final Picture.Key UNSOLVED_KEY = new Picture.Key("pale grey: not solved", UNSOLVED);
    static final Color OTHER = new Color(0x999999);

    /** Dark, so that a few losing cells stand out among {@link #LIGHT} ones even in grey print. */
    static final List<Color> DARK = List.of(new Color(0x08306B), VERMILION, Color.BLACK, new Color(0x009E73));

    static final List<Color> LIGHT =
            List.of(new Color(0xC6E4F5), new Color(0xE69F00), new Color(0xF0E442), new Color(0xCC79A7));

    private static final int[] VIRIDIS = {
        0x440154, 0x472D7B, 0x3B528B, 0x2C728E, 0x21918C, 0x28AE80, 0x5EC962, 0xADDC30, 0xFDE725
    };

    private Palette() {}

    static Color of(Outcome outcome) {
        return switch (outcome) {
            case WIN -> BLUE;
            case DRAW -> OTHER;
            case LOSS -> VERMILION;
        };
    }

    /** Neither colour is on the ramp. */
    static Color ofInfinity(double infinity) {
        return infinity > 0 ? VERMILION : Color.BLACK;
    }

    /** The viridis colour at a point from 0, for the least number, to 1, for the greatest. */
    static Color ramp(double share) {
        double along = share * (VIRIDIS.length - 1);
        int low = Math.min((int) along, VIRIDIS.length - 2);
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int from = (VIRIDIS[low] >> shift) & 0xFF;
            int to = (VIRIDIS[low + 1] >> shift) & 0xFF;
            rgb |= (int) Math.round(from + (to - from) * (along - low)) << shift;
        }
        return new Color(rgb);
    }
}

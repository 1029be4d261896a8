package whowins.ui.plot;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.nio.file.Path;
import java.util.Locale;
import whowins.base.AtomicFile.Content;
import whowins.base.Mistake;

/** How a picture is saved. Ask for it before the work, so that what cannot be drawn is refused early. */
public enum PictureFormat {
    PNG,
    SVG;

    /** By the ending of the name. It is a {@link Mistake} if that is another, or if this Java cannot draw text. */
    public static PictureFormat of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (!name.endsWith(".svg") && !name.endsWith(".png")) {
            throw Mistake.inInput("a picture's name must end in .png or .svg, but this is " + file);
        }
        System.setProperty("java.awt.headless", "true");
        try {
            new Font(Font.SANS_SERIF, Font.PLAIN, 1).getStringBounds("0", new FontRenderContext(null, true, true));
        } catch (LinkageError | InternalError | RuntimeException noFonts) {
            throw Mistake.inInput("cannot draw " + file + ": this Java has no fonts")
                    .withNote("On Debian, install default-jre and fonts-dejavu-core.");
        }
        return name.endsWith(".svg") ? SVG : PNG;
    }

    public Content encode(Picture picture) {
        return this == SVG ? picture::writeSvg : picture::writePng;
    }
}

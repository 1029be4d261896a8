package whowins.ui.plot;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.NodeList;
import whowins.tools.tabulate.AnswerTable.Outcome;
import whowins.ui.cli.Run;

/** Pictures are drawn by the commands, and read back. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PictureTest {
    private static final Color LOSING = Palette.DARK.get(0);
    private static final Color WINNING = Palette.LIGHT.get(0);

    /** The legend lies to the right of this. */
    private static final int LEGEND = 900;

    @TempDir
    Path folder;

    private Path draw(String name, String... arguments) {
        Path file = folder.resolve(name);
        List<String> all = new ArrayList<>(List.of(arguments));
        all.addAll(List.of("--plot", file.toString()));
        Run run = Run.of(all.toArray(String[]::new));
        assertThat(run.err()).isEmpty();
        return file;
    }

    private BufferedImage png(String arguments) throws IOException {
        return ImageIO.read(draw("picture.png", arguments.split(" ")).toFile());
    }

    /** The box around all pixels of a colour, left of the legend. */
    private static Rectangle extent(BufferedImage image, Color colour) {
        Rectangle box = new Rectangle(-1, -1);
        for (int x = 0; x < LEGEND; x++) {
            for (int y = 0; y < image.getHeight(); y++) {
                if (image.getRGB(x, y) == colour.getRGB()) {
                    box.add(x, y);
                }
            }
        }
        return box;
    }

    @Test
    void numbersKeepTheirScaleBesideAnInfinity() throws IOException {
        Path game = Files.writeString(folder.resolve("wait.game"), """
                given n: 0..9, k: 0..9
                move wait if n == 3: again
                stuck: score n * 10 + k
                forever: first wins
                """);
        BufferedImage map = png("table " + game + " n=0..3 k=0..9 --show value");
        Rectangle least = extent(map, Palette.ramp(0));
        Rectangle greatest = extent(map, Palette.ramp(1));
        Rectangle infinite = extent(map, Palette.ofInfinity(1));
        assertThat(least.x).isPositive().isLessThan(greatest.x);
        assertThat(greatest.x).isLessThan(infinite.x);
        assertThat(infinite.height).isGreaterThan(9 * greatest.height);

        PlotAxis up = PlotAxis.ofNumbers("value", 0, 20, true).withInfinities(false, true);
        assertThat(up.share(Double.POSITIVE_INFINITY)).isBetween(up.share(21), 1.0);
        assertThat(up.label().apply(22)).isBlank();
    }

    @Test
    void aHeatMapHasTheFirstRangeAcrossAndTheSecondUpwards() throws IOException {
        BufferedImage image = png("table wythoff a=0..3 b=0..5");
        Rectangle area = extent(image, WINNING);
        List<String> losing = new ArrayList<>();
        for (int a = 0; a <= 3; a++) {
            for (int b = 0; b <= 5; b++) {
                int x = area.x + area.width * (2 * a + 1) / 8;
                int y = area.y + area.height - area.height * (2 * b + 1) / 12;
                if (image.getRGB(x, y) == LOSING.getRGB()) {
                    losing.add(a + " " + b);
                }
            }
        }
        assertThat(losing).containsExactly("0 0", "1 2", "2 1", "3 5");
    }

    @Test
    void theHorizontalAxisHasLabelsAlongItsLength() throws IOException {
        BufferedImage image = png("table wythoff a=0..40 b=0..40");
        Rectangle area = extent(image, WINNING);
        int quarter = area.width / 4;
        for (int i = 0; i < 4; i++) {
            int[] strip = image.getRGB(area.x + i * quarter, area.y + area.height + 14, quarter, 10, null, 0, quarter);
            assertThat(strip)
                    .as("quarter " + i)
                    .matches(pixels -> Arrays.stream(pixels).anyMatch(rgb -> (rgb & 0xFF) < 100));
        }
    }

    @Test
    void aLoneLosingCellShowsWhereCellsSharePixels() throws IOException {
        assertThat(extent(png("table wythoff a=1..1 b=0..2500"), LOSING).width).isPositive();
    }

    @Test
    void aHeapPlotPutsTheLosingHeapsLowest() throws IOException {
        BufferedImage image = png("heap 1,3,4 --upto 40");
        Rectangle winning = extent(image, Palette.of(Outcome.WIN));
        Rectangle losing = extent(image, Palette.of(Outcome.LOSS));
        assertThat(losing.height).isBetween(1, 10);
        assertThat(losing.y).isGreaterThan(winning.y + winning.height);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "table wythoff a=0..0 b=0",
                "table wythoff a=0..0 b=0..0 --show grundy",
                "table wythoff a=0..30 b=1 --show \"w{a}\"",
                "table wythoff a=0..3 b=0..3 --show \"\"",
                "table wythoff a=0..3 b=1 --show 9e18-a",
                "table wythoff a=0..3 b=0..1 --show (2*b-1)*9e18",
                "table wythoff n=9e18..9e18+5 a=n%7 b=1",
                "table undercut-match rounds=1 lead=-3..3 --show value"
            })
    void anOddTableIsStillDrawn(String arguments) throws IOException {
        assertThat(png(arguments).getWidth()).isEqualTo(1100);
    }

    @Test
    void markupInAnSvgStaysText() throws Exception {
        Path svg = draw("p.svg", "table", "wythoff", "a=0..3", "b=0..3", "--show", "\"<script>&]]>{a}</script>\"");
        DocumentBuilderFactory parser = DocumentBuilderFactory.newInstance();
        parser.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
        NodeList elements = parser.newDocumentBuilder().parse(svg.toFile()).getElementsByTagName("*");
        assertThat(elements.item(0).getNodeName()).isEqualTo("svg");
        for (int i = 0; i < elements.getLength(); i++) {
            assertThat(elements.item(i).getNodeName()).isNotEqualTo("script");
        }
    }

    @Test
    void aFailedRunLeavesTheOldPicture() throws IOException {
        Path old = Files.writeString(folder.resolve("old.png"), "old");
        Run run = Run.of("table", "wythoff", "a=0..300", "b=0..300", "--max-positions=100", "--plot", old.toString());
        assertThat(run.status()).isEqualTo(3);
        assertThat(old).hasContent("old");
    }
}

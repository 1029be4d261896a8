package whowins.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The launcher at the root, in a copy of the checkout. */
@EnabledOnOs(OS.LINUX)
class CheckoutLauncherIT {
    private static final String JUDGE = "echo 3566 | 'my checkout/whowins' judge game31";

    @Test
    void buildsOnceAndAgainAfterAChange(@TempDir Path work) throws Exception {
        Shell.run(work, """
                mkdir -p 'my checkout/core/src'; cd 'my checkout'
                cp -R "$PROJECT"/{pom.xml,whowins,.mvn,docs} .; cp "$PROJECT"/core/pom.xml core
                cp -R "$PROJECT"/core/src/{main,dist} core/src
                mkdir z3; cp -R "$PROJECT"/z3/{pom.xml,src} z3
                """);

        Shell together = Shell.run(work, JUDGE + " & " + JUDGE + "; wait $!");
        assertThat(together.out()).as(together.err()).isEqualTo("3566 A\n3566 A\n");
        assertThat(together.err()).containsOnlyOnce("building");
        assertThat(work.resolve("my checkout/target")).doesNotExist();
        assertThat(work.resolve("my checkout/core/target")).doesNotExist();
        assertThat(work.resolve("my checkout/z3/target")).doesNotExist();

        assertThat(Shell.run(work, JUDGE)).isEqualTo(Shell.printing("3566 A\n"));

        Shell broken = Shell.run(work, "echo oops >>'my checkout/core/src/main/java/whowins/Game.java'; " + JUDGE);
        assertThat(broken.status()).isEqualTo(70);
        assertThat(broken.out()).isEmpty();
        assertThat(broken.err()).contains("Game.java", "the build failed");
    }
}

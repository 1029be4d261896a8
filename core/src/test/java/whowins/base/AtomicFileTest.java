package whowins.base;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import whowins.base.AtomicFile.Content;

class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    void aFailedWriteKeepsTheOldContentAndLeavesNoDraft() throws IOException {
        Path file = Files.writeString(folder.resolve("values"), "old");
        assertThatThrownBy(() -> AtomicFile.draft(file, out -> {
                    out.write(new byte[1 << 17]);
                    throw new IOException("disk full");
                }))
                .hasMessage("disk full");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("values");
    }

    @Test
    void aCommitIfAbsentLeavesAFileThatCameMeanwhile() throws IOException {
        Path file = folder.resolve("values");
        try (AtomicFile one = AtomicFile.draft(file, Content.of("one"));
                AtomicFile other = AtomicFile.draft(file, Content.of("other"))) {
            assertThat(other.commitIfAbsent()).isTrue();
            assertThat(one.commitIfAbsent()).isFalse();
        }
        assertThat(file).hasContent("other");
        assertThat(folder.toFile().list()).containsExactly("values");
    }
}

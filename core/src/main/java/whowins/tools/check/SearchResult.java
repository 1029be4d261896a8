package whowins.tools.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.explore.SearchCoverage;
import whowins.lang.ir.Case;

/** The coverage of a search, and the smallest failure that it found, if any. */
public record SearchResult(
        SearchCoverage coverage, @Nullable Failure failure) {
    /**
     * An input of one case, or of two where only that shows a difference.
     *
     * @param least whether every smaller case was tested
     */
    public record Failure(List<Case> cases, long size, boolean least) {}
}

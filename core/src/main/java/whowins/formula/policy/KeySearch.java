package whowins.formula.policy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.passes.terms.Terms;

/** Finds a key for each line, such that in every sampled position the first move with the largest key is optimal. */
final class KeySearch {
    private static final int KEYS_PER_LINE = 6;
    private static final long TICKS_PER_OPTION = 30;

    /** A move in a sampled position. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Option(int line, long[] terms, boolean isOptimal) {}

    private final List<List<Option>> choices;
    private final Meter meter;

    private KeySearch(List<List<Option>> choices, Meter meter) {
        this.choices = choices;
        this.meter = meter;
    }

    /** @param choices the moves of each position, in written order */
    static @Nullable List<MoveKey> of(List<MoveTerms> lines, List<List<Option>> choices, Meter meter) {
        List<List<MoveKey>> candidates = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            int line = i;
            KeySearch alone = new KeySearch(
                    choices.stream()
                            .map(options -> options.stream()
                                    .filter(option -> option.line == line)
                                    .toList())
                            .filter(options -> options.stream().anyMatch(Option::isOptimal))
                            .toList(),
                    meter);
            List<MoveKey> keys = MoveKey.candidates(lines.get(i).terms.size()).stream()
                    .filter(key -> alone.fits(Collections.nCopies(lines.size(), key)))
                    .limit(KEYS_PER_LINE)
                    .toList();
            // Lines of one rank compete by their keys; otherwise the best key within each line will do.
            List<MoveKey> ranked = new ArrayList<>(keys);
            for (int rank = 1; rank < lines.size() && !keys.isEmpty(); rank++) {
                ranked.add(new MoveKey(rank, keys.get(0).signs()));
            }
            candidates.add(ranked);
        }
        return new KeySearch(choices, meter).combined(candidates, List.of());
    }

    private @Nullable List<MoveKey> combined(List<List<MoveKey>> candidates, List<MoveKey> chosen) {
        if (chosen.size() == candidates.size()) {
            return fits(chosen) ? chosen : null;
        }
        return candidates.get(chosen.size()).stream()
                .map(key -> combined(candidates, Terms.joined(chosen, List.of(key))))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private boolean fits(List<MoveKey> keys) {
        Comparator<Option> order = Comparator.<Option>comparingInt(
                        option -> keys.get(option.line).rank())
                .thenComparingLong(option -> keys.get(option.line).of(option.terms));
        for (List<Option> options : choices) {
            meter.spend(TICKS_PER_OPTION * options.size());
            if (!Collections.max(options, order).isOptimal) {
                return false;
            }
        }
        return true;
    }
}

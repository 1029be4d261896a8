package whowins.passes.recognise;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.StepCounter;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.solve.heap.HeapRules;

/** The proved fact that some rules, with one case's values, are a take-and-break game. */
public final class RecognisedHeapGame {
    /** The proof does not cover larger heaps, where the rules' own arithmetic may overflow. */
    public static final long LARGEST_HEAP = 1L << 60;

    /** A move as the rules have it: its line, its bound values, and all the parts that it leaves, in written order. */
    public record WrittenMove(int line, List<Object> bound, List<Long> leaves) {}

    private final HeapCandidate candidate;
    private final HeapRules rules;
    private final boolean negativesAreDead;

    RecognisedHeapGame(HeapCandidate candidate, HeapRules rules, boolean negativesAreDead) {
        this.candidate = candidate;
        this.rules = rules;
        this.negativesAreDead = negativesAreDead;
    }

    public HeapRules rules() {
        return rules;
    }

    /** Whether the proof covers a part of this size. A negative part that it covers has no move. */
    public boolean covers(long heap) {
        return heap <= LARGEST_HEAP && heap >= (negativesAreDead ? -LARGEST_HEAP : 0);
    }

    /** The first move of a heap that leaves these non-empty heaps, in any order; or null when it was not found. */
    public @Nullable WrittenMove moveLeaving(long heap, List<Long> wanted) {
        try {
            return movesLeaving(heap, wanted).stream().findFirst().orElse(null);
        } catch (NotRecognised | ArithmeticException doubt) {
            return null;
        }
    }

    /** One such move from each family that has any. */
    private List<WrittenMove> movesLeaving(long heap, List<Long> wanted) {
        AffineRegion region = new AffineRegion(Long.MAX_VALUE, StepCounter.unlimited());
        MoveFamilies moves = new MoveFamilies(candidate, region);
        List<WrittenMove> found = new ArrayList<>();
        moves.each(AffineForm.of(heap), (line, leaves) -> {
            if (leavesExactly(leaves, wanted, region)) {
                List<Object> bound = new ArrayList<>();
                for (Variable name : candidate.rules().moves().get(line).bound()) {
                    bound.add(plain(moves.bound(name), name.type(), region));
                }
                found.add(new WrittenMove(
                        line, bound, leaves.stream().map(region::atLowestPoint).toList()));
            }
        });
        return found;
    }

    private static boolean leavesExactly(List<AffineForm> leaves, List<Long> wanted, AffineRegion region) {
        List<AffineForm> heaps = new ArrayList<>();
        for (AffineForm part : leaves) {
            if (region.isAtMost(AffineForm.ONE, part)) {
                heaps.add(part);
            }
        }
        if (heaps.size() != wanted.size() || heaps.isEmpty()) {
            return heaps.size() == wanted.size();
        }
        AffineForm total = heaps.stream().reduce(AffineForm.ZERO, (sum, part) -> sum.plus(part, 1));
        return region.isEqual(total, AffineForm.of(wanted.stream().reduce(0L, Long::sum)))
                && wanted.stream().anyMatch(size -> region.isEqual(heaps.get(0), AffineForm.of(size)));
    }

    private static Object plain(Object value, Type type, AffineRegion region) {
        if (value instanceof AffineForm form) {
            return region.atLowestPoint(form);
        }
        List<Object> elements = new ArrayList<>();
        for (Object element : (List<?>) value) {
            elements.add(plain(element, type.at(elements.size()), region));
        }
        return Values.compose(type, elements);
    }
}

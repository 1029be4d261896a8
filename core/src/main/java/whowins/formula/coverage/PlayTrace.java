package whowins.formula.coverage;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** The least branch distance to each goal over some play from one case. It stays valid if that play is cut short. */
public final class PlayTrace {
    /** No more inputs than this are kept for a goal. */
    static final int MANY_INPUTS = 32;

    final Map<CoverageGoal, Double> distances = new LinkedHashMap<>();

    /** For a goal that periodic operators feed, hashes of what they were given when it was met. */
    final Map<CoverageGoal, Set<Long>> inputs = new LinkedHashMap<>();

    /** 0 if the goal was met, and infinite if play never got to its place. */
    public double distance(CoverageGoal goal) {
        return distances.getOrDefault(goal, Double.POSITIVE_INFINITY);
    }

    /** The goals whose code was reached, in order of first arrival. */
    public Set<CoverageGoal> goals() {
        return distances.keySet();
    }

    void add(CoverageGoal goal, double distance) {
        if (distance < distance(goal) || !distances.containsKey(goal)) {
            distances.put(goal, distance);
        }
    }

    void addInput(CoverageGoal goal, long input) {
        Set<Long> known = inputs.computeIfAbsent(goal, key -> new HashSet<>());
        if (known.size() < MANY_INPUTS) {
            known.add(input);
        }
    }
}

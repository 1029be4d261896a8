package whowins.explore;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.engine.CaseAnalysis;
import whowins.lang.ir.Case;
import whowins.lang.ir.Values;

/**
 * Enumerates cases by size, and keeps those whose winner is rare. Where cases share one table, solving one costs far
 * less than running a program on it, so this gets much further than testing them all.
 */
public final class RareOutcomeSieve {
    /** An outcome is rare if at most one case in so many has it. */
    private static final int ODDS = 20;

    /** After so many cases with no rare outcome, there is taken to be none. */
    private static final int MOST_COMMON_IN_A_ROW = 50_000;

    private final CaseExplorer<Integer> explorer;
    private final long[] wins = new long[(int) Values.NOBODY + 1];
    private long sinceRare;

    public RareOutcomeSieve(CaseSolver solver) {
        explorer = new CaseExplorer<>(solver, 0, theCase -> solver.ask(theCase, CaseAnalysis::winner));
    }

    public boolean hasMore() {
        return explorer.canList() && sinceRare < MOST_COMMON_IN_A_ROW;
    }

    /** How many cases it has solved. */
    public long sifted() {
        return explorer.listed();
    }

    /** Solves the next case, and gives it if its winner is rare. */
    public @Nullable Case next(Allowance allowance) {
        VisitedCase<Integer> visit = explorer.listNext(allowance);
        Integer winner = visit == null ? null : visit.attempt().value();
        boolean isRare =
                winner != null && ++wins[winner] * ODDS <= Arrays.stream(wins).sum();
        sinceRare = isRare ? 0 : sinceRare + 1;
        return visit != null && isRare ? visit.theCase() : null;
    }
}

package whowins.prove.smt;

import java.io.IOException;
import java.math.BigInteger;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Ticks;
import whowins.z3.Z3Process;

/** Z3, from the optional module {@code whowins-z3}. Its own count of steps limits it, so its replies do not depend on the clock. */
public final class Z3Solver implements SmtSolver {
    private static final long TICKS_PER_STEP = 150;
    private static final long TICKS_PER_QUESTION = 5 * Ticks.MILLION;

    /** Z3 does not count all its work, so it is also stopped after this long, and two nanoseconds for each tick. */
    private static final Duration PATIENCE = Duration.ofSeconds(3);

    private static final Pattern VERDICT =
            Pattern.compile("\\(:rlimit (\\d+)\\) (sat|unsat|unknown) \\(:rlimit (\\d+)\\)");
    private static final Pattern VALUE = Pattern.compile("\\((\\$\\S+) (\\d+|\\(- \\d+\\)|#x\\p{XDigit}+|#b[01]+)\\)");

    private @Nullable Z3Process process;
    private @Nullable String missing;

    @Override
    public Reply check(SmtScript script, long ticks, Meter meter) {
        String reply = send(
                "(reset) (set-option :rlimit " + Math.max(1, ticks / TICKS_PER_STEP) + ") " + script.text()
                        + " (get-info :rlimit) (check-sat-using " + tactic(script) + ") (get-info :rlimit)",
                ticks,
                meter);
        Matcher verdict = VERDICT.matcher(reply == null ? "" : reply);
        if (!verdict.matches()) {
            meter.spend(reply == null ? ticks + PATIENCE.toNanos() : ticks);
            return Reply.UNKNOWN;
        }
        long steps = Long.parseLong(verdict.group(3)) - Long.parseLong(verdict.group(1));
        meter.spend(TICKS_PER_QUESTION + Math.max(0, Math.min(ticks, TICKS_PER_STEP * steps)));
        return switch (verdict.group(2)) {
            case "unsat" -> Reply.UNSATISFIABLE;
            case "sat" -> model(script, meter);
            default -> Reply.UNKNOWN;
        };
    }

    private void start() {
        try {
            process = process != null || missing != null ? process : new Z3Process();
        } catch (NoClassDefFoundError absent) {
            missing = "Proofs need the SMT solver Z3: add the module whowins-z3, with its dependencies.";
        } catch (IOException failed) {
            missing = doesNotRun(failed);
        }
    }

    @Override
    public void close() {
        if (process != null) {
            process.close();
            process = null;
        }
    }

    /** The default tactics for integers share out time by the clock, and the default arithmetic hardly counts its work. */
    private static String tactic(SmtScript script) {
        if (script.usesBitVectors()) {
            return script.isQuantified() ? "(then simplify smt)" : "qfbv";
        }
        return "(then simplify propagate-values solve-eqs (using-params smt :arith.solver "
                + (script.isLinear() ? 2 : 6) + "))";
    }

    private Reply model(SmtScript script, Meter meter) {
        Map<String, SmtTerm> variables =
                script.variables().stream().collect(Collectors.toMap(SmtScript::symbol, variable -> variable));
        String reply =
                variables.isEmpty() ? "" : send("(get-value (" + String.join(" ", variables.keySet()) + "))", 0, meter);
        Map<SmtTerm, BigInteger> values = new HashMap<>();
        for (Matcher value = VALUE.matcher(reply == null ? "" : reply); value.find(); ) {
            SmtTerm variable = Objects.requireNonNull(variables.get(value.group(1)));
            values.put(variable, number(value.group(2), variable.range().width()));
        }
        return values.size() == variables.size()
                ? new Reply(Status.SATISFIABLE, new Assignment(values))
                : Reply.UNKNOWN;
    }

    private static BigInteger number(String text, int width) {
        if (!text.startsWith("#")) {
            return new BigInteger(text.replaceAll("[() ]", ""));
        }
        BigInteger bits = new BigInteger(text.substring(2), text.startsWith("#x") ? 16 : 2);
        return bits.testBit(width - 1) ? bits.subtract(BigInteger.ONE.shiftLeft(width)) : bits;
    }

    private @Nullable String send(String commands, long ticks, Meter meter) {
        start();
        String reply = null;
        try {
            reply = process == null ? null : process.send(commands, PATIENCE.plusNanos(2 * ticks), meter::poll);
        } catch (IOException failed) {
            missing = doesNotRun(failed);
        } finally {
            // The next question starts a new process.
            if (reply == null) {
                close();
            }
        }
        if (missing != null) {
            throw new Unavailable(missing);
        }
        return reply;
    }

    private static String doesNotRun(IOException failure) {
        return "Proofs need the SMT solver Z3, which does not run here: " + failure.getMessage() + ".";
    }
}

package whowins.oracle;

import static whowins.oracle.NoAnswer.faultUnless;
import static whowins.oracle.NoAnswer.tooHardUnless;
import static whowins.oracle.Plain.list;
import static whowins.oracle.Plain.truth;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr.Operator;

/** The library and the operators, each as near to its definition as it can be written. */
final class NaiveLibrary {
    private static final int LONGEST_LIST = 100_000;

    private NaiveLibrary() {}

    static long arithmetic(Operator operator, long left, long right) {
        BigInteger a = BigInteger.valueOf(left);
        BigInteger b = BigInteger.valueOf(right);
        return fitted(
                switch (operator) {
                    case ADD -> a.add(b);
                    case SUBTRACT -> a.subtract(b);
                    case MULTIPLY -> a.multiply(b);
                    case DIVIDE -> quotient(a, b);
                    case REMAINDER -> a.subtract(quotient(a, b).multiply(b));
                    case POWER -> a.pow(exponent(right));
                    case AND -> a.and(b);
                    case OR -> a.or(b);
                    case XOR -> a.xor(b);
                    case SHIFT_LEFT -> a.shiftLeft(exponent(right));
                    case SHIFT_RIGHT -> a.shiftRight(exponent(right));
                });
    }

    private static BigInteger quotient(BigInteger a, BigInteger b) {
        faultUnless(b.signum() != 0, "division by zero");
        return b.signum() < 0
                ? quotient(a.negate(), b.negate())
                : a.subtract(a.mod(b)).divide(b);
    }

    /** Past 64, only an exponent's parity can matter. */
    private static int exponent(long n) {
        return (int) (natural(n) > 100 ? 100 + n % 2 : n);
    }

    private static long fitted(BigInteger n) {
        faultUnless(n.bitLength() < Long.SIZE, "overflow");
        return n.longValue();
    }

    private static long natural(long n) {
        faultUnless(n >= 0, "a negative argument");
        return n;
    }

    static List<Object> range(long low, long high) {
        tooHardUnless((double) high - (double) low < LONGEST_LIST, "a long range");
        return boxed(LongStream.rangeClosed(low, high));
    }

    private static List<Object> boxed(LongStream numbers) {
        return numbers.<Object>mapToObj(Long::valueOf).toList();
    }

    static Object call(Builtin builtin, List<Object> arguments) {
        Object second = arguments.get(arguments.size() - 1);
        if (builtin == Builtin.DECIMAL) {
            return Plain.word(NaiveFractions.decimal(arguments.get(0), (Long) second));
        } else if (builtin == Builtin.RESIDUE) {
            return NaiveFractions.residue(arguments.get(0), (Long) second);
        } else if (builtin == Builtin.COMPONENTS && arguments.size() == 2) {
            return NaiveGraphs.components(list(arguments.get(0)), list(second));
        }
        return arguments.get(0) instanceof Long n
                ? ofNumber(builtin, n, second)
                : ofList(builtin, list(arguments.get(0)), second);
    }

    private static Object ofNumber(Builtin builtin, long n, Object second) {
        return switch (builtin) {
            case ABS -> fitted(BigInteger.valueOf(n).abs());
            case ISQRT -> BigInteger.valueOf(natural(n)).sqrt().longValue();
            case POPCOUNT -> (long) BigInteger.valueOf(natural(n)).bitCount();
            case BITLENGTH -> (long) BigInteger.valueOf(n).abs().bitLength();
            case PRIME -> truth(n > 1 && BigInteger.valueOf(n).isProbablePrime(60));
            case DIVISORS -> divisors(n);
            case FACTORS -> factors(n);
            case DIGITS -> boxed(Long.toString(natural(n)).chars().mapToLong(c -> c - '0'));
            case DIGIT -> {
                faultUnless(n >= '0' && n <= '9', "no digit");
                yield n - '0';
            }
            case ORD -> n;
            case LETTER -> {
                faultUnless(n >= 0 && n <= 0x10ffff && (n < 0xd800 || n > 0xdfff), "no letter");
                yield n;
            }
            case PARTITIONS -> NaiveFamilies.partitions(n);
            case SUCCESSORS, NEIGHBOURS ->
                NaiveGraphs.adjacency(natural(n), list(second), builtin == Builtin.NEIGHBOURS);
            default -> throw new IllegalArgumentException(builtin + " of a number");
        };
    }

    private static Object ofList(Builtin builtin, List<Object> xs, Object second) {
        return switch (builtin) {
            case LEN -> (long) xs.size();
            case SUM -> xs.stream().reduce(0L, (a, b) -> arithmetic(Operator.ADD, (Long) a, (Long) b));
            case XOR -> xs.stream().reduce(0L, (a, b) -> (Long) a ^ (Long) b);
            case GCD ->
                fitted(xs.stream().map(x -> BigInteger.valueOf((Long) x)).reduce(BigInteger.ZERO, BigInteger::gcd));
            case LCM -> xs.stream().reduce(1L, (a, b) -> lcm((Long) a, (Long) b));
            case ALL -> truth(!xs.contains(0L));
            case ANY -> truth(xs.contains(1L));
            case MEX ->
                LongStream.iterate(0, n -> n + 1)
                        .filter(n -> !xs.contains(n))
                        .findFirst()
                        .orElseThrow();
            case LAST -> at(xs, xs.size() - 1);
            case MIN -> at(Plain.sorted(xs), 0);
            case MAX -> at(Plain.sorted(xs), xs.size() - 1);
            case REVERSE ->
                range(1, xs.size()).stream()
                        .map(i -> at(xs, xs.size() - (Long) i))
                        .toList();
            case SORTED, BAG -> Plain.sorted(xs);
            case DISTINCT -> Plain.sorted(xs).stream().distinct().toList();
            case INDICES -> range(0, xs.size() - 1);
            case COUNT -> (long) Collections.frequency(xs, second);
            case ZIP ->
                range(0, Math.min(xs.size(), list(second).size()) - 1).stream()
                        .map(i -> List.of(at(xs, (Long) i), at(list(second), (Long) i)))
                        .toList();
            case PRODUCT -> NaiveFamilies.product(xs);
            case SUBSETS -> NaiveFamilies.subsets(xs);
            case COMBINATIONS -> NaiveFamilies.combinations(xs, (Long) second);
            case PERMUTATIONS -> NaiveFamilies.permutations(xs);
            case DISTANCES -> NaiveGraphs.distances(xs, (Long) second);
            case COMPONENTS -> NaiveGraphs.components(xs);
            case JOIN ->
                xs.stream()
                        .reduce((a, b) -> joined(joined(list(a), list(second)), list(b)))
                        .orElse(List.of());
            case CONCAT -> joined(xs, list(second));
            case REMOVE -> {
                List<Object> rest = new ArrayList<>(xs);
                list(second).forEach(x -> faultUnless(rest.remove(x), "not in the bag"));
                yield rest;
            }
            case REPEAT ->
                range(1, (Long) second).stream().flatMap(i -> xs.stream()).toList();
            default -> throw new IllegalArgumentException(builtin + " of a list");
        };
    }

    static Object at(List<Object> xs, long index) {
        faultUnless(index >= 0 && index < xs.size(), "an index out of range");
        return xs.get((int) index);
    }

    static List<Object> joined(List<Object> xs, List<Object> ys) {
        tooHardUnless(xs.size() + ys.size() < LONGEST_LIST, "a long list");
        return Stream.concat(xs.stream(), ys.stream()).toList();
    }

    private static List<Object> divisors(long n) {
        faultUnless(n >= 1, "divisors of less than 1");
        return range(1, BigInteger.valueOf(n).sqrt().longValue()).stream()
                .filter(d -> n % (Long) d == 0)
                .flatMap(d -> Stream.of(d, n / (Long) d))
                .distinct()
                .sorted()
                .toList();
    }

    private static List<Object> factors(long n) {
        if (n == 1) {
            return List.of();
        }
        Object least = divisors(n).get(1);
        return joined(List.of(least), factors(n / (Long) least));
    }

    private static long lcm(long a, long b) {
        BigInteger x = BigInteger.valueOf(a);
        BigInteger y = BigInteger.valueOf(b);
        return a == 0 || b == 0 ? 0 : fitted(x.multiply(y).abs().divide(x.gcd(y)));
    }
}

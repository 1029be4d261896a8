package whowins.formula.terms;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The {@code def}s that the grammar may call. On a list each takes O(n log n) at most, and recurses O(log n) deep. */
final class HelperFunctions {
    private static final Map<String, Phrase.Definition> ALL = new HashMap<>();

    static {
        add("head", "_xs", "_xs[0] if len(_xs) > 0 else 0");
        add("median", "_xs", "sorted(_xs)[len(_xs) / 2] if len(_xs) > 0 else 0");
        add("streak", "_xs", "min(_i for _i in 0..len(_xs) if _i == len(_xs) or _xs[_i] == 0)");
        add("alternate", "_xs", "[_xs[_i] for _i in indices(_xs) if _i % 2 == 0]");
        add("alternating_sum", "_xs", "sum(_xs[_i] if _i % 2 == 0 else -_xs[_i] for _i in indices(_xs))");
        add("take", "_xs, _n", "_xs[..min(_n, len(_xs)) - 1]");
        add("drop", "_xs, _n", "_xs[max(_n, 0)..]");
        add("front", "_xs", "_xs[..len(_xs) / 2 - 1]");
        add("back", "_xs", "_xs[len(_xs) / 2..]");
        add("gaps", "_xs", "[_y - _x for (_x, _y) in zip(_xs, _xs[1..])]");
        add("spaces", "_xs", "[_x - 1 for _x in _gaps([-1] + _xs)]");
        add("runs", "_xs", "_gaps([_i for _i in 0..len(_xs) if _i in [0, len(_xs)] or _xs[_i] != _xs[_i - 1]])");
        add("squeezed", "_xs", "[_xs[_i] for _i in indices(_xs) if _i == 0 or _xs[_i] != _xs[_i - 1]]");
        add("blocks", "_xs", "[_y for (_x, _y) in zip(_squeezed(_xs), _runs(_xs)) if _x == 1]");
        add("places", "_xs", "[_i for _i in indices(_xs) if _xs[_i] == 1]");
        add(
                "conjugate",
                "_xs",
                "[len(_xs) - _y + _i for (_i, _y) in zip(indices(_xs),"
                        + " _places([_x % 2 for _x in sorted([2 * _x for _x in _xs] + [2 * _i + 1 for _i in indices(_xs)])]))]");
        add("counts", "_xs", "_runs(sorted(_xs))");
        add("unpaired", "_xs", "[_x for (_x, _y) in zip(distinct(_xs), _counts(_xs)) if _y % 2 == 1]");
        add("singles", "_xs", "[_x for (_x, _y) in zip(distinct(_xs), _counts(_xs)) if _y == 1]");
        addPrefixFold("sums", "last(_ys) + _x");
        addPrefixFold("minima", "min(last(_ys), _x)");
        addPrefixFold("maxima", "max(last(_ys), _x)");
        add("bits", "_n", "[_n >> _i & 1 for _i in 0..bitlength(_n) - 1]");
        add(
                "power",
                "_x, _n, _m",
                "1 if _n == 0 else _power(_x * _x % _m, _n / 2, _m) * (_x if _n % 2 == 1 else 1) % _m");
        add(
                "multiplied",
                "_xs, _m",
                "1 if len(_xs) == 0 else _xs[0] % _m if len(_xs) == 1"
                        + " else _multiplied(_front(_xs), _m) * _multiplied(_back(_xs), _m) % _m");
        add(
                "choose_mod",
                "_n, _i, _m",
                "_multiplied(_n - _i + 1.._n, _m) * _power(_multiplied(1.._i, _m), _m - 2, _m) % _m");
        add("choose", "_n, _i", "1 if _i == 0 else _choose(_n - 1, _i - 1) * _n / _i");
        add("factorial", "_n", "1 if _n == 0 else _n * _factorial(_n - 1)");
    }

    private HelperFunctions() {}

    static Phrase.@Nullable Definition named(String name) {
        return ALL.get(name);
    }

    private static void addPrefixFold(String name, String step) {
        add(
                name,
                "_xs",
                "_xs[0..] if len(_xs) < 2 else (_ys + [" + step + " for _x in _" + name + "(_back(_xs))] where _ys = _"
                        + name + "(_front(_xs)))");
    }

    private static void add(String name, String parameters, String body) {
        ALL.put(name, new Phrase.Definition(name, parameters, Phrase.of(Phrase.Level.CONDITIONAL, body)));
    }
}

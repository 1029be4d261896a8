package whowins.export.lower;

import java.util.List;
import java.util.Locale;
import whowins.export.imperative.Code;
import whowins.export.imperative.CodeBuilder;
import whowins.export.imperative.CodeExpr;
import whowins.export.imperative.Interval;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Terms;

/** Translates calls of the rules' library. Most become one call into the exported one. */
record BuiltinLowering(ExprLowering exprs) {
    CodeExpr lower(Expr.Library call) {
        ProgramUnit unit = exprs.unit;
        FoldLowering folds = new FoldLowering(exprs);
        Expr first = call.arguments().get(0);
        return switch (call.builtin()) {
            case LEN -> folds.length(first);
            case SUM ->
                call.type() == Type.FRACTION
                        ? folds.fold(
                                first,
                                "sum",
                                unit.call("fraction", Code.ZERO),
                                (a, b) -> unit.call("fractionSum", a, b))
                        : folds.fold(first, "sum", Code.ZERO, unit.arithmetic::plus);
            case XOR ->
                folds.fold(first, "nimSum", Code.ZERO, (a, b) -> unit.arithmetic.apply(Expr.Operator.XOR, a, b));
            case GCD ->
                unit.call(
                        "magnitude",
                        folds.fold(first, "divisor", Code.ZERO, (a, b) -> unit.call("commonDivisor", a, b)));
            case LCM -> folds.fold(first, "multiple", Code.ONE, (a, b) -> unit.call("commonMultiple", a, b));
            case ALL, ANY -> folds.search(first, call.builtin() == Builtin.ANY);
            case MIN, MAX -> folds.extreme(first, call.builtin() == Builtin.MIN);
            case COUNT ->
                unit.call(
                        "occurrences",
                        exprs.settled(first),
                        exprs.settled(call.arguments().get(1)));
            case SORTED, BAG -> sorted(first);
            case DISTINCT -> unit.call("distinct", comparable(first));
            case CONCAT ->
                call.type() instanceof Type.BagOf
                        ? sortedInPlace(exprs.code.variable(
                                "bag",
                                unit.call(
                                        "concat",
                                        comparable(first),
                                        comparable(call.arguments().get(1)))))
                        : plain("concat", call);
            case REMOVE ->
                unit.call("without", inOrder(first), inOrder(call.arguments().get(1)));
            case INDICES -> unit.call("range", Code.ZERO, Code.minus(folds.length(first), Code.ONE));
            case PRODUCT, SUBSETS, COMBINATIONS, PERMUTATIONS, PARTITIONS -> exprs.loops.collected(call);
            case CONVERT -> new StructuralMap(exprs).converted(exprs.lower(first), first.type(), call.type());
            case LAST -> last(exprs.lower(first));
            case ORD -> exprs.lower(first);
            case ABS ->
                call.type() == Type.FRACTION
                        ? absolute(exprs.code.hold("x", exprs.lower(first)))
                        : plain("magnitude", call);
            case SUCCESSORS, NEIGHBOURS -> adjacency(call);
            case COMPONENTS ->
                call.arguments().size() == 1
                        ? plain("components", call)
                        : unit.call(
                                "gridComponents",
                                cells(first),
                                exprs.lower(call.arguments().get(1)));
            case REVERSE -> plain("reversed", call);
            case ZIP -> plain("zipped", call);
            case JOIN -> plain("joined", call);
            case POPCOUNT -> unit.call("bitCount", unit.call("natural", exprs.lower(first)));
            case BITLENGTH -> plain("bitLength", call);
            case DIGIT -> Code.minus(unit.call("within", exprs.lower(first), letter('0'), letter('9')), letter('0'));
            case REPEAT -> repeated(call);
            case MEX, ISQRT, PRIME, DIVISORS, FACTORS, DIGITS, LETTER, DECIMAL, RESIDUE, DISTANCES ->
                plain(call.builtin().name().toLowerCase(Locale.ROOT), call);
        };
    }

    /** A list whose elements can be compared. */
    CodeExpr comparable(Expr list) {
        CodeExpr value = exprs.lower(list);
        return exprs.unit.traits.mayUnsortBags()
                ? new StructuralMap(exprs).withElementsSettled(value, list.type())
                : value;
    }

    private CodeExpr plain(String function, Expr.Library call) {
        return exprs.unit.library.call(function, exprs.lower(call.arguments()));
    }

    private static CodeExpr letter(char letter) {
        return new CodeExpr.IntLiteral(letter, true);
    }

    private CodeExpr repeated(Expr.Library call) {
        List<Expr> written = Terms.writtenElements(call.arguments().get(0));
        if (written == null || written.size() != 1) {
            return plain("repeat", call);
        }
        CodeExpr element = exprs.code.hold("x", exprs.lower(written.get(0)));
        CodeExpr count = exprs.lower(call.arguments().get(1));
        CodeExpr list = exprs.newList(call);
        exprs.code.run(exprs.unit.call(
                "grow",
                list,
                Interval.of(count).low() >= 0 ? count : exprs.unit.call("max", count, Code.ZERO),
                element));
        return list;
    }

    private CodeExpr inOrder(Expr list) {
        boolean isSorted = list.type() instanceof Type.BagOf
                ? !exprs.unit.traits.mayUnsortBags()
                : list instanceof Expr.Compose one && one.elements().size() == 1;
        return isSorted ? comparable(list) : sorted(list);
    }

    private CodeExpr sorted(Expr list) {
        return list instanceof Expr.Comprehension
                ? sortedInPlace(comparable(list))
                : exprs.unit.call("sorted", comparable(list));
    }

    private CodeExpr sortedInPlace(CodeExpr fresh) {
        exprs.code.run(exprs.unit.call("sort", fresh));
        return fresh;
    }

    private CodeExpr last(CodeExpr list) {
        return Code.isAtom(list)
                ? new CodeExpr.Element(list, exprs.lastIndex(list), true)
                : exprs.unit.call("last", list);
    }

    private CodeExpr absolute(CodeExpr fraction) {
        return exprs.unit.call("larger", fraction, exprs.unit.call("negated", fraction));
    }

    private CodeExpr cells(Expr grid) {
        Variable row = Terms.local("row", grid.type().at(0));
        CodeExpr rows = exprs.code.variable("rows", Code.zero(exprs.unit.type(grid.type())));
        exprs.loops.nest(
                List.of(Terms.loop(row, grid)),
                () -> exprs.code.run(exprs.unit.call("push", rows, comparable(row.read()))));
        return rows;
    }

    private CodeExpr adjacency(Expr.Library call) {
        ProgramUnit unit = exprs.unit;
        CodeBuilder code = exprs.code;
        CodeExpr vertices = unit.call("natural", exprs.lower(call.arguments().get(0)));
        CodeExpr lists = code.variable("adjacency", Code.zero(unit.type(call.type())));
        exprs.loops.count(
                "v", Code.ZERO, code.view("vertices", vertices), v -> code.run(unit.call("push", lists, Code.EMPTY)));
        code.each("edge", exprs.lower(call.arguments().get(1)), edge -> {
            for (int end = 0; end < (call.builtin() == Builtin.NEIGHBOURS ? 2 : 1); end++) {
                CodeExpr far = unit.call("vertex", new CodeExpr.Field(edge, 1 - end), exprs.length(lists));
                code.run(unit.call(
                        "push",
                        new CodeExpr.Element(lists, new CodeExpr.Field(edge, end), true),
                        call.type().at(0).isFlat() ? far : Code.tuple(List.of(far, new CodeExpr.Field(edge, 2)))));
            }
        });
        return lists;
    }
}

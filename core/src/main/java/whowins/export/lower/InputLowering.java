package whowins.export.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whowins.export.imperative.Code;
import whowins.export.imperative.CodeBuilder;
import whowins.export.imperative.CodeExpr;
import whowins.export.imperative.CodeStmt;
import whowins.export.imperative.CodeVariable;
import whowins.export.imperative.Interval;
import whowins.input.text.CaseReader;
import whowins.lang.ir.Expr;
import whowins.lang.ir.InputType;
import whowins.lang.ir.Rules;
import whowins.lang.ir.StructureKind;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.passes.terms.Costs;

/**
 * Reads givens. It checks the bounds of ints, so that arithmetic may rely on them, and takes the input to be valid in all else.
 */
public final class InputLowering {
    private static final Interval LETTERS = new Interval(0, Character.MAX_CODE_POINT);

    private final ExprLowering exprs;
    private final ProgramUnit unit;
    private final CodeBuilder code;
    private final boolean skipsBlankLines;

    /** Whether a line can start in the middle of one that a token was read from. */
    private final boolean isMixed;

    private boolean checksBounds;

    /** Of all that has been read for the current given. */
    private @Nullable Interval range;

    public InputLowering(ExprLowering exprs, boolean skipsBlankLines) {
        this.exprs = exprs;
        this.skipsBlankLines = skipsBlankLines;
        unit = exprs.unit;
        code = exprs.code;
        List<InputType> all = unit.rules.givens().stream()
                .flatMap(given -> Traversal.inputTypes(given.input()).stream())
                .toList();
        isMixed = !skipsBlankLines
                && all.stream().anyMatch(InputLowering::isLine)
                && (unit.rules.cases().count() == Rules.Count.COUNTED
                        || !all.stream().allMatch(InputLowering::readsNoToken));
    }

    private static boolean isLine(InputType input) {
        return input instanceof InputType.Text text && text.isLine();
    }

    private static boolean readsNoToken(InputType input) {
        return isLine(input)
                || input instanceof InputType.Tuple
                || (input instanceof InputType.Sequence list && !list.length().isRange());
    }

    public void skipByteOrderMark() {
        CodeExpr take = unit.call("readByte");
        code.when(Code.equal(unit.call("peekByte"), Code.number(0xEF)), () -> {
            if (unit.traits.isAscii()) {
                code.count("i", Code.ONE, Code.number(3), i -> code.add(new CodeStmt.Run(take)));
            } else {
                code.run(unit.call("skipByteOrderMark"));
            }
        });
    }

    /** Whether the input goes on with a value of this type. */
    public CodeExpr hasMore(@Nullable InputType next) {
        if (next == null
                || skipsBlankLines
                || !CaseReader.startsWithLine(next)
                || (next instanceof InputType.Text text && !mayBeEmpty(text))) {
            return unit.call("hasToken");
        }
        return isMixed ? unit.call("hasLine") : Code.atMost(Code.ZERO, unit.call("peekByte"));
    }

    /** Whether a value of the type takes some of the input, whatever the other givens are. */
    public boolean isNeverAbsent(InputType input) {
        if (input instanceof InputType.Tuple tuple) {
            return isNeverAbsent(tuple.elements().get(0));
        } else if (input instanceof InputType.Sequence list) {
            return list.length().isRange() || (least(list.length().low()) > 0 && isNeverAbsent(list.element()));
        }
        return input instanceof InputType.Text text
                ? text.isLine() || !mayBeEmpty(text)
                : !(input instanceof InputType.Structure);
    }

    private boolean mayBeEmpty(InputType.Text text) {
        return least(text.length().low()) <= 0;
    }

    private long least(Expr expr) {
        return Interval.of(exprs.capture(() -> exprs.lower(expr)).value()).low();
    }

    public CodeExpr count(InputType.@Nullable Int bounds) {
        checksBounds = true;
        return code.view(
                "cases",
                bounds == null
                        ? integer(Code.ZERO, Code.number(Integer.MAX_VALUE))
                        : integer(bounds.low(), bounds.high()));
    }

    /** A given that may signal the end is read before the sentinel is recognised, and so may lie outside its bounds. */
    public void read(Rules.Given given, boolean maySignalEnd) {
        checksBounds = !maySignalEnd;
        range = null;
        CodeVariable global = unit.global(given.variable());
        if (given.input() instanceof InputType.Sequence list) {
            if (unit.rules.cases().count() != Rules.Count.ONE && !given.inHeader()) {
                code.assign(global.read(), Code.EMPTY);
            }
            fill(global.read(), list, given.variable().type());
        } else {
            code.assign(global.read(), value(given.input(), given.variable().type()));
        }
        if (range != null && !unit.traits.replaced().contains(given.variable())) {
            global.range = range;
        }
    }

    private CodeExpr value(InputType input, Type type) {
        return input.accept(new InputType.Visitor<>() {
            @Override
            public CodeExpr visit(InputType.Int bounds) {
                return noted(integer(bounds.low(), bounds.high()));
            }

            @Override
            public CodeExpr visit(InputType.Tuple tuple) {
                return Code.tuple(IntStream.range(0, tuple.elements().size())
                        .mapToObj(i -> code.view("field", value(tuple.elements().get(i), type.at(i))))
                        .toList());
            }

            @Override
            public CodeExpr visit(InputType.Sequence list) {
                return fill(code.variable("list", Code.zero(unit.type(type))), list, type);
            }

            @Override
            public CodeExpr visit(InputType.Text text) {
                note(LETTERS);
                if (text.isLine()) {
                    if (skipsBlankLines || isMixed || !mayBeEmpty(text)) {
                        code.add(new CodeStmt.Run(unit.call(isMixed && mayBeEmpty(text) ? "hasLine" : "hasToken")));
                    }
                    CodeExpr line = decoded(unit.call("readLine"));
                    return isMixed ? after(line, false) : line;
                }
                return exprs.choose(
                        least(text.length().high()) > 0
                                ? Code.FALSE
                                : Code.equal(exprs.lower(text.length().high()), Code.ZERO),
                        () -> Code.zero(Code.INTS),
                        InputLowering.this::token);
            }

            @Override
            public CodeExpr visit(InputType.Structure structure) {
                return structure(structure, type);
            }

            @Override
            public CodeExpr visit(InputType.Choice choice) {
                note(LETTERS);
                return token();
            }
        });
    }

    private CodeExpr fill(CodeExpr list, InputType.Sequence input, Type type) {
        InputType.Length length = input.length();
        CodeExpr count = code.hold(
                "length", length.isRange() ? integer(length.low(), length.high()) : exprs.lower(length.low()));
        exprs.loops.count(
                "i", Code.ONE, count, i -> code.run(unit.call("push", list, value(input.element(), type.at(0)))));
        if (type instanceof Type.BagOf) {
            code.run(unit.call("sort", list));
        }
        return list;
    }

    private CodeExpr structure(InputType.Structure structure, Type type) {
        CodeExpr vertices = code.hold("vertices", exprs.lower(structure.vertices()));
        CodeExpr count = structure.edges() != null
                ? exprs.lower(structure.edges())
                : structure.kind() == StructureKind.PERMUTATION ? vertices : unit.arithmetic.minus(vertices, Code.ONE);
        CodeExpr list = code.variable("list", Code.zero(unit.type(type)));
        exprs.loops.count("i", Code.ONE, code.hold("length", count), i -> {
            List<CodeExpr> fields = new ArrayList<>();
            for (String end : structure.kind().hasEdges() ? List.of("from", "to") : List.of("vertex")) {
                fields.add(code.view(end, noted(integer(Code.ONE, vertices))));
            }
            if (structure.label() != null) {
                fields.add(value(structure.label(), type.at(0).at(2)));
            }
            code.run(unit.call("push", list, fields.size() == 1 ? fields.get(0) : Code.tuple(fields)));
        });
        return list;
    }

    /** A bound is evaluated for each int, so a costly one is left unchecked. */
    private CodeExpr integer(Expr low, Expr high) {
        return integer(
                checksBounds && Costs.isCheap(low) ? exprs.lower(low) : Code.number(Long.MIN_VALUE),
                checksBounds && Costs.isCheap(high) ? exprs.lower(high) : Code.number(Long.MAX_VALUE));
    }

    private CodeExpr integer(CodeExpr low, CodeExpr high) {
        CodeExpr number = unit.call("readInt", low, high);
        return isMixed ? after(number, true) : number;
    }

    private CodeExpr token() {
        CodeExpr token = decoded(unit.call("readToken"));
        return isMixed ? after(token, true) : token;
    }

    private CodeExpr after(CodeExpr reading, boolean isMidLine) {
        CodeExpr value = code.view("read", reading);
        code.assign(unit.library.value("isMidLine"), Code.truth(isMidLine));
        return value;
    }

    private CodeExpr decoded(CodeExpr bytes) {
        return unit.traits.isAscii() ? bytes : unit.call("decoded", bytes);
    }

    private CodeExpr noted(CodeExpr number) {
        note(Interval.of(number));
        return number;
    }

    private void note(Interval more) {
        range = range == null ? more : range.hull(more);
    }
}

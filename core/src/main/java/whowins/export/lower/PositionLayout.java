package whowins.export.lower;

import static whowins.export.imperative.CodeType.Scalar.INT;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import whowins.export.imperative.Code;
import whowins.export.imperative.CodeExpr;
import whowins.export.imperative.CodeType;
import whowins.export.imperative.CodeVariable;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Terms;

/** The record that holds a position, or one part of a sum: the player to move, if that matters, and then the state. */
public record PositionLayout(CodeType.Struct type, List<Variable> state) {
    public static final String MOVER = "me";

    public static PositionLayout of(ProgramUnit unit, String name, List<Variable> state, boolean isPartisan) {
        List<CodeVariable> fields = state.stream()
                .map(each -> CodeVariable.parameter(each.name(), unit.type(each.type())))
                .toList();
        return new PositionLayout(struct(name, fields, isPartisan), state);
    }

    /** A record of the mover and these fields. */
    public static CodeType.Struct struct(String name, List<CodeVariable> fields, boolean isPartisan) {
        List<CodeVariable> mover = isPartisan ? List.of(CodeVariable.parameter(MOVER, INT)) : List.of();
        return new CodeType.Struct(name, Terms.joined(mover, fields), Map.of(MOVER, INT), null);
    }

    public CodeExpr field(CodeExpr position, Variable variable) {
        return new CodeExpr.Field(position, type.fields.size() - state.size() + state.indexOf(variable));
    }

    /** Always first, in a game where it makes no difference. */
    public CodeExpr mover(CodeExpr position) {
        return Code.field(position, MOVER);
    }

    public CodeExpr make(CodeExpr mover, List<CodeExpr> values) {
        return Code.make(type, Terms.joined(type.fields.size() > state.size() ? List.of(mover) : List.of(), values));
    }

    /** The part that an element of a list of parts stands for. */
    public CodeExpr part(Pattern pattern, CodeExpr element) {
        Map<Variable, CodeExpr> values = new HashMap<>();
        pattern.bind(element, Code::component, values::put);
        return make(
                Code.ZERO,
                state.stream()
                        .map(each -> Objects.requireNonNull(values.get(each)))
                        .toList());
    }
}

package whowins.engine.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.compile.CompiledForms;
import whowins.compile.expr.CompiledExpressions;
import whowins.input.shape.InputFormat;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;
import whowins.lang.types.TypeChecker;
import whowins.passes.analysis.GameKind;
import whowins.passes.analysis.PlayTraits;
import whowins.passes.rewrite.CaseShape;
import whowins.passes.rewrite.TransformedGame;
import whowins.passes.rewrite.Transformer;
import whowins.passes.transitions.TransitionSystem;

/** Checked rules with their constants set and their code compiled. Safe between threads. */
public final class CompiledGame {
    private final Rules rules;
    private final PlayTraits traits;
    private final CompiledExpressions expressions;
    private final Case constants;
    private final Map<String, String> settings;
    private final CompiledForms plays;
    private final List<Expr> earlyRequires = new ArrayList<>();
    private final List<Expr> lateRequires = new ArrayList<>();

    private final Map<Expr, Set<Variable>> reads = Collections.synchronizedMap(new IdentityHashMap<>());
    private final Map<List<Object>, Optional<GameImage>> images = new HashMap<>();
    private volatile @Nullable CompiledGame symmetries;
    private volatile @Nullable List<Variable> context;
    private volatile @Nullable List<Variable> inPlay;
    private volatile @Nullable Boolean recurses;

    /** The settings are values for constants, by name, as the language writes them. */
    public CompiledGame(Rules rules, Map<String, String> settings, Meter meter) {
        this(rules, null, settings, game -> game.constants(meter));
    }

    private CompiledGame(Rules rules, Function<CompiledGame, Case> constantsOf) {
        this(rules, null, Map.of(), constantsOf);
    }

    /** @param transformed null unless the rules are its */
    private CompiledGame(
            Rules rules,
            @Nullable TransformedGame transformed,
            Map<String, String> settings,
            Function<CompiledGame, Case> constantsOf) {
        this.settings = settings;
        this.rules = rules;
        // No position of a transformed game is given back, and its values may be handles, which have no text.
        context = transformed == null ? null : List.of();
        traits = PlayTraits.of(rules);
        expressions = new CompiledExpressions(
                rules, transformed == null ? Traversal.outsidePlay(rules) : transformed.expressions());
        constants = constantsOf.apply(this);
        plays = new CompiledForms(
                transformed == null ? TransitionSystem.asWritten(rules, traits.state()) : transformed.system(),
                traits,
                constants);
        for (Expr require : rules.requires()) {
            (Uses.of(require).reads(Variable.Kind.VAR) ? lateRequires : earlyRequires).add(require);
        }
    }

    public static CompiledGame load(Source source, Map<String, String> settings, Meter meter) {
        return new CompiledGame(TypeChecker.check(source), settings, meter);
    }

    /** With the constants as they are written, and no limit on computing them. */
    public static CompiledGame load(Source source) {
        return load(source, Map.of(), Meter.unlimited(1));
    }

    /** A rewriting of these rules that declares the same variables, with the same constants. */
    public CompiledGame with(Rules rewritten) {
        return new CompiledGame(rewritten, game -> constants);
    }

    /** These rules with other values for their constants. */
    public CompiledGame withConstants(Case values) {
        return new CompiledGame(rules, game -> values);
    }

    /** Whether a setting replaces the constant of this name. */
    public boolean isSet(String name) {
        return settings.containsKey(name);
    }

    /** The constants in written order, each with its setting where it has one. */
    public List<Rules.Definition> constantDefinitions() {
        List<Rules.Definition> definitions = new ArrayList<>();
        List<Variable> earlier = new ArrayList<>();
        for (Rules.Definition written : rules.constants()) {
            Variable constant = written.variable();
            String setting = settings.get(constant.name());
            definitions.add(
                    setting == null
                            ? written
                            : new Rules.Definition(
                                    constant,
                                    TypeChecker.value(
                                            rules,
                                            new Source("--set " + constant.name(), setting),
                                            constant.type(),
                                            earlier)));
            earlier.add(constant);
        }
        return definitions;
    }

    /** The values of the constants. */
    public Case constants() {
        return constants;
    }

    public Rules rules() {
        return rules;
    }

    public PlayTraits traits() {
        return traits;
    }

    public GameKind kind() {
        return traits.kind();
    }

    /** The input's format, with no limit on computing its bounds. */
    public InputFormat format() {
        return format(Meter.unlimited(1));
    }

    public InputFormat format(Meter meter) {
        return new InputFormat(rules, expressions.evaluator(meter), constants);
    }

    public Query query(Source text, @Nullable Type wanted) {
        return query(TypeChecker.expression(rules, text, wanted));
    }

    /** A query from an expression that was checked against these rules. */
    public Query query(Expr expr) {
        return new Query(expr, new CompiledExpressions(rules, List.of(expr)));
    }

    /** The file's own claims. */
    public List<Query> claims() {
        return rules.claims().stream()
                .map(claim -> new Query(claim, expressions))
                .toList();
    }

    /** A value that a person typed, which may name the {@code visible} variables; {@code theCase} has their values. */
    public Object valueOf(Source text, Type wanted, List<Variable> visible, Case theCase, Meter meter) {
        return valueOf(TypeChecker.value(rules, text, wanted, visible), theCase, meter);
    }

    private Object valueOf(Expr expr, Case theCase, Meter meter) {
        return expr instanceof Expr.Literal literal
                ? literal.value()
                : new CompiledExpressions(rules, List.of(expr)).evaluator(meter).evaluate(expr, theCase);
    }

    /** The compiled expressions outside play: bounds, conditions, vars and prints. */
    public CompiledExpressions expressions() {
        return expressions;
    }

    /** The compiled moves and ends. */
    public CompiledForms plays() {
        return plays;
    }

    /** The cheaper game that cases of this shape map to, or null. It is found and compiled on first use. */
    public @Nullable GameImage image(CaseShape shape) {
        // A record's own hashCode takes ten milliseconds to link, which every run would pay.
        List<Object> key = List.of(shape.lengths(), shape.sizes(), shape.isLarge(), shape.isCautious());
        synchronized (images) {
            return images.computeIfAbsent(key, absent -> Optional.ofNullable(transformed(shape)))
                    .orElse(null);
        }
    }

    private @Nullable GameImage transformed(CaseShape shape) {
        TransformedGame transformed = Transformer.transform(rules, traits, constants, shape);
        try {
            return transformed == null
                    ? null
                    : new GameImage(
                            transformed,
                            new CompiledGame(transformed.system().rules(), transformed, Map.of(), game -> constants),
                            traits);
        } catch (Mistake tooLongToCompile) {
            return null;
        }
    }

    /** What must be stated beside a position, so that play can go on from it. */
    List<Variable> context() {
        List<Variable> known = context;
        if (known == null) {
            known = ResumedCase.context(this);
            context = known;
        }
        return known;
    }

    /** The variables that have a value in every position, even one from the middle of a game. */
    public List<Variable> inPlay() {
        List<Variable> known = inPlay;
        if (known == null) {
            known = ResumedCase.inPlay(this);
            inPlay = known;
        }
        return known;
    }

    /** Whether play or {@code show} calls a {@code def} that can call itself, and so may need a deep stack. */
    public boolean recurses() {
        Boolean known = recurses;
        if (known == null) {
            List<Expr> roots = new ArrayList<>(Traversal.ofPlay(rules));
            Stream.ofNullable(rules.show()).forEach(roots::add);
            known = Uses.of(roots).functions().stream()
                    .anyMatch(each -> Uses.of(each.body()).functions().contains(each));
            recurses = known;
        }
        return known;
    }

    /** The game whose moves are this one's symmetries, compiled on first use. */
    CompiledGame symmetries() {
        CompiledGame maps = symmetries;
        if (maps == null) {
            maps = with(rules.withSymmetriesAsMoves());
            symmetries = maps;
        }
        return maps;
    }

    /** The globals that a var's value or a condition reads. Cached. */
    Set<Variable> reads(Expr expr) {
        return reads.computeIfAbsent(expr, each -> Uses.of(each).globals());
    }

    /** The conditions that are tested before the vars are computed, or those that are tested after. */
    List<Expr> requires(boolean readingVars) {
        return readingVars ? lateRequires : earlyRequires;
    }

    private Case constants(Meter meter) {
        Case set = Case.empty(rules);
        List<Variable> earlier = new ArrayList<>();
        for (Rules.Definition definition : constantDefinitions()) {
            Variable constant = definition.variable();
            Object value = isSet(constant.name())
                    ? valueOf(definition.value(), set, meter)
                    : expressions.evaluator(meter).evaluate(definition.value(), set);
            set = set.with(constant, value);
            earlier.add(constant);
        }
        for (String name : settings.keySet()) {
            if (earlier.stream().noneMatch(constant -> constant.name().equals(name))) {
                String known = earlier.stream().map(Variable::name).collect(Collectors.joining(", "));
                throw Mistake.inInput(
                        "cannot set `" + name + "`: " + rules.source().name()
                                + (known.isEmpty() ? " has no const" : " has no such const; it has " + known));
            }
        }
        return set;
    }
}

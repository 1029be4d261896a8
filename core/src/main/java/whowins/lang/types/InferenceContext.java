package whowins.lang.types;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.base.Span;
import whowins.lang.ir.Variable;
import whowins.lang.syntax.ErrorHints;
import whowins.lang.syntax.ExprSyntax;
import whowins.lang.syntax.MistakeLog;
import whowins.lang.syntax.RulesSyntax;
import whowins.lang.syntax.UnreadText;

/**
 * The state that one run of inference shares: the globals, the functions and their instances, and the types of answers.
 */
final class InferenceContext {
    private static final int MOST_INSTANCES = 2000;
    private static final int MOST_NODES = 1_000_000;
    /** The limit on nesting, summed along a chain of functions that are each first called by the one before. */
    private static final int DEEPEST_CHAIN = 200;

    final MistakeLog log;
    final UnreadText unread;
    final Unifier unifier;
    final Map<String, Symbol> globals = new LinkedHashMap<>();
    final Map<String, RulesSyntax.Def> defs = new LinkedHashMap<>();
    final boolean simultaneous;
    final AnswerTypes answers;
    /** How the players print, which is no name for them in the rules. */
    final List<String> printedPlayers;

    private final Map<String, Symbol> replaceable = new LinkedHashMap<>();
    private final Map<String, List<FunctionInstance>> instances = new HashMap<>();
    /** What is inferred of each function, also of one that nothing calls. */
    final List<InferredTypes> bodies = new ArrayList<>();

    private final Set<String> ambiguous = new HashSet<>();
    private int instanceCount;
    private int nodes;
    private int chainDepth;
    private boolean followsCalls = true;

    InferenceContext(List<RulesSyntax.Def> functions, boolean simultaneous, List<String> printedPlayers) {
        this(functions, simultaneous, printedPlayers, new UnreadText(), MistakeLog.strict());
    }

    InferenceContext(
            List<RulesSyntax.Def> functions,
            boolean simultaneous,
            List<String> printedPlayers,
            UnreadText unread,
            MistakeLog log) {
        this.log = log;
        this.unread = unread;
        unifier = new Unifier(log);
        this.printedPlayers = printedPlayers;
        this.simultaneous = simultaneous;
        answers = new AnswerTypes(unifier, simultaneous);
        for (RulesSyntax.Def def : functions) {
            RulesSyntax.Def earlier = defs.putIfAbsent(def.name().text(), def);
            if (earlier != null) {
                declaredTwice(earlier.name().span(), def.name().span());
            }
        }
    }

    void declare(Symbol global) {
        Symbol earlier = globals.putIfAbsent(global.name, global);
        RulesSyntax.Def def = defs.get(global.name);
        if (earlier != null) {
            declaredTwice(earlier.span, global.span);
        } else if (def != null) {
            declaredTwice(def.name().span(), global.span);
        }
        if (global.kind == Variable.Kind.GIVEN || global.kind == Variable.Kind.VAR) {
            replaceable.put(global.name, global);
        }
    }

    /** Declares a function of a claim, beside those of the rules. */
    void define(RulesSyntax.Def def) {
        String name = def.name().text();
        if (globals.containsKey(name) || defs.putIfAbsent(name, def) != null) {
            throw Mistake.inRules(def.name().span(), "'" + name + "' is already declared");
        } else if (BuiltinSignatures.named(name) != null) {
            // The rules' own functions would come to call it.
            throw Mistake.inRules(def.name().span(), "'" + name + "' is a library function. Choose another name");
        }
    }

    /** Declares the globals of rules that are checked already. */
    void adopt(List<Variable> variables) {
        for (Variable variable : variables) {
            declare(new Symbol(variable));
        }
    }

    /** What a label such as the {@code n} of {@code winner(n = 3)} replaces, whatever hides its name. */
    Symbol replaceable(ExprSyntax.Name label) {
        if (label.text().equals(Variable.STARTER.name())) {
            if (simultaneous) {
                throw Mistake.inRules(label.span(), "with 'both' the players move together, so nobody 'starts'");
            }
            return new Symbol(Variable.STARTER);
        }
        Symbol replaced = replaceable.get(label.text());
        if (replaced == null) {
            Symbol other = globals.get(label.text());
            throw Mistake.inRules(
                    label.span(),
                    "only a given, a var or 'starts' can be replaced, and '" + label.text() + "' is none"
                            + (other != null && other.kind == Variable.Kind.CONST
                                    ? ". Declare it with 'var' in place of 'const'"
                                    : ErrorHints.forUnknown(label.text(), replaceable.keySet())));
        }
        return replaced;
    }

    /** Whether a mistake leaves open what this name means, where no local hides it. */
    boolean isInDoubt(String name) {
        return ambiguous.contains(name)
                || (unread.declares(name) && !globals.containsKey(name) && !defs.containsKey(name));
    }

    private void declaredTwice(Span a, Span b) {
        Span earlier = a.start() < b.start() ? a : b;
        Span later = a.start() < b.start() ? b : a;
        log.report(Mistake.inRules(
                later,
                "'" + later.text() + "' is already declared, on line "
                        + earlier.place().line()));
        ambiguous.add(later.text());
    }

    void countNode(Span at) {
        if (++nodes > MOST_NODES) {
            log.stop();
            throw Mistake.inRules(
                    at,
                    "the rules hold more than " + Phrases.number(MOST_NODES)
                            + " values and operators, which is the limit");
        }
    }

    /** The instance that a call runs, with its body inferred. {@code depth} is the call's in its own body. */
    FunctionInstance instance(RulesSyntax.Def def, List<TypeTerm> arguments, ExprSyntax.Call call, int depth) {
        if (!followsCalls) {
            return new FunctionInstance(def, arguments);
        }
        List<FunctionInstance> known = instances.get(def.name().text());
        if (known == null) {
            known = new ArrayList<>();
            instances.put(def.name().text(), known);
        }
        for (FunctionInstance instance : known) {
            if (instance.takes(arguments)) {
                for (int i = 0; i < arguments.size(); i++) {
                    unifier.expect(
                            arguments.get(i),
                            instance.parameters.get(i),
                            call.arguments().get(i).span());
                }
                return instance;
            }
        }
        FunctionInstance instance = new FunctionInstance(def, arguments);
        known.add(instance);
        infer(instance, call, depth);
        return instance;
    }

    private void infer(FunctionInstance instance, ExprSyntax.Call call, int depth) {
        if (++instanceCount > MOST_INSTANCES) {
            log.stop();
            throw Mistake.inRules(
                    call.span(),
                    "the rules need more than " + Phrases.number(MOST_INSTANCES) + " functions, which is the limit (a"
                            + " def counts once for each list of argument types)");
        } else if (chainDepth + depth > DEEPEST_CHAIN) {
            log.stop();
            throw Mistake.inRules(
                    call.span(),
                    "this call is nested more than " + DEEPEST_CHAIN + " deep, counted through the functions that lead"
                            + " to it, which is the limit");
        }
        boolean outermost = chainDepth == 0;
        chainDepth += depth + 1;
        int earlier = log.size();
        try {
            new ExprInference(this, instance.inferred).function(instance);
        } catch (Mistake mistake) {
            throw outermost ? mistake.withNote(calledFrom(instance, call)) : mistake;
        }
        chainDepth -= depth + 1;
        instance.open = false;
        if (outermost && log.size() > earlier) {
            log.annotateFrom(earlier, calledFrom(instance, call));
        }
    }

    private static String calledFrom(FunctionInstance instance, ExprSyntax.Call call) {
        List<String> types = new ArrayList<>();
        for (TypeTerm parameter : instance.parameters) {
            Unifier.measure(parameter, call.span());
            types.add(parameter.toString());
        }
        return ErrorHints.duringCall(call.function().text() + "(" + String.join(", ", types) + ")", call.span());
    }

    /** Finds the mistakes in the functions that nothing calls, as far as no argument's type is needed to tell. */
    void checkUncalled() {
        followsCalls = false;
        // A faulty call may have been meant to bring the types.
        boolean mayBeCalled = !log.isEmpty();
        for (RulesSyntax.Def def : defs.values()) {
            if (!instances.containsKey(def.name().text())) {
                List<TypeTerm> parameters = new ArrayList<>();
                while (parameters.size() < def.parameters().size()) {
                    parameters.add(mayBeCalled ? TypeTerm.ERROR : TypeTerm.hole());
                }
                FunctionInstance instance = new FunctionInstance(def, parameters);
                new ExprInference(this, instance.inferred).function(instance);
            }
        }
    }
}

package whowins.compile.expr;

import java.util.List;
import whowins.compile.runtime.BitSetOps;
import whowins.compile.runtime.GroupIndex;
import whowins.compile.runtime.ListOps;
import whowins.compile.runtime.ListStore;
import whowins.compile.runtime.TableOps;
import whowins.lang.ir.Expr;

/** Emits the operations that transformations introduce. Most become one call into {@code compile.runtime}. */
final class IntrinsicCompiler {
    private IntrinsicCompiler() {}

    static void push(MethodBuilder code, Expr.Intrinsic call) {
        List<Expr> arguments = call.arguments();
        TraceCompiler.intrinsic(code, call);
        switch (call.primitive()) {
            case ASSUME -> plain(code, call, TableOps.class, "assume");
            case CHECK -> {
                ExprCompiler.saveAll(code, arguments.subList(0, 1));
                ExprCompiler.push(code, arguments.get(1));
            }
            case WITH -> plain(code, call, ListOps.class, call.type().isFlat() ? "flatWith" : "nestedWith");
            case SPLICE -> plain(code, call, ListOps.class, "spliced");
            case FILL -> plain(code, call, TableOps.class, "fill");
            case FIRST -> ReductionCompiler.pushFirst(code, call);
            case FIND -> plain(code, call, TableOps.class, "find");
            case PREFIX_SUMS -> plain(code, call, TableOps.class, "prefixSums");
            case PREFIX_XORS -> plain(code, call, TableOps.class, "prefixXors");
            case MINIMA -> plain(code, call, TableOps.class, "minima");
            case MAXIMA -> plain(code, call, TableOps.class, "maxima");
            case GROUP -> plain(code, call, GroupIndex.class, "group");
            case LOOK_UP -> {
                // The list is the table's own, so it is not charged as a new one.
                ExprCompiler.push(code, arguments.get(0));
                ExprCompiler.pushSettled(code, arguments.get(1));
                code.call(GroupIndex.class, arguments.get(1).type().isScalar() ? "lookUpScalar" : "lookUp");
                code.unbox(call.type());
            }
            case RANK -> plain(code, call, TableOps.class, "rank");
            case BIT_SET -> plain(code, call, BitSetOps.class, "bitSet");
            case MEMBERS -> plain(code, call, BitSetOps.class, "members");
            case CONNECTED -> plain(code, call, BitSetOps.class, "connected");
            case STORE -> plain(code, call, ListStore.class, "store");
            case INTERN -> plain(code, call, ListStore.class, "intern");
            case SIZE -> plain(code, call, ListStore.class, "size");
            case GET -> plain(code, call, ListStore.class, "get");
            case PUT -> plain(code, call, ListStore.class, "put");
        }
    }

    private static void plain(MethodBuilder code, Expr.Intrinsic call, Class<?> owner, String method) {
        call.arguments().forEach(argument -> ExprCompiler.push(code, argument));
        BuiltinCompiler.finish(code, call, owner, method);
    }
}

package whowins.ui.report;

import whowins.base.Phrases;
import whowins.lang.ir.Values;
import whowins.tools.play.StrategyGraph;

/** A strategy as a Graphviz DOT graph. */
public final class StrategyDot {
    private static final int LINE = 40;

    private StrategyDot() {}

    public static String of(StrategyGraph strategy) {
        StringBuilder dot = new StringBuilder("digraph strategy {\n");
        dot.append("  graph [rankdir=LR, labelloc=t, fontname=Helvetica, label=")
                .append(quoted(title(strategy)))
                .append("];\n");
        dot.append("  node [shape=box, style=filled, fillcolor=white, fontname=Helvetica];\n");
        dot.append("  edge [fontname=Helvetica, fontsize=11];\n");
        for (int i = 0; i < strategy.nodes().size(); i++) {
            StrategyGraph.Node node = strategy.nodes().get(i);
            String look = switch (node.state()) {
                case OPEN -> "";
                case OVER -> ", peripheries=2";
                case CUT_OFF -> ", style=\"filled,dashed\"";
            };
            boolean moves = node.mover() == strategy.side() && node.state() != StrategyGraph.State.OVER;
            String label = quoted(node.position().replaceAll("(.{" + LINE + ",}?,) ", "$1\n"));
            dot.append("  " + i + " [label=" + label + (moves ? ", fillcolor=\"#c6e4f5\"" : "") + look + "];\n");
        }
        for (StrategyGraph.Edge edge : strategy.edges()) {
            boolean own = strategy.nodes().get(edge.from()).mover() == strategy.side();
            String look = own ? ", color=\"#0072b2\", penwidth=2" : ", color=gray50";
            dot.append("  " + edge.from() + " -> " + edge.to() + " [label=" + quoted(edge.move()) + look + "];\n");
        }
        return dot.append("}\n").toString();
    }

    private static String title(StrategyGraph strategy) {
        String side = PlayerNames.of(strategy.side(), strategy.rules().players());
        String margin = strategy.rules().scored()
                ? " by " + Phrases.number(strategy.value()).replace("-", "")
                : "";
        return "How " + side + (strategy.winner() == Values.NOBODY ? " holds the draw" : " wins" + margin)
                + "\nShaded: " + side + " is to move. Double border: play is over."
                + (strategy.isWhole() ? "" : " Dashed: moves are left out.");
    }

    /** In a label, a backslash starts an escape and an ampersand an entity. */
    private static String quoted(String text) {
        String escaped = text.replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;");
        return '"' + Phrases.printable(escaped.replace("\n", "\\n")) + '"';
    }
}

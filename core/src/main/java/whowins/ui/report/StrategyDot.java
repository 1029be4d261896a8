package whowins.ui.report;

import whowins.base.Phrases;
import whowins.engine.explain.WrittenValues;
import whowins.engine.method.GameValue;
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
            if (node.mover() == StrategyGraph.CHANCE) {
                look += ", shape=circle, width=0.2";
            }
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
        return "How " + side + " " + aim(strategy)
                + "\nShaded: " + side + " is to move. Double border: play is over."
                + (strategy.chance() ? " Circle: chance falls. Of several blue moves, take one at random." : "")
                + (strategy.isWhole() ? "" : " Dashed: moves are left out.");
    }

    private static String aim(StrategyGraph strategy) {
        GameValue value = strategy.value();
        if (strategy.chance()) {
            return strategy.rules().scored() ? "gets the best expected margin" : "gets the best odds";
        } else if (value instanceof GameValue.Ordinal) {
            return "holds the score to " + PositionText.ordinal(WrittenValues.text(value))
                    + (strategy.side() == Values.FIRST ? " or later" : " or earlier");
        } else if (value instanceof GameValue.Infinite) {
            return "wins by endless play";
        } else if (value.sign() == 0) {
            return "holds the draw";
        }
        return strategy.rules().scored()
                ? "wins by " + Phrases.number(value.asLong()).replace("-", "")
                : "wins";
    }

    /** In a label, a backslash starts an escape and an ampersand an entity. */
    private static String quoted(String text) {
        String escaped = text.replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;");
        return '"' + Phrases.printable(escaped.replace("\n", "\\n")) + '"';
    }
}

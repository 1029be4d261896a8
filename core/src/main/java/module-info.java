/** Exactly solves two-player games from a few lines of rules. Start at {@link whowins.Game}. */
module whowins {
    exports whowins;

    requires transitive org.apache.commons.numbers.fraction;
    requires org.objectweb.asm;
    requires static transitive org.jspecify;
    requires static whowins.z3;

    // Only the front ends use these, and they run from the class path.
    requires static com.fasterxml.jackson.core;
    requires static de.siegmar.fastcsv;
    requires static info.picocli;
    requires static java.desktop;
    requires static jdk.httpserver;
    requires static org.commonmark;
    requires static org.commonmark.ext.gfm.tables;
    requires static org.commonmark.ext.heading.anchor;
    requires static org.eclipse.lsp4j;
    requires static org.eclipse.lsp4j.jsonrpc;
    requires static org.jline.reader;
    requires static org.jline.terminal;
    requires static org.knowm.xchart;
}

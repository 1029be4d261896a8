/** The language server. Only this package uses LSP4J, so no other command loads it. */
@NullMarked
package whowins.ui.lsp;

import org.jspecify.annotations.NullMarked;

package whowins.ui.cli;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.junit.jupiter.api.Test;

class LspCommandTest {
    private static final TextDocumentIdentifier FILE = new TextDocumentIdentifier("file:///nowhere/take.game");

    /** All that an editor hears unasked. */
    public static final class Editor {
        private final BlockingQueue<PublishDiagnosticsParams> published = new LinkedBlockingQueue<>();

        @JsonNotification("textDocument/publishDiagnostics")
        public void publishDiagnostics(PublishDiagnosticsParams diagnostics) {
            published.add(diagnostics);
        }

        List<Diagnostic> next(Integer version) throws InterruptedException {
            PublishDiagnosticsParams next = published.poll(5, MINUTES);
            assertThat(next.getUri()).isEqualTo(FILE.getUri());
            assertThat(next.getVersion()).isEqualTo(version);
            return next.getDiagnostics();
        }
    }

    @Test
    void aWholeExchange() throws Exception {
        Pipe requests = Pipe.open();
        Pipe replies = Pipe.open();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            Terminal terminal = new Terminal(
                    Channels.newInputStream(requests.source()),
                    Channels.newOutputStream(replies.sink()),
                    err,
                    false,
                    false);
            Future<Integer> status = threads.submit(() -> Main.run(terminal, "lsp", "--stdio"));
            Editor editor = new Editor();
            Launcher<LanguageServer> launcher = Launcher.createLauncher(
                    editor,
                    LanguageServer.class,
                    Channels.newInputStream(replies.source()),
                    Channels.newOutputStream(requests.sink()),
                    threads,
                    messages -> messages);
            Future<Void> listening = launcher.startListening();
            LanguageServer server = launcher.getRemoteProxy();

            ServerCapabilities offered =
                    server.initialize(new InitializeParams()).get(5, MINUTES).getCapabilities();
            assertThat(offered.getTextDocumentSync().getLeft()).isEqualTo(TextDocumentSyncKind.Full);
            server.initialized(new InitializedParams());
            edit(server.getTextDocumentService(), editor);
            server.shutdown().get(5, MINUTES);
            server.exit();

            assertThat(status.get(5, MINUTES)).isZero();
            assertThat(err.size()).isZero();
            replies.sink().close();
            listening.get(5, MINUTES);
        } finally {
            requests.sink().close();
            replies.sink().close();
            threads.shutdown();
        }
    }

    private static void edit(TextDocumentService documents, Editor editor) throws Exception {
        String rules = "given stones: 0..9\nmove for k in 1..min(3, stones): stnoes -= k\nstuck: me loses  # é\n";
        documents.didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(FILE.getUri(), "whowins", 1, rules)));
        List<Diagnostic> mistakes = editor.next(1);
        assertThat(mistakes).map(Diagnostic::getRange).containsExactly(range(1, 33, 39), range(2, 10, 15));
        assertThat(mistakes.get(0).getMessage()).startsWith("unknown name 'stnoes'. Did you mean 'stones'?");

        assertThat(documents
                        .completion(new CompletionParams(FILE, new Position(1, 35)))
                        .get(5, MINUTES)
                        .getLeft())
                .map(CompletionItem::getLabel)
                .contains("stones", "k", "gain");
        assertThat(documents
                        .hover(new HoverParams(FILE, new Position(2, 1)))
                        .get(5, MINUTES)
                        .getContents()
                        .getRight()
                        .getValue())
                .contains("Misère play is `stuck: me wins`");
        assertThat(documents
                        .definition(new DefinitionParams(FILE, new Position(1, 25)))
                        .get(5, MINUTES)
                        .getLeft()
                        .get(0)
                        .getRange())
                .isEqualTo(range(0, 6, 12));

        rules = rules.replace("stnoes", "stones");
        documents.didChange(change(2, rules));
        assertThat(editor.next(2)).map(Diagnostic::getRange).containsExactly(range(2, 10, 15));
        documents.didChange(change(3, rules.replace("loses", "wins")));
        assertThat(editor.next(3)).isEmpty();

        documents.didChange(change(4, rules));
        assertThat(editor.next(4)).hasSize(1);
        documents.didClose(new DidCloseTextDocumentParams(FILE));
        assertThat(editor.next(null)).isEmpty();
        assertThat(documents.hover(new HoverParams(FILE, new Position(0, 1))).get(5, MINUTES))
                .isNull();
    }

    @Test
    void anEditorThatLeavesWithoutAWordEndsIt() {
        assertThat(Run.of("lsp")).isEqualTo(new Run(1, "", ""));
    }

    @Test
    void aRequestThatIsNotOfferedIsNoCrash() {
        String request = """
                {"jsonrpc":"2.0","id":1,"method":"textDocument/documentSymbol","params":{"textDocument":{"uri":"a"}}}""";

        assertThat(Run.withInput("Content-Length: " + request.length() + "\r\n\r\n" + request, "lsp")
                        .out())
                .contains("\"code\":-32601");
    }

    private static DidChangeTextDocumentParams change(int version, String text) {
        return new DidChangeTextDocumentParams(
                new VersionedTextDocumentIdentifier(FILE.getUri(), version),
                List.of(new TextDocumentContentChangeEvent(text)));
    }

    private static Range range(int line, int from, int to) {
        return new Range(new Position(line, from), new Position(line, to));
    }
}

package whowins.ui.lsp;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;

/**
 * The texts that the editor has open. All work is queued for one thread, so replies keep the order of the edits, and a
 * version that is replaced while it waits is never linted.
 */
final class DocumentService implements TextDocumentService {
    private final Map<String, OpenDocument> documents = new ConcurrentHashMap<>();
    private final Glossary glossary = new Glossary();
    private final Executor worker;
    private final Consumer<PublishDiagnosticsParams> editor;

    DocumentService(Executor worker, Consumer<PublishDiagnosticsParams> editor) {
        this.worker = worker;
        this.editor = editor;
    }

    @Override
    public void didOpen(DidOpenTextDocumentParams opened) {
        TextDocumentItem item = opened.getTextDocument();
        update(new OpenDocument(item.getUri(), item.getVersion(), item.getText()));
    }

    /** Each change is the whole text, as the server's capabilities ask. */
    @Override
    public void didChange(DidChangeTextDocumentParams changed) {
        for (TextDocumentContentChangeEvent change : changed.getContentChanges()) {
            update(new OpenDocument(
                    changed.getTextDocument().getUri(),
                    changed.getTextDocument().getVersion(),
                    change.getText()));
        }
    }

    private void update(OpenDocument document) {
        documents.put(document.uri, document);
        worker.execute(() -> {
            if (document.equals(documents.get(document.uri))) {
                editor.accept(new PublishDiagnosticsParams(document.uri, document.diagnostics(), document.version));
            }
        });
    }

    @Override
    public void didClose(DidCloseTextDocumentParams closed) {
        String uri = closed.getTextDocument().getUri();
        documents.remove(uri);
        worker.execute(() -> editor.accept(new PublishDiagnosticsParams(uri, List.of())));
    }

    @Override
    public void didSave(DidSaveTextDocumentParams saved) {
        // The text is known from the edits.
    }

    @Override
    public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(CompletionParams at) {
        return ask(at, document -> Either.forLeft(document.completions(at.getPosition(), glossary)));
    }

    @Override
    public CompletableFuture<Hover> hover(HoverParams at) {
        return ask(at, document -> document.hover(at.getPosition(), glossary));
    }

    @Override
    public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>> definition(
            DefinitionParams at) {
        return ask(at, document -> Either.forLeft(document.definitions(at.getPosition())));
    }

    /** The reply is null for a text that is not open. */
    private <T> CompletableFuture<T> ask(TextDocumentPositionParams at, Function<OpenDocument, @Nullable T> question) {
        OpenDocument document = documents.get(at.getTextDocument().getUri());
        return CompletableFuture.supplyAsync(() -> document == null ? null : question.apply(document), worker);
    }
}

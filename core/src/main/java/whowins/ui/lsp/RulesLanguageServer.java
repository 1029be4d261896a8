package whowins.ui.lsp;

import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** One session of the Language Server Protocol, from {@code initialize} to {@code exit}. */
public final class RulesLanguageServer implements LanguageServer {
    private static final Duration POLL = Duration.ofMillis(100);

    private final ExecutorService worker = Executors.newSingleThreadExecutor();
    private final DocumentService documents;
    private volatile @Nullable LanguageClient editor;
    private volatile boolean hasShutDown;
    private volatile boolean hasExited;

    private RulesLanguageServer() {
        documents = new DocumentService(
                worker, diagnostics -> Objects.requireNonNull(editor).publishDiagnostics(diagnostics));
    }

    /** Serves until the editor says {@code exit} or closes {@code in}. Returns whether it asked for {@code shutdown} first. */
    public static boolean serve(InputStream in, OutputStream out, BooleanSupplier interrupted) {
        RulesLanguageServer server = new RulesLanguageServer();
        ExecutorService reader = Executors.newSingleThreadExecutor();
        try {
            Launcher<LanguageClient> launcher = new LSPLauncher.Builder<LanguageClient>()
                    .setLocalService(server)
                    .setRemoteInterface(LanguageClient.class)
                    .setInput(in)
                    .setOutput(out)
                    .setExecutorService(reader)
                    .setExceptionHandler(RulesLanguageServer::reply)
                    .create();
            server.editor = launcher.getRemoteProxy();
            Future<Void> listening = launcher.startListening();
            while (!listening.isDone() && !server.hasExited && !interrupted.getAsBoolean()) {
                LockSupport.parkNanos(POLL.toNanos());
            }
            // What was asked before the end still gets its reply.
            CompletableFuture.runAsync(() -> {}, server.worker).join();
            return server.hasShutDown;
        } finally {
            reader.shutdown();
            server.worker.shutdown();
        }
    }

    /** LSP4J inherits every request, and takes one that is not implemented for a crash. */
    private static ResponseError reply(Throwable failure) {
        return failure instanceof UnsupportedOperationException
                ? new ResponseError(ResponseErrorCode.MethodNotFound, "whowins does not offer this", null)
                : RemoteEndpoint.DEFAULT_EXCEPTION_HANDLER.apply(failure);
    }

    @Override
    public CompletableFuture<InitializeResult> initialize(InitializeParams offered) {
        ServerCapabilities capabilities = new ServerCapabilities();
        capabilities.setTextDocumentSync(TextDocumentSyncKind.Full);
        capabilities.setCompletionProvider(new CompletionOptions());
        capabilities.setHoverProvider(true);
        capabilities.setDefinitionProvider(true);
        String version = RulesLanguageServer.class.getPackage().getImplementationVersion();
        return CompletableFuture.completedFuture(
                new InitializeResult(capabilities, new ServerInfo("whowins", version)));
    }

    @Override
    public CompletableFuture<Object> shutdown() {
        hasShutDown = true;
        return CompletableFuture.supplyAsync(() -> null, worker);
    }

    @Override
    public void exit() {
        hasExited = true;
    }

    @Override
    public void setTrace(SetTraceParams level) {
        // There is no trace, and the inherited method would log an error.
    }

    @Override
    public TextDocumentService getTextDocumentService() {
        return documents;
    }

    /** Editors send these unasked. The server has no settings, and a rules file depends on no other. */
    @Override
    public WorkspaceService getWorkspaceService() {
        return new WorkspaceService() {
            @Override
            public void didChangeConfiguration(DidChangeConfigurationParams ignored) {}

            @Override
            public void didChangeWatchedFiles(DidChangeWatchedFilesParams ignored) {}
        };
    }
}

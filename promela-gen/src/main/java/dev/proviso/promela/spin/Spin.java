package dev.proviso.promela.spin;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;

/**
 * Runs exhaustive searches. It is thread-safe, and touches nothing until the first search.
 *
 * <p>Trouble with a tool or a folder is never thrown: it is an {@link Outcome.Unknown}. Closing the
 * service, like Ctrl-C and SIGTERM, ends its child processes and removes its scratch files.
 */
public final class Spin implements AutoCloseable {
  private final SpinSettings settings;
  private @Nullable Session session;
  private @Nullable Thread shutdownHook;
  private boolean closed;

  public Spin(SpinSettings settings) {
    this.settings = settings;
  }

  public SpinSettings settings() {
    return settings;
  }

  /**
   * Queues a search. Equal searches run once. Cancelling the future ends the search, unless another
   * caller still wants it.
   */
  public CompletableFuture<SearchResult> submit(Search search) {
    Optional<Session> open = session();
    return open.isPresent()
        ? open.get().submit(search)
        : CompletableFuture.completedFuture(Session.cancelled());
  }

  /** Runs a search and waits for it. An interrupt cancels it. */
  public SearchResult run(Search search) {
    CompletableFuture<SearchResult> result = submit(search);
    try {
      return result.get();
    } catch (InterruptedException interrupted) {
      result.cancel(true);
      Thread.currentThread().interrupt();
      return Session.cancelled();
    } catch (ExecutionException bug) {
      throw new IllegalStateException(bug);
    }
  }

  private synchronized Optional<Session> session() {
    if (session == null && !closed) {
      Session started = new Session(settings);
      // The hook answers no caller, so that a program told to stop does not go on to a report.
      Thread hook = new Thread(started::stop, "proviso-stop");
      try {
        Runtime.getRuntime().addShutdownHook(hook);
      } catch (IllegalStateException shuttingDown) {
        return Optional.empty();
      }
      session = started;
      shutdownHook = hook;
    }
    return Optional.ofNullable(session);
  }

  @Override
  public void close() {
    Session open;
    Thread hook;
    synchronized (this) {
      closed = true;
      open = session;
      hook = shutdownHook;
    }
    if (open != null && hook != null) {
      open.close();
      try {
        Runtime.getRuntime().removeShutdownHook(hook);
      } catch (IllegalStateException shuttingDown) {
        // The hook is running, and finds nothing left to do.
      }
    }
  }
}

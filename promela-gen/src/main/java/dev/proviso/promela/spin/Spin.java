package dev.proviso.promela.spin;

import java.util.concurrent.CompletableFuture;

/** Runs exhaustive searches. Thread-safe; does nothing until the first search. */
public final class Spin implements AutoCloseable {
  private final SpinSettings settings;

  public Spin(SpinSettings settings) {
    this.settings = settings;
  }

  public SpinSettings settings() {
    return settings;
  }

  /** Queues a search. Cancelling the future ends it. */
  public CompletableFuture<SearchResult> submit(Search search) {
    return CompletableFuture.completedFuture(
        SearchResult.of(
            new Outcome.Unknown(Outcome.Cause.TOOL_MISSING, "searches cannot run yet")));
  }

  /** Runs a search and waits for it. */
  public SearchResult run(Search search) {
    return submit(search).join();
  }

  @Override
  public void close() {}
}

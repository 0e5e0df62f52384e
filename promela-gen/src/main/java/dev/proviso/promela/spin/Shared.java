package dev.proviso.promela.spin;

import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Work that is done once, when first wanted, on a thread of its own: a search that is cancelled
 * while it waits does not spoil the result for the others.
 */
final class Shared<T> {
  private final FutureTask<T> task;
  private final Executor threads;
  private final AtomicBoolean started = new AtomicBoolean();

  Shared(Executor threads, Callable<T> work) {
    this.task = new FutureTask<>(work);
    this.threads = threads;
  }

  /** Says whether this call was the first. */
  boolean start() {
    boolean first = started.compareAndSet(false, true);
    if (first) {
      try {
        threads.execute(task);
      } catch (RejectedExecutionException closed) {
        task.cancel(false);
      }
    }
    return first;
  }

  boolean isDone() {
    return task.isDone();
  }

  T get() throws SearchFailure, InterruptedException {
    start();
    try {
      return task.get();
    } catch (CancellationException closed) {
      throw SearchFailure.cancelled();
    } catch (ExecutionException wrapper) {
      if (wrapper.getCause() instanceof SearchFailure failure) {
        throw failure;
      }
      if (wrapper.getCause() instanceof InterruptedException) {
        throw SearchFailure.cancelled();
      }
      throw new IllegalStateException(wrapper);
    }
  }
}

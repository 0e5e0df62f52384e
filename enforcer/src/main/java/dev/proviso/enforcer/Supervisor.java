package dev.proviso.enforcer;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs an untrusted controller against a deadline, on a thread of its own. */
public final class Supervisor implements AutoCloseable {
  private final Enforcer enforcer;
  private final long deadlineNanos;
  private final ThreadPoolExecutor controllerThread =
      new ThreadPoolExecutor(
          1,
          1,
          0,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(),
          task -> {
            var thread = new Thread(task, "proviso-controller");
            thread.setDaemon(true);
            return thread;
          });

  public Supervisor(Enforcer enforcer, Duration deadline) {
    this.enforcer = enforcer;
    this.deadlineNanos = deadline.toNanos();
  }

  /**
   * Asks the controller for an action in this state, and rules on it. If no ruling is ready by the
   * deadline, the result is the fallback; the controller is interrupted and its answer is dropped.
   * One that throws also gets the fallback.
   */
  public Ruling decide(Map<String, ?> state, Callable<? extends Map<String, ?>> controller)
      throws InterruptedException {
    long due = System.nanoTime() + deadlineNanos;
    Assessment assessment;
    try {
      assessment = enforcer.assess(state);
    } catch (MalformedException e) {
      return enforcer.blind(Ruling.Kind.MALFORMED, e.reason());
    }
    var answer = new FutureTask<>(() -> assessment.judge(controller.call()));
    controllerThread.execute(answer);
    try {
      Ruling ruling = answer.get(due - System.nanoTime(), TimeUnit.NANOSECONDS);
      return System.nanoTime() - due <= 0 ? ruling : late(assessment);
    } catch (TimeoutException e) {
      return late(assessment);
    } catch (ExecutionException e) {
      String cause = requireNonNull(e.getCause()).getClass().getName();
      return assessment.fallback(Ruling.Kind.MALFORMED, "the controller failed with " + cause);
    } finally {
      // Behind a controller that never returns, requests must not pile up.
      if (answer.cancel(true)) {
        controllerThread.remove(answer);
      }
    }
  }

  private static Ruling late(Assessment assessment) {
    return assessment.fallback(Ruling.Kind.LATE, Outbox.MISSED_DEADLINE);
  }

  @Override
  public void close() {
    controllerThread.shutdownNow();
  }
}

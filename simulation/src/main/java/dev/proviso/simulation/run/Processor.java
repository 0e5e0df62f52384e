package dev.proviso.simulation.run;

import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Runs the best-ranked job that is ready. */
final class Processor {
  /** Among equals one that has started goes first, then the oldest. */
  private final PriorityQueue<Worker> waiting =
      new PriorityQueue<>(
          (a, b) ->
              a.rank() != b.rank()
                  ? Long.compare(a.rank(), b.rank())
                  : a.hasStarted() != b.hasStarted()
                      ? Boolean.compare(b.hasStarted(), a.hasStarted())
                      : Long.compare(a.releasedAt(), b.releasedAt()));

  private final List<Processor> toDispatch;
  private @Nullable Worker running;
  private boolean changed;

  /** It joins {@code toDispatch} whenever it has a decision to make. */
  Processor(List<Processor> toDispatch) {
    this.toDispatch = toDispatch;
  }

  void add(Worker worker) {
    waiting.add(worker);
    noteChange();
  }

  /** Takes a job off, whether it runs or waits. */
  void remove(Worker worker) {
    if (running == worker) {
      running = null;
      noteChange();
    } else {
      waiting.remove(worker);
    }
  }

  /** The running job's rank may have changed. */
  void noteChange() {
    if (!changed) {
      changed = true;
      toDispatch.add(this);
    }
  }

  boolean runs(Worker worker) {
    return running == worker;
  }

  void dispatch() {
    changed = false;
    Worker best = waiting.peek();
    if (best == null || (running != null && running.rank() <= best.rank())) {
      return;
    }
    waiting.remove();
    if (running != null) {
      running.preempt();
      waiting.add(running);
    }
    running = best;
    best.run();
  }
}

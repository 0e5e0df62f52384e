package dev.proviso.simulation.run;

import dev.proviso.simulation.setup.Demand;
import dev.proviso.simulation.setup.Task;
import dev.proviso.simulation.trace.NoRunException;
import java.util.SplittableRandom;

/** Decides when a task is released: by its period, or by the messages that reach it. */
final class Releases {
  private static final int MAX_AT_ONE_INSTANT = 10_000;

  private final Task task;
  private final Worker worker;
  private final Agenda agenda;
  private final boolean irregular;
  private final SplittableRandom random;
  private final Runnable onPeriod = this::releaseByPeriod;
  private boolean planned;
  private boolean owed;
  private long last = Long.MIN_VALUE;
  private int atLastInstant;

  Releases(Task task, Worker worker, Setting setting) {
    this.task = task;
    this.worker = worker;
    agenda = setting.agenda();
    irregular = task.sporadic() && setting.demand() == Demand.RANDOM;
    random = setting.random().split();
  }

  void startByPeriod() {
    agenda.at(task.offset() + extraGap(), Agenda.Phase.RELEASE, onPeriod);
  }

  /** A message has arrived. Those that arrive before the release share it. */
  void trigger() {
    if (!planned) {
      planned = true;
      boolean isThread = task.deadline() != Task.NO_DEADLINE;
      long soonest = isThread ? agenda.earliestRelease() : agenda.now();
      agenda.at(
          Math.max(soonest, last + task.period()), Agenda.Phase.RELEASE, this::releaseByMessage);
    }
  }

  /** A job has completed, so a message that had to wait for it gets its own. */
  void catchUp() {
    if (owed) {
      owed = false;
      trigger();
    }
  }

  private void releaseByPeriod() {
    worker.release();
    agenda.at(agenda.now() + task.period() + extraGap(), Agenda.Phase.RELEASE, onPeriod);
  }

  private void releaseByMessage() {
    planned = false;
    owed = worker.isBusy();
    if (owed) {
      return;
    }
    atLastInstant = last == agenda.now() ? atLastInstant + 1 : 0;
    if (atLastInstant > MAX_AT_ONE_INSTANT) {
      throw new NoRunException(
          task.component().path()
              + " is in a cycle of devices that take no time; give one a Period or a Compute_Execution_Time");
    }
    last = agenda.now();
    worker.release();
  }

  /** Half of the gaps are the least that is allowed, as that is where jobs meet. */
  private long extraGap() {
    return irregular && random.nextBoolean() ? random.nextLong(task.period()) : 0;
  }
}

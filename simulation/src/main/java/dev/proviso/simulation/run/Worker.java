package dev.proviso.simulation.run;

import static java.util.Objects.requireNonNull;

import dev.proviso.simulation.setup.Demand;
import dev.proviso.simulation.setup.Task;
import dev.proviso.simulation.trace.Channel;
import dev.proviso.simulation.trace.Times;
import java.util.EnumMap;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** The jobs of one task, of which there is one at a time. */
final class Worker {
  private static final long ENDLESS = Long.MAX_VALUE;

  private final Task task;
  private final long fixedRank;
  private final Processor processor;
  private final Agenda agenda;
  private final Demand demand;
  private final SplittableRandom random;
  private final Map<Event, Channel> events = new EnumMap<>(Event.class);
  private final DataPath data;

  /** The release then finds a miss, which spares the agenda an entry for each job. */
  private final boolean dueAtNextRelease;

  private final Runnable onStop = this::stop;
  private final Runnable onDeadline = this::miss;

  private boolean unfinished;
  private boolean started;
  private boolean paused;
  private boolean late;
  private boolean enforcing;
  private long releasedAt;
  private long work;
  private long budget;
  private long runningSince;
  private Timers.@Nullable Timer stop;
  private Timers.@Nullable Timer deadline;

  Worker(Task task, long fixedRank, Processor processor, DataPath data, Setting setting) {
    this.task = task;
    this.fixedRank = fixedRank;
    this.processor = processor;
    this.data = data;
    dueAtNextRelease = !task.sporadic() && task.deadline() == task.period();
    agenda = setting.agenda();
    demand = setting.demand();
    random = setting.random().split();
    for (Event event : Event.values()) {
      events.put(event, setting.listener().channel(event.of(task.component())));
    }
  }

  long rank() {
    return task.byDeadline() ? releasedAt + task.deadline() : fixedRank;
  }

  long releasedAt() {
    return releasedAt;
  }

  boolean hasStarted() {
    return started;
  }

  boolean isBusy() {
    return unfinished;
  }

  void release() {
    if (unfinished) {
      if (dueAtNextRelease && !late) {
        miss();
      }
      emit(Event.DROP);
      if (task.trust() == Task.Trust.RATIONED) {
        renewBudget();
      }
      return;
    }
    unfinished = true;
    started = false;
    late = false;
    enforcing = false;
    work = nextDemand();
    emit(Event.RELEASE);
    data.release(agenda.now());
    startPeriod();
    processor.add(this);
  }

  void run() {
    emit(started ? Event.RESUME : Event.START);
    if (!started) {
      started = true;
      data.start(agenda.now());
    }
    planStop();
  }

  void preempt() {
    emit(Event.PREEMPT);
    account();
  }

  private long nextDemand() {
    if (task.trust() == Task.Trust.TRUSTED || demand == Demand.BCET) {
      return demand.pick(task.demand(), random);
    }
    return demand == Demand.WCET ? ENDLESS : random.nextLong(2 * task.budget() + 1);
  }

  private void startPeriod() {
    releasedAt = agenda.now();
    boolean limited = task.trust() == Task.Trust.RATIONED || task.trust() == Task.Trust.ENFORCED;
    budget = limited ? task.budget() : ENDLESS;
    if (task.deadline() != Task.NO_DEADLINE && !late && !dueAtNextRelease) {
      deadline = agenda.at(releasedAt + task.deadline(), Agenda.Phase.DEADLINE, onDeadline);
    }
  }

  private void renewBudget() {
    if (processor.runs(this)) {
      account();
      startPeriod();
      planStop();
      processor.noteChange();
      return;
    } else if (!paused) {
      processor.remove(this);
    }
    paused = false;
    startPeriod();
    processor.add(this);
  }

  private void planStop() {
    runningSince = agenda.now();
    stop =
        agenda.at(
            Times.plus(runningSince, Math.min(work, budget)), Agenda.Phase.COMPLETION, onStop);
  }

  private void account() {
    requireNonNull(stop).cancel();
    long used = agenda.now() - runningSince;
    work -= used;
    budget -= used;
  }

  private void stop() {
    account();
    if (work == 0) {
      complete();
    } else if (task.trust() == Task.Trust.ENFORCED) {
      emit(Event.ENFORCE);
      enforcing = true;
      work = demand.pick(task.enforcer(), random);
      budget = ENDLESS;
      planStop();
    } else {
      emit(Event.PAUSE);
      paused = true;
      processor.remove(this);
    }
  }

  private void complete() {
    unfinished = false;
    if (deadline != null) {
      deadline.cancel();
    }
    processor.remove(this);
    emit(Event.COMPLETE);
    data.complete(agenda.now(), releasedAt + task.deadline(), enforcing);
  }

  private void miss() {
    late = true;
    emit(Event.MISS);
  }

  private void emit(Event event) {
    requireNonNull(events.get(event)).occur(agenda.now(), Double.NaN, 0);
  }
}

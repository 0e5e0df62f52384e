package dev.proviso.analyses.realtime;

import dev.proviso.analyses.TimeLimit;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** The processor-demand test, and response times, under earliest deadline first. */
public record EarliestDeadline(TimeLimit limit) implements Scheduler {
  /** With more jobs than this in the busy period, a deadline stands in for a response time. */
  private static final long MAX_JOBS = 20_000;

  @Override
  public boolean meetsDeadlines(List<Task> tasks) {
    if (Scheduler.overloads(tasks)) {
      return false;
    } else if (tasks.stream().allMatch(task -> task.deadline() == task.period())) {
      return true;
    }
    // If the work due by some time fits in less, no window between the two can be overfull.
    long window = busyPeriod(tasks, Long.MAX_VALUE);
    while (window > 0) {
      limit.step();
      long due = 0;
      for (Task task : tasks) {
        due = Math.addExact(due, task.dueWithin(window));
      }
      if (due > window) {
        return false;
      }
      window = due - 1;
    }
    return true;
  }

  @Override
  public List<OptionalLong> responseTimes(List<Task> tasks) {
    if (!meetsDeadlines(tasks)) {
      return Collections.nCopies(tasks.size(), OptionalLong.empty());
    }
    double jobsPerTick = tasks.stream().mapToDouble(task -> 1.0 / task.period()).sum();
    long longest = (long) (MAX_JOBS / jobsPerTick);
    long busy = busyPeriod(tasks, longest);
    return IntStream.range(0, tasks.size())
        .mapToObj(
            i ->
                OptionalLong.of(
                    busy > longest ? tasks.get(i).deadline() : response(i, tasks, busy)))
        .toList();
  }

  /** How long the processor stays busy after a joint release, or some time above {@code cap}. */
  private long busyPeriod(List<Task> tasks, long cap) {
    long window = 0;
    long work = 1;
    while (work != window && work <= cap) {
      limit.step();
      window = work;
      work = 0;
      for (Task task : tasks) {
        work = Math.addExact(work, task.releasedWithin(window));
      }
    }
    return work;
  }

  /** The worst case has the job due together with some job of a busy period. */
  private long response(int index, List<Task> tasks, long busy) {
    Task task = tasks.get(index);
    var releases = new TreeSet<Long>();
    for (Task other : tasks) {
      long first = other.deadline() - task.deadline();
      first = first < 0 ? Math.floorMod(first, other.period()) : first;
      for (long release = first; release < busy; release = Math.addExact(release, other.period())) {
        releases.add(release);
      }
    }
    long worst = task.demand();
    long end = task.demand();
    for (long release : releases) {
      long due = Math.addExact(release, task.deadline());
      for (long window = 0; window != end; ) {
        limit.step();
        window = end;
        end = task.dueWithin(due);
        for (int i = 0; i < tasks.size(); i++) {
          Task other = tasks.get(i);
          end += i == index ? 0 : Math.min(other.releasedWithin(window), other.dueWithin(due));
        }
      }
      worst = Math.max(worst, end - release);
    }
    return worst;
  }
}

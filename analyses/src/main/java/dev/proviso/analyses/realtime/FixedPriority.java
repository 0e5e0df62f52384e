package dev.proviso.analyses.realtime;

import dev.proviso.analyses.TimeLimit;
import java.util.List;
import java.util.OptionalLong;

/** Response-time analysis. A task may have to wait for every other task of its own rank. */
public record FixedPriority(TimeLimit limit) implements Scheduler {
  @Override
  public boolean meetsDeadlines(List<Task> tasks) {
    // The tasks that were listed last are the likeliest to be new, and so to miss.
    for (int i = tasks.size() - 1; i >= 0; i--) {
      if (responseTime(tasks.get(i), tasks).isEmpty()) {
        return false;
      }
    }
    return true;
  }

  @Override
  public List<OptionalLong> responseTimes(List<Task> tasks) {
    return tasks.stream().map(task -> responseTime(task, tasks)).toList();
  }

  private OptionalLong responseTime(Task task, List<Task> tasks) {
    long window = task.demand();
    while (window <= task.deadline()) {
      limit.step();
      long work = 0;
      for (Task other : tasks) {
        if (other.rank() <= task.rank()) {
          work = Math.addExact(work, other.releasedWithin(window));
        }
      }
      if (work == window) {
        return OptionalLong.of(window);
      }
      window = work;
    }
    return OptionalLong.empty();
  }
}

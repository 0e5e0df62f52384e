package dev.proviso.analyses.realtime;

import com.google.common.math.LongMath;
import dev.proviso.analyses.TimeLimit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;

/**
 * Gives periodic tasks the benefit of their offsets, by playing their schedule until it repeats. A
 * shorter job never makes another end later, so one run with the worst demands serves for all.
 *
 * @param together the test that lets all tasks be released at once
 */
public record Staggered(Scheduler together, TimeLimit limit) implements Scheduler {
  private static final long MAX_JOBS = 10_000;

  /** The unfinished jobs of one rank. Any may go last, so they count as ending together. */
  private static final class Peers {
    private final List<Release> jobs = new ArrayList<>();
    private long work;
    private long due = Long.MAX_VALUE;
  }

  private record Release(int task, long time) {}

  @Override
  public boolean meetsDeadlines(List<Task> tasks) {
    return together.meetsDeadlines(tasks) || play(tasks).isPresent();
  }

  @Override
  public List<OptionalLong> responseTimes(List<Task> tasks) {
    return play(tasks)
        .map(worst -> Arrays.stream(worst).mapToObj(OptionalLong::of).toList())
        .orElseGet(() -> together.responseTimes(tasks));
  }

  /** Whether a failed test means that a deadline can be missed. */
  boolean isExact(List<Task> tasks) {
    boolean ranksDecide =
        together instanceof EarliestDeadline
            || tasks.stream().map(Task::rank).distinct().count() == tasks.size();
    return tasks.stream().noneMatch(Task::hasOffset)
        || Scheduler.overloads(tasks)
        || (ranksDecide && horizon(tasks).isPresent());
  }

  /** Two cycles after the last first release; empty if playing is needless or too long. */
  private static OptionalLong horizon(List<Task> tasks) {
    long cycle = 1;
    long latest = 0;
    double jobsPerTick = 0;
    for (Task task : tasks) {
      if (task.offset() == Task.ANY_TIME) {
        return OptionalLong.empty();
      }
      cycle = LongMath.saturatedMultiply(cycle / LongMath.gcd(cycle, task.period()), task.period());
      latest = Math.max(latest, task.offset());
      jobsPerTick += 1.0 / task.period();
    }
    double end = latest + 2.0 * cycle;
    return latest == 0 || end * jobsPerTick > MAX_JOBS || end > Long.MAX_VALUE / 4.0
        ? OptionalLong.empty()
        : OptionalLong.of(latest + 2 * cycle);
  }

  /** Each task's worst response; empty if a job is late, or if the schedule cannot be played. */
  private Optional<long[]> play(List<Task> tasks) {
    OptionalLong horizon = horizon(tasks);
    if (horizon.isEmpty() || Scheduler.overloads(tasks)) {
      return Optional.empty();
    }
    long[] next = tasks.stream().mapToLong(Task::offset).toArray();
    long[] worst = new long[next.length];
    var pending = new TreeMap<Long, Peers>();
    for (long now = 0; now <= horizon.getAsLong(); ) {
      limit.step();
      long until = Long.MAX_VALUE;
      for (int i = 0; i < next.length; i++) {
        if (next[i] == now) {
          release(tasks.get(i), new Release(i, now), pending);
          next[i] += tasks.get(i).period();
        }
        until = next[i] > horizon.getAsLong() ? until : Math.min(until, next[i]);
      }
      while (now < until && !pending.isEmpty()) {
        Map.Entry<Long, Peers> best = pending.firstEntry();
        Peers peers = best.getValue();
        long slice = Math.min(peers.work, until - now);
        now += slice;
        peers.work -= slice;
        if (now > peers.due) {
          return Optional.empty();
        } else if (peers.work == 0) {
          pending.remove(best.getKey());
          for (Release job : peers.jobs) {
            worst[job.task()] = Math.max(worst[job.task()], now - job.time());
          }
        }
      }
      now = until;
    }
    return Optional.of(worst);
  }

  private void release(Task task, Release job, Map<Long, Peers> pending) {
    long due = job.time() + task.deadline();
    Peers peers =
        pending.computeIfAbsent(
            together instanceof EarliestDeadline ? due : task.rank(), rank -> new Peers());
    peers.jobs.add(job);
    peers.work += task.demand();
    peers.due = Math.min(peers.due, due);
  }
}

package dev.proviso.verifier.temporal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Every run of a task set in half ticks, worked out with none of the product's code. */
final class Ticks {
  private static final int IDLE = -1;

  /** Deadlines that passed longer ago than this count as equal, which keeps the states finite. */
  private static final int LONG_AGO = -60;

  /** A thread: the times to its release and deadline, and its job's work so far or IDLE. */
  record Job(int until, int due, int done, boolean started, boolean running, boolean late) {
    boolean ready() {
      return done != IDLE;
    }
  }

  private final String policy;
  private final List<Task> tasks;
  private final boolean pastMisses;
  private final Map<List<Job>, Set<List<Job>>> successors = new HashMap<>();

  /** The processors on which a deadline can be missed. */
  final Set<Integer> missing = new HashSet<>();

  Ticks(TaskSet set, boolean pastMisses) {
    this.policy = set.policy();
    this.tasks = set.tasks().stream().map(task -> task.times(2)).toList();
    this.pastMisses = pastMisses;
    List<Job> start =
        tasks.stream().map(task -> new Job(task.offset(), 0, IDLE, false, false, false)).toList();
    var waiting = new ArrayDeque<>(dispatch(each(List.of(start), this::release)));
    while (!waiting.isEmpty()) {
      List<Job> state = waiting.remove();
      if (!successors.containsKey(state)) {
        successors.put(state, next(state));
        waiting.addAll(successors.get(state));
      }
    }
  }

  Graph<List<Job>> graph() {
    return new Graph<>(successors);
  }

  boolean canPreempt(List<Job> state, int a, int b) {
    return state.get(a).running()
        && state.get(b).ready()
        && tasks.get(a).cpu() == tasks.get(b).cpu()
        && rank(state, a) < rank(state, b);
  }

  private int rank(List<Job> state, int i) {
    return switch (policy) {
      case "RMS" -> tasks.get(i).period();
      case "DMS" -> tasks.get(i).deadline();
      case "HPF" -> -tasks.get(i).priority();
      default -> state.get(i).due();
    };
  }

  private Set<List<Job>> next(List<Job> state) {
    var after =
        new ArrayList<>(each(each(each(List.of(state), this::work), this::pass), this::release));
    for (int i = 0; i < tasks.size(); i++) {
      if (state.get(i).running() && state.get(i).done() >= tasks.get(i).best()) {
        after.add(with(state, i, ended(state.get(i))));
      }
    }
    return new HashSet<>(dispatch(after));
  }

  private static Job ended(Job job) {
    return new Job(job.until(), 0, IDLE, false, false, false);
  }

  private List<Job> work(Task task, Job job) {
    if (!job.running()) {
      return List.of(job);
    }
    int done = task.trust() == Task.Trust.UNPROTECTED ? 0 : job.done() + 1;
    var options = new ArrayList<Job>();
    if (done >= task.best()) {
      options.add(ended(job));
    }
    if (done < task.worst() || task.trust() == Task.Trust.BUDGET) {
      options.add(new Job(job.until(), job.due(), done, true, done < task.worst(), job.late()));
    }
    return options;
  }

  private List<Job> pass(Task task, Job job) {
    int due = job.ready() ? Math.max(job.due() - 1, policy.equals("EDF") ? LONG_AGO : 0) : 0;
    boolean late = job.late() || (job.ready() && due <= 0);
    if (late) {
      missing.add(task.cpu());
    }
    Job older =
        new Job(Math.max(0, job.until() - 1), due, job.done(), job.started(), job.running(), late);
    return late && !pastMisses ? List.of() : List.of(older);
  }

  private List<Job> release(Task task, Job job) {
    if (job.until() > 0) {
      return List.of(job);
    }
    Job released =
        job.ready() && task.trust() != Task.Trust.BUDGET
            ? new Job(
                task.period(), job.due(), job.done(), job.started(), job.running(), job.late())
            : new Job(task.period(), task.deadline(), 0, job.started(), job.running(), job.late());
    return task.sporadic() ? List.of(job, released) : List.of(released);
  }

  private List<List<Job>> dispatch(List<List<Job>> states) {
    List<List<Job>> result = states;
    for (int cpu : List.of(0, 1)) {
      result = result.stream().flatMap(state -> dispatch(state, cpu).stream()).toList();
    }
    return result;
  }

  private List<List<Job>> dispatch(List<Job> state, int cpu) {
    List<Integer> ready =
        IntStream.range(0, tasks.size())
            .filter(
                i ->
                    tasks.get(i).cpu() == cpu
                        && state.get(i).ready()
                        && state.get(i).done() < tasks.get(i).worst())
            .boxed()
            .toList();
    if (ready.isEmpty()) {
      return List.of(state);
    }
    int best = Collections.min(ready.stream().map(i -> claim(state, i)).toList());
    var options = new ArrayList<List<Job>>();
    for (int winner : ready.stream().filter(i -> claim(state, i) == best).toList()) {
      List<Job> next = state;
      for (int i : ready) {
        Job job = state.get(i);
        next =
            with(
                next,
                i,
                new Job(
                    job.until(),
                    job.due(),
                    job.done(),
                    job.started() || i == winner,
                    i == winner,
                    job.late()));
      }
      options.add(next);
    }
    return options;
  }

  /** The rank, and among equals the running job, then one that has started. */
  private int claim(List<Job> state, int i) {
    return 3 * rank(state, i) + (state.get(i).running() ? 0 : state.get(i).started() ? 1 : 2);
  }

  /** Every combination of each thread's options. */
  private List<List<Job>> each(List<List<Job>> states, BiFunction<Task, Job, List<Job>> options) {
    List<List<Job>> result = states;
    for (int i = 0; i < tasks.size(); i++) {
      int at = i;
      result =
          result.stream()
              .flatMap(
                  state ->
                      options.apply(tasks.get(at), state.get(at)).stream()
                          .map(job -> with(state, at, job)))
              .toList();
    }
    return result;
  }

  private static List<Job> with(List<Job> state, int i, Job job) {
    var copy = new ArrayList<>(state);
    copy.set(i, job);
    return copy;
  }
}

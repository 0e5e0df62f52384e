package dev.proviso.simulation.run;

import java.util.Arrays;

/**
 * Actions by time, and among equal times in the order in which they were added. It is a heap whose
 * keys lie in an array and whose entries can be taken out: with a PriorityQueue, comparing entries,
 * most of them cancelled, takes the greater part of a large run.
 */
final class Timers {
  private static final int FAN = 4;
  private static final int GONE = -1;

  /** An action that is due, until it has run or is cancelled. */
  final class Timer {
    private final Runnable action;
    private int position = GONE;

    private Timer(Runnable action) {
      this.action = action;
    }

    void cancel() {
      if (position != GONE) {
        remove(position);
      }
    }
  }

  private long[] times = new long[FAN];
  private long[] turns = new long[FAN];
  private Timer[] timers = new Timer[FAN];
  private int size;
  private long added;

  /** The greatest long if nothing is due. */
  long firstTime() {
    return size == 0 ? Long.MAX_VALUE : times[0];
  }

  Timer add(long time, Runnable action) {
    if (size == times.length) {
      times = Arrays.copyOf(times, 2 * size);
      turns = Arrays.copyOf(turns, 2 * size);
      timers = Arrays.copyOf(timers, 2 * size);
    }
    var timer = new Timer(action);
    rise(size++, time, added++, timer);
    return timer;
  }

  void runFirst() {
    Timer first = timers[0];
    remove(0);
    first.action.run();
  }

  /** The hole sinks to a leaf, and the last entry rises from there. */
  private void remove(int position) {
    timers[position].position = GONE;
    int last = --size;
    if (position == last) {
      return;
    }
    int hole = position;
    for (int first = FAN * hole + 1; first < last; first = FAN * hole + 1) {
      int best = first;
      for (int child = first + 1; child < Math.min(first + FAN, last); child++) {
        best = comesBefore(times[child], turns[child], best) ? child : best;
      }
      put(hole, times[best], turns[best], timers[best]);
      hole = best;
    }
    rise(hole, times[last], turns[last], timers[last]);
  }

  private void rise(int from, long time, long turn, Timer timer) {
    int hole = from;
    while (hole > 0 && comesBefore(time, turn, (hole - 1) / FAN)) {
      int parent = (hole - 1) / FAN;
      put(hole, times[parent], turns[parent], timers[parent]);
      hole = parent;
    }
    put(hole, time, turn, timer);
  }

  private boolean comesBefore(long time, long turn, int position) {
    return time == times[position] ? turn < turns[position] : time < times[position];
  }

  private void put(int position, long time, long turn, Timer timer) {
    times[position] = time;
    turns[position] = turn;
    timers[position] = timer;
    timer.position = position;
  }
}

package dev.proviso.simulation.monitor;

import java.util.ArrayDeque;

/** A queue of rows, as their times and places. It has no object for each row. */
final class Backlog {
  private static final int BLOCK = 256;

  private final ArrayDeque<long[]> blocks = new ArrayDeque<>();
  private int head;
  private int tail = BLOCK;
  private long size;

  long size() {
    return size;
  }

  boolean isEmpty() {
    return size == 0;
  }

  long firstTime() {
    return blocks.getFirst()[head];
  }

  long firstPlace() {
    return blocks.getFirst()[head + 1];
  }

  void add(long time, long place) {
    if (tail == BLOCK) {
      blocks.add(new long[BLOCK]);
      tail = 0;
    }
    blocks.getLast()[tail++] = time;
    blocks.getLast()[tail++] = place;
    size++;
  }

  void removeFirst() {
    head += 2;
    if (--size == 0) {
      head = 0;
      tail = 0;
    } else if (head == BLOCK) {
      blocks.removeFirst();
      head = 0;
    }
  }
}

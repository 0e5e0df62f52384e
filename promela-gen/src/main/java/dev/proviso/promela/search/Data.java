package dev.proviso.promela.search;

import dev.proviso.promela.model.Header;
import java.util.Arrays;

/** The numbers that a verifier reads: a header, parameters, and code for the monitor. */
final class Data {
  private long[] numbers = new long[256];
  private int size = Header.values().length;

  /** Appends the numbers, and gives the position of the first. */
  int add(long... more) {
    if (size + more.length > numbers.length) {
      numbers = Arrays.copyOf(numbers, 2 * (size + more.length));
    }
    System.arraycopy(more, 0, numbers, size, more.length);
    size += more.length;
    return size - more.length;
  }

  /** The position that the next number gets. */
  int end() {
    return size;
  }

  void set(int position, long value) {
    numbers[position] = value;
  }

  void set(Header field, long value) {
    numbers[field.position()] = value;
  }

  /** The count on a line of its own, then the numbers. */
  String text() {
    var text = new StringBuilder(6 * size).append(size).append('\n');
    for (int i = 0; i < size; i++) {
      text.append(numbers[i]).append(i % 20 == 19 ? '\n' : ' ');
    }
    return text.toString();
  }
}

package dev.proviso.simulation.loop;

import java.util.ArrayList;
import java.util.List;

/** Hands out the places of the one array that holds all the numbers of a run. */
final class Slots {
  /** The time, in picoseconds. */
  static final int TIME = 0;

  private final List<Double> initial = new ArrayList<>(List.of(0.0));

  int add(double start) {
    initial.add(start);
    return initial.size() - 1;
  }

  double[] fresh() {
    return initial.stream().mapToDouble(Double::doubleValue).toArray();
  }
}

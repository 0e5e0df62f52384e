package dev.proviso.verifier.temporal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** A battery, and every run of it, worked out with none of the product's code. */
record Pack(
    String scheduler, int rows, int columns, int serial, int parallel, List<Integer> weights) {
  /** The empty cells as bits, the window's first group, and the TN of the choice; none if spent. */
  record State(int empty, int turn, List<Integer> counts) {
    boolean spent() {
      return counts.isEmpty();
    }

    int tn(int neighbours) {
      return spent() ? 0 : counts.get(neighbours);
    }
  }

  static Pack random(Random random, String scheduler) {
    int columns = 1 + random.nextInt(6);
    int rows = Math.max(1, (7 + random.nextInt(6)) / columns);
    int serial = 1 + random.nextInt(4);
    return new Pack(
        scheduler,
        rows,
        columns,
        serial,
        1 + random.nextInt(serial > 2 ? 2 : 3),
        random.ints(4, -3, 4).boxed().toList());
  }

  int heat(State state) {
    return IntStream.range(0, 4).map(i -> weights.get(i) * state.tn(i)).sum();
  }

  /** Pack i is {@code b<i>}, and its Bound is the least heat of any choice. */
  static String aadl(List<Pack> packs, List<Integer> bounds) {
    var text =
        new StringBuilder(
            "property set Test is Bound: aadlinteger applies to (device); end Test;\n");
    text.append(
        "package Packs public with Proviso_Battery, Test; system Top end Top; system implementation Top.i subcomponents\n");
    for (int i = 0; i < packs.size(); i++) {
      Pack p = packs.get(i);
      String properties =
          "@Is_Multicell_Battery => true; @Bat_Scheduler => %s; @Cell_Rows => %d; @Cell_Cols => %d; @Serial_Req => %d; @Paral_Req => %d; @K0 => %d; @K1 => %d; @K2 => %d; @K3 => %d;"
              .formatted(
                  p.scheduler,
                  p.rows,
                  p.columns,
                  p.serial,
                  p.parallel,
                  p.weights.get(0),
                  p.weights.get(1),
                  p.weights.get(2),
                  p.weights.get(3));
      text.append(
          "b%d: device {%s Test::Bound => %d;};\n"
              .formatted(i, properties.replace("@", "Proviso_Battery::"), bounds.get(i)));
    }
    return text + "end Top.i; end Packs;";
  }

  Graph<State> graph() {
    var successors = new HashMap<State, Set<State>>();
    var waiting = new ArrayDeque<>(List.of(state(0, 0)));
    while (!waiting.isEmpty()) {
      State state = waiting.remove();
      if (!successors.containsKey(state)) {
        successors.put(state, state.spent() ? Set.of(state) : next(state));
        waiting.addAll(successors.get(state));
      }
    }
    return new Graph<>(successors);
  }

  private Set<State> next(State state) {
    int used =
        choice(state.empty(), state.turn()).stream()
            .flatMap(List::stream)
            .mapToInt(cell -> 1 << cell)
            .sum();
    int turn =
        scheduler.equals("FGURR") ? (state.turn() + parallel) % (rows * columns / serial) : 0;
    var next = new HashSet<>(Set.of(state(state.empty(), turn)));
    for (int emptied = used; emptied != 0; emptied = (emptied - 1) & used) {
      next.add(state(state.empty() | emptied, turn));
    }
    return next;
  }

  private State state(int empty, int turn) {
    List<List<Integer>> groups = choice(empty, turn);
    List<Integer> cells = groups.stream().flatMap(List::stream).toList();
    if (groups.size() < parallel || cells.stream().anyMatch(cell -> isIn(empty, cell))) {
      return new State(0, 0, List.of());
    }
    var neighbours = new int[cells.size()];
    for (int i = 1; i < cells.size(); i++) {
      int other = i % serial == 0 ? i - serial : i - 1;
      int a = cells.get(i);
      int b = cells.get(other);
      if (Math.abs(a / columns - b / columns) + Math.abs(a % columns - b % columns) <= 2) {
        neighbours[i]++;
        neighbours[other]++;
      }
    }
    return new State(
        empty,
        turn,
        IntStream.range(0, 4)
            .mapToObj(n -> (int) IntStream.of(neighbours).filter(k -> k == n).count())
            .toList());
  }

  private List<List<Integer>> choice(int empty, int turn) {
    List<Integer> cells =
        IntStream.range(0, rows * columns)
            .filter(cell -> !scheduler.equals("GPWRR") || !isIn(empty, cell))
            .boxed()
            .toList();
    var groups = new ArrayList<List<Integer>>();
    for (int from = 0; from + serial <= cells.size(); from += serial) {
      groups.add(cells.subList(from, from + serial));
    }
    Comparator<List<Integer>> preference =
        Comparator.comparingLong(
            group ->
                scheduler.equals("FGURR")
                    ? Math.floorMod(groups.indexOf(group) - turn, groups.size())
                    : group.stream().filter(cell -> isIn(empty, cell)).count());
    return groups.stream()
        .sorted(preference)
        .limit(parallel)
        .sorted(Comparator.comparing(group -> group.get(0)))
        .toList();
  }

  private static boolean isIn(int bits, int cell) {
    return (bits & (1 << cell)) != 0;
  }
}

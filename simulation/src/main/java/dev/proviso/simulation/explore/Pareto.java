package dev.proviso.simulation.explore;

import dev.proviso.verifier.Status;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sosy_lab.common.rationals.Rational;

/** Finds the designs that no other beats. */
final class Pareto {
  private Pareto() {}

  /** Of the designs that pass, best first by the first objective. Designs that tie all stay. */
  static List<Design> front(List<Design> designs, List<DesignSpace.Objective> objectives) {
    Function<Design, Rational[]> costs =
        design ->
            IntStream.range(0, objectives.size())
                .mapToObj(
                    i -> {
                      Rational value = design.scores().get(i).orElseThrow().value();
                      return objectives.get(i).maximize() ? value.negate() : value;
                    })
                .toArray(Rational[]::new);
    var byCosts = new TreeMap<Rational[], List<Design>>(Arrays::compare);
    designs.stream()
        .filter(design -> design.status() == Status.PASSED)
        .forEachOrdered(
            d -> byCosts.computeIfAbsent(costs.apply(d), key -> new ArrayList<>()).add(d));
    // In this order, only an earlier point can beat a later one, and the latest is the likeliest.
    var kept = new ArrayDeque<Rational[]>();
    var front = new ArrayList<Design>();
    byCosts.forEach(
        (point, tied) -> {
          Stream<Rational[]> rivals = point.length <= 2 ? kept.stream().limit(1) : kept.stream();
          if (rivals.noneMatch(other -> noWorse(other, point))) {
            kept.addFirst(point);
            front.addAll(tied);
          }
        });
    return front;
  }

  private static boolean noWorse(Rational[] a, Rational[] b) {
    return IntStream.range(0, a.length).allMatch(i -> a[i].compareTo(b[i]) <= 0);
  }
}

package dev.proviso.simulation.sketch;

import com.google.common.collect.Lists;
import dev.proviso.simulation.sketch.Sketch.Bar;
import dev.proviso.simulation.sketch.Sketch.Point;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The points or bars of one name. When there are too many to tell apart, they are thinned out. */
final class Strokes {
  /** About as many as a chart is wide in pixels. */
  private static final int COLUMNS = 500;

  private static final int MAX_POINTS = 8 * COLUMNS;
  private static final int MAX_BARS = 2 * COLUMNS;

  private List<Point> points = new ArrayList<>();
  private final Map<Sketch.State, List<Bar>> bars = new EnumMap<>(Sketch.State.class);

  void add(Point point) {
    points.add(point);
    if (points.size() > MAX_POINTS) {
      points = extremes(points);
    }
  }

  void add(Bar bar) {
    List<Bar> same = bars.computeIfAbsent(bar.state(), state -> new ArrayList<>());
    same.add(bar);
    if (same.size() > MAX_BARS) {
      bars.put(bar.state(), joined(same));
    }
  }

  List<Point> points() {
    return points.size() > 4 * COLUMNS ? extremes(points) : points;
  }

  /** The most alarming last, so that they are drawn on top. */
  List<Bar> bars() {
    return Lists.reverse(List.copyOf(bars.values())).stream()
        .flatMap(same -> (same.size() > COLUMNS ? joined(same) : same).stream())
        .toList();
  }

  /** Keeps the first, lowest, highest and last point of each column, so that no peak is lost. */
  private static List<Point> extremes(List<Point> all) {
    long start = all.get(0).time();
    long width = (all.get(all.size() - 1).time() - start) / COLUMNS + 1;
    var kept = new ArrayList<Point>();
    for (int first = 0, next = 0; first < all.size(); first = next) {
      long column = (all.get(first).time() - start) / width;
      int lowest = first;
      int highest = first;
      for (; next < all.size() && (all.get(next).time() - start) / width == column; next++) {
        lowest = all.get(next).value() < all.get(lowest).value() ? next : lowest;
        highest = all.get(next).value() > all.get(highest).value() ? next : highest;
      }
      IntStream.of(first, lowest, highest, next - 1)
          .distinct()
          .sorted()
          .forEach(i -> kept.add(all.get(i)));
    }
    return kept;
  }

  /** Closes the gaps that are narrower than a column. */
  private static List<Bar> joined(List<Bar> all) {
    long width = (all.get(all.size() - 1).to() - all.get(0).from()) / COLUMNS;
    var kept = new ArrayList<Bar>();
    Bar open = all.get(0);
    for (Bar bar : all) {
      if (bar.from() - open.to() > width) {
        kept.add(open);
        open = bar;
      } else {
        open = new Bar(open.from(), bar.to(), bar.state());
      }
    }
    kept.add(open);
    return kept;
  }
}

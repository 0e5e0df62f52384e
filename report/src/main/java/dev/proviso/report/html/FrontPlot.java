package dev.proviso.report.html;

import static j2html.TagCreator.each;
import static j2html.TagCreator.figcaption;
import static j2html.TagCreator.figure;
import static j2html.TagCreator.iff;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Streams;
import dev.proviso.report.Words;
import dev.proviso.report.explore.ExplorationReport;
import dev.proviso.simulation.explore.Design;
import dev.proviso.simulation.trace.Doubles;
import dev.proviso.verifier.Status;
import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Designs as points: the first objective along the bottom, and each other one up the side of a
 * plot.
 */
final class FrontPlot {
  private static final double HEIGHT = 420;
  private static final double LEFT = 90;
  private static final double TOP = 30;
  private static final double BOTTOM = HEIGHT - 50;
  private static final double RIGHT = GanttChart.WIDTH - 30;
  private static final int MAX_POINTS = 5000;

  /** Values that span this factor or more would crowd into a corner of a linear axis. */
  private static final double LOGARITHMIC_FROM = 30;

  private static final double OUT_OF_SIGHT = 10;
  private static final List<String> KINDS =
      List.of("on the front", "passes", "violated", "unknown");
  private static final List<String> STYLES = List.of("state-1", "state-0", "state-2", "state-3");

  /** One side of a plot. */
  private record Scale(
      String title, ToDoubleFunction<Design> value, boolean logarithmic, Axis axis) {
    static Scale of(
        String title,
        ToDoubleFunction<Design> value,
        List<Design> designs,
        double start,
        double end) {
      DoubleSummaryStatistics range = designs.stream().mapToDouble(value).summaryStatistics();
      return range.getMin() > 0 && range.getMax() >= LOGARITHMIC_FROM * range.getMin()
          ? new Scale(
              title + ", logarithmic",
              value,
              true,
              Axis.around(Math.log10(range.getMin()), Math.log10(range.getMax()), start, end))
          : new Scale(title, value, false, Axis.around(range.getMin(), range.getMax(), start, end));
    }

    double pixel(double number) {
      return axis.pixel(logarithmic ? Math.log10(number) : number);
    }

    double pixel(Design design) {
      return pixel(value.applyAsDouble(design));
    }

    List<Double> ticks() {
      if (!logarithmic) {
        return axis.ticks(9).stream().map(BigDecimal::doubleValue).toList();
      }
      int decades = (int) (axis.to() - axis.from());
      List<Integer> digits = decades <= 3 ? List.of(1, 2, 5) : List.of(1);
      return IntStream.iterate(
              (int) Math.floor(axis.from()), e -> e <= axis.to(), e -> e + 1 + decades / 10)
          .boxed()
          .flatMap(exponent -> digits.stream().map(digit -> digit * Math.pow(10, exponent)))
          .filter(tick -> Math.log10(tick) >= axis.from() && Math.log10(tick) <= axis.to())
          .toList();
    }
  }

  private final ExplorationReport report;
  private final Set<Design> front;

  /** The front comes last, to be drawn on top. */
  private final List<Design> points;

  private FrontPlot(ExplorationReport report) {
    this.report = report;
    front = Set.copyOf(report.found().front());
    List<Design> others =
        report.found().designs().stream()
            .filter(d -> !front.contains(d) && d.scores().stream().allMatch(Optional::isPresent))
            .toList();
    points = Stream.concat(evenly(inSight(others)), evenly(report.found().front())).toList();
  }

  static DomContent of(ExplorationReport report) {
    var plot = new FrontPlot(report);
    int objectives = report.found().space().objectives().size();
    if (objectives == 0 || plot.points.isEmpty()) {
      return each();
    } else if (objectives == 1) {
      var numbers = new IdentityHashMap<Design, Integer>();
      report.found().designs().forEach(design -> numbers.put(design, numbers.size() + 1));
      return plot.draw(
          Scale.of(
              "design", d -> numbers.getOrDefault(d, 0), report.found().designs(), LEFT, RIGHT),
          plot.scale(0, BOTTOM, TOP));
    }
    return each(
        IntStream.range(1, objectives)
            .mapToObj(i -> plot.draw(plot.scale(0, LEFT, RIGHT), plot.scale(i, BOTTOM, TOP))));
  }

  private static Stream<Design> evenly(List<Design> designs) {
    int step = designs.size() / MAX_POINTS + 1;
    return IntStream.iterate(0, i -> i < designs.size(), i -> i + step).mapToObj(designs::get);
  }

  /** One failed design, such as an unstable one, must not squeeze all that pass into a corner. */
  private List<Design> inSight(List<Design> designs) {
    var kept = new ArrayList<>(designs);
    for (int i = 0; i < report.found().space().objectives().size() && !front.isEmpty(); i++) {
      int objective = i;
      ToDoubleFunction<Design> size =
          d -> Math.abs(d.scores().get(objective).orElseThrow().number());
      double largest =
          report.found().designs().stream()
              .filter(d -> d.status() == Status.PASSED)
              .mapToDouble(size)
              .max()
              .orElseThrow();
      kept.removeIf(design -> size.applyAsDouble(design) > OUT_OF_SIGHT * largest);
    }
    return kept;
  }

  private Scale scale(int objective, double start, double end) {
    Function<Design, Design.Score> score = design -> design.scores().get(objective).orElseThrow();
    String title =
        ExplorationReport.aim(report.found().space().objectives().get(objective))
            + (score.apply(points.get(0)).isTime() ? ", in seconds" : "");
    return Scale.of(title, design -> score.apply(design).number(), points, start, end);
  }

  private DomContent draw(Scale across, Scale up) {
    ContainerTag<?> picture =
        Svg.picture(GanttChart.WIDTH, HEIGHT, up.title() + " against " + across.title())
            .with(
                Svg.rect("frame", LEFT, TOP, RIGHT - LEFT, BOTTOM - TOP),
                Svg.label("strong", LEFT, TOP - 14, up.title()),
                Svg.label("middle strong", (LEFT + RIGHT) / 2, HEIGHT - 12, across.title()));
    for (double tick : across.ticks()) {
      double x = across.pixel(tick);
      picture.with(
          Svg.line("rule", x, TOP, x, BOTTOM),
          Svg.label("middle faint", x, BOTTOM + 12, Doubles.brief(tick)));
    }
    for (double tick : up.ticks()) {
      double y = up.pixel(tick);
      picture.with(
          Svg.line("rule", LEFT, y, RIGHT, y),
          Svg.label("end faint", LEFT - 6, y, Doubles.brief(tick)));
    }
    if (report.found().space().objectives().size() == 2 && !front.isEmpty()) {
      picture.with(
          Svg.path(
              "curve",
              evenly(report.found().front())
                  .map(design -> Svg.point(across.pixel(design), up.pixel(design)))
                  .collect(joining("L", "M", ""))));
    }
    points.forEach(design -> picture.with(point(design, across.pixel(design), up.pixel(design))));
    int hidden = report.found().designs().size() - points.size();
    return figure(
            picture,
            Svg.legend(KINDS, STYLES::get),
            iff(
                hidden > 0,
                figcaption(
                    "Not drawn: "
                        + Words.count(hidden, "design")
                        + " far off the plot, without a score, or too many to tell apart.")))
        .withClass("chart front");
  }

  /** Shape and size tell the kinds apart for those who cannot by colour. */
  private DomContent point(Design design, double x, double y) {
    int kind =
        switch (design.status()) {
          case PASSED -> front.contains(design) ? 0 : 1;
          case FAILED -> 2;
          case UNDECIDED -> 3;
        };
    double size = kind == 0 ? 12 : kind == 2 ? 5 : 8;
    List<String> cells = report.cells(design, Design.Score::brief);
    String words =
        Streams.zip(report.headings().stream(), cells.stream(), (name, cell) -> name + " = " + cell)
            .collect(joining("\n", "", "\n" + KINDS.get(kind)));
    return Svg.rect(STYLES.get(kind), x - size / 2, y - size / 2, size, size)
        .attr("rx", kind < 2 ? size : 0)
        .with(Svg.tooltip(words));
  }
}

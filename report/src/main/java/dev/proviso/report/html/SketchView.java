package dev.proviso.report.html;

import static j2html.TagCreator.each;
import static j2html.TagCreator.figure;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.h4;
import static j2html.TagCreator.iff;
import static j2html.TagCreator.p;
import static j2html.TagCreator.section;
import static j2html.TagCreator.tag;
import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.model.Model;
import dev.proviso.report.Words;
import dev.proviso.simulation.sketch.Sketch;
import dev.proviso.simulation.trace.Doubles;
import dev.proviso.simulation.trace.Times;
import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;

/** A timed run: its signals above its schedule, on one time axis. */
public final class SketchView {
  private static final List<String> STATES = List.of("late", "running, or a plain event", "ready");
  private static final double ROW_HEIGHT = 84;
  private static final double ROW_GAP = 16;
  private static final int NAME_LENGTH = 19;

  private final Sketch sketch;
  private final Sketch.View view;

  /** In seconds since the sketch's origin. */
  private final Axis time;

  private final List<GanttChart.Marker> markers;

  private SketchView(Sketch sketch, Sketch.View view) {
    this.sketch = sketch;
    this.view = view;
    time = GanttChart.axis(seconds(view.from()), seconds(view.to()));
    markers =
        sketch.firstViolation().stream()
            .filter(violation -> violation.time() >= view.from() && violation.time() <= view.to())
            .map(violation -> new GanttChart.Marker(seconds(violation.time()), "first violation"))
            .toList();
  }

  /** A page of its own, for a run with no clauses. */
  public static void writePage(Writer out, Model model, Sketch sketch) throws IOException {
    String root = Words.root(model);
    Page.write(out, root, each(p("proviso simulate").withClass("faint"), h1(root)), of(sketch));
  }

  static DomContent of(Sketch sketch) {
    return section(
            h2("The run"),
            p(Words.capitalized(sketch.source()) + "."),
            each(
                sketch.firstViolation().stream()
                    .map(v -> p("First violation: " + v.summary() + "."))),
            iff(
                sketch.leftOut(),
                p("The run has more events or signals than are drawn.").withClass("faint")),
            new SketchView(sketch, sketch.whole()).draw(),
            each(
                sketch.closeUp().stream()
                    .map(close -> each(h4("A closer look"), new SketchView(sketch, close).draw()))))
        .withId("run");
  }

  private DomContent draw() {
    List<GanttChart.Lane> lanes = view.lanes().stream().map(this::lane).toList();
    return each(
        view.curves().isEmpty() ? each() : signals(),
        new GanttChart(lanes, lanes.isEmpty() ? List.of() : STATES, time, this::tickLabel, markers)
            .draw("The schedule from " + stamp(view.from()) + " to " + stamp(view.to())));
  }

  private GanttChart.Lane lane(Sketch.Lane lane) {
    return new GanttChart.Lane(
        lane.name(),
        lane.violated(),
        lane.bars().stream()
            .map(
                bar ->
                    new GanttChart.Bar(
                        seconds(Math.max(bar.from(), view.from())),
                        seconds(bar.to()),
                        List.of(Sketch.State.values()).indexOf(bar.state()),
                        stamp(bar.from())
                            + (bar.to() > bar.from() ? " to " + stamp(bar.to()) : "")))
            .toList());
  }

  private DomContent signals() {
    double height = view.curves().size() * (ROW_HEIGHT + ROW_GAP);
    String names = view.curves().stream().map(Sketch.Curve::name).collect(joining(", "));
    ContainerTag<?> picture = Svg.picture(GanttChart.WIDTH, height, "The signals " + names);
    for (BigDecimal tick : time.ticks(GanttChart.TICKS)) {
      double x = time.pixel(tick.doubleValue());
      picture.with(Svg.line("rule", x, 0, x, height));
    }
    for (int i = 0; i < view.curves().size(); i++) {
      picture.with(curve(view.curves().get(i), ROW_GAP / 2 + i * (ROW_HEIGHT + ROW_GAP)));
    }
    for (GanttChart.Marker marker : markers) {
      double x = time.pixel(marker.time());
      picture.with(Svg.line("marker", x, 0, x, height));
    }
    return figure(picture).withClass("chart signals");
  }

  private DomContent curve(Sketch.Curve curve, double top) {
    DoubleSummaryStatistics range =
        Stream.concat(curve.points().stream().map(Sketch.Point::value), curve.limits().stream())
            .mapToDouble(Double::doubleValue)
            .summaryStatistics();
    Axis values = Axis.around(range.getMin(), range.getMax(), top + ROW_HEIGHT, top);
    ContainerTag<?> group =
        tag("g")
            .with(
                Svg.rect("frame", time.start(), top, time.end() - time.start(), ROW_HEIGHT),
                Svg.label(
                        "strong", 0, top + ROW_HEIGHT / 2, Svg.shortened(curve.name(), NAME_LENGTH))
                    .with(Svg.tooltip(curve.name())));
    for (BigDecimal tick : values.ticks(5)) {
      double y = values.pixel(tick.doubleValue());
      group.with(
          Svg.line("rule", time.start(), y, time.end(), y),
          Svg.label("end faint", time.start() - 6, y, Doubles.brief(tick.doubleValue())));
    }
    for (double limit : curve.limits()) {
      double y = values.pixel(limit);
      group.with(
          Svg.line("marker", time.start(), y, time.end(), y),
          Svg.label("end alarm", time.end() - 4, y + 9, "limit " + Doubles.brief(limit)));
    }
    var steps = new StringBuilder();
    for (Sketch.Point point : curve.points()) {
      double x = time.pixel(seconds(Math.max(point.time(), view.from())));
      double y = values.pixel(point.value());
      steps.append(
          steps.isEmpty() ? "M" + Svg.point(x, y) : "H" + Svg.number(x) + "V" + Svg.number(y));
    }
    return group.with(Svg.path("curve", steps + "H" + Svg.number(time.end())));
  }

  private String tickLabel(BigDecimal tick) {
    return tick.add(BigDecimal.valueOf(sketch.originSeconds())).stripTrailingZeros().toPlainString()
        + " s";
  }

  private String stamp(long picoseconds) {
    return Times.stamp(sketch.originSeconds(), picoseconds);
  }

  private static double seconds(long picoseconds) {
    return (double) picoseconds / Times.SECOND;
  }
}

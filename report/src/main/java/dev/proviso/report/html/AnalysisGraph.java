package dev.proviso.report.html;

import static j2html.TagCreator.a;
import static j2html.TagCreator.figure;
import static j2html.TagCreator.tag;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.proviso.report.AnalysisReport;
import dev.proviso.report.Words;
import dev.proviso.verifier.Plan;
import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.LinkedHashMap;
import java.util.List;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.util.BasicProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** The analyses and their dependencies, laid out by ELK, which nothing else loads. */
final class AnalysisGraph {
  private static final int NAME_LENGTH = 32;
  private static final double NODE_HEIGHT = 48;
  private static final double ARROW = 7;

  private AnalysisGraph() {}

  /** A box of the graph, which links to {@code anchor}. */
  record Node(AnalysisReport analysis, String anchor, String word, String tone) {}

  static DomContent of(List<Node> nodes) {
    LayoutMetaDataService
        .getInstance(); // Registers the types of the options, which a layout copies.
    ElkNode graph = ElkGraphUtil.createGraph();
    graph.setProperty(LayeredOptions.DIRECTION, Direction.RIGHT);
    graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 34.0);
    var boxes = new LinkedHashMap<String, ElkNode>();
    for (Node node : nodes) {
      ElkNode box = ElkGraphUtil.createNode(graph);
      int letters =
          Math.max(node.word().length(), Math.min(node.analysis().name().length(), NAME_LENGTH));
      box.setDimensions(letters * Svg.CHARACTER_WIDTH + 24, NODE_HEIGHT);
      boxes.put(node.analysis().name(), box);
    }
    var edges = new LinkedHashMap<ElkEdge, String>();
    for (Node node : nodes) {
      for (Plan.Dependency step : node.analysis().after()) {
        ElkEdge edge =
            ElkGraphUtil.createSimpleEdge(
                boxes.get(step.writer().name()), boxes.get(step.reader().name()));
        edges.put(edge, step.reader().name() + " " + Words.dependency(step));
      }
    }
    new LayeredLayoutProvider().layout(graph, new BasicProgressMonitor());
    ContainerTag<?> picture =
        Svg.picture(
                graph.getWidth(),
                graph.getHeight(),
                "The analyses, with an arrow from each to those that read its outputs")
            .attr("role", "group");
    edges.forEach((edge, words) -> picture.with(arrow(edge.getSections().get(0), words)));
    nodes.forEach(
        node -> picture.with(box(node, requireNonNull(boxes.get(node.analysis().name())))));
    return figure(picture).withClass("graph scroll");
  }

  private static DomContent arrow(ElkEdgeSection route, String words) {
    double x = route.getEndX();
    double y = route.getEndY();
    String bends =
        route.getBendPoints().stream()
            .map(bend -> "L" + Svg.point(bend.getX(), bend.getY()))
            .collect(joining());
    return tag("g")
        .with(
            Svg.tooltip(words),
            Svg.path(
                "edge",
                "M"
                    + Svg.point(route.getStartX(), route.getStartY())
                    + bends
                    + "L"
                    + Svg.point(x - ARROW, y)),
            Svg.path(
                "arrow",
                "M" + Svg.point(x, y) + "l" + Svg.point(-ARROW, -ARROW / 2) + "v" + ARROW + "z"));
  }

  private static DomContent box(Node node, ElkNode box) {
    double middle = box.getX() + box.getWidth() / 2;
    String name = node.analysis().name();
    return a(
            Svg.tooltip(name + ": " + node.word()),
            Svg.rect("node", box.getX(), box.getY(), box.getWidth(), box.getHeight()),
            Svg.label("middle strong", middle, box.getY() + 16, Svg.shortened(name, NAME_LENGTH)),
            Svg.label("middle verdict", middle, box.getY() + 34, node.word()))
        .withHref("#" + node.anchor())
        .withClass(node.tone());
  }
}

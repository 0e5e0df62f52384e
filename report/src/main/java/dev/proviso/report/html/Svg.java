package dev.proviso.report.html;

import static j2html.TagCreator.li;
import static j2html.TagCreator.span;
import static j2html.TagCreator.tag;
import static j2html.TagCreator.text;
import static j2html.TagCreator.ul;

import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The shapes of charts. Their colours come from classes in the page's styles. */
public final class Svg {
  /** The width of a character of a label, which is set in a fixed-width font. */
  public static final double CHARACTER_WIDTH = 7.3;

  private Svg() {}

  /** {@code label} is what a screen reader says of the picture. */
  public static ContainerTag<?> picture(double width, double height, String label) {
    return tag("svg")
        .attr("viewBox", "0 0 " + number(width) + " " + number(height))
        .attr("width", number(width))
        .attr("role", "img")
        .attr("aria-label", label);
  }

  public static ContainerTag<?> rect(
      String style, double x, double y, double width, double height) {
    return tag("rect")
        .withClass(style)
        .attr("x", number(x))
        .attr("y", number(y))
        .attr("width", number(width))
        .attr("height", number(height));
  }

  public static ContainerTag<?> line(String style, double x1, double y1, double x2, double y2) {
    return path(style, "M" + point(x1, y1) + "L" + point(x2, y2));
  }

  public static ContainerTag<?> path(String style, String commands) {
    return tag("path").withClass(style).attr("d", commands);
  }

  /** Centred on {@code y}. The classes {@code middle} and {@code end} align it about {@code x}. */
  public static ContainerTag<?> label(String style, double x, double y, String text) {
    return tag("text").withClass(style).attr("x", number(x)).attr("y", number(y)).withText(text);
  }

  /** Put inside a shape, it shows under the pointer. */
  public static DomContent tooltip(String text) {
    return tag("title").withText(text);
  }

  /** Cut at the front, since the end of a path tells most. */
  public static String shortened(String text, int length) {
    int extra = text.codePointCount(0, text.length()) - length;
    return extra <= 0 ? text : "…" + text.substring(text.offsetByCodePoints(0, extra + 1));
  }

  public static String point(double x, double y) {
    return number(x) + "," + number(y);
  }

  public static String number(double value) {
    return Double.toString(Math.round(value * 10) / 10.0);
  }

  /** A key to colours: each name beside a patch of the class at the same position. */
  public static DomContent legend(List<String> names, IntFunction<String> style) {
    return ul().withClass("legend")
        .with(
            IntStream.range(0, names.size())
                .mapToObj(
                    i -> li(span().withClass("patch " + style.apply(i)), text(names.get(i)))));
  }
}

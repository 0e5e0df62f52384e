package dev.proviso.aadl.syntax;

import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.source.Location;
import java.util.List;

/**
 * A dotted path to a part of a component.
 *
 * @param intoAnnex whether it goes on, after the steps, to something that an annex declares
 */
public record ElementPath(List<Step> steps, boolean intoAnnex, Location at) {
  /** A name, with a selection for each of its first array dimensions. */
  public record Step(Ident name, List<Selection> selections) {
    @Override
    public String toString() {
      return name + selections.stream().map(Selection::toString).collect(joining());
    }
  }

  /** The array indices from {@code first} to {@code last}. */
  public record Selection(int first, int last) {
    @Override
    public String toString() {
      return "[" + first + (first == last ? "" : " .. " + last) + "]";
    }
  }

  @Override
  public String toString() {
    return steps.stream().map(Step::toString).collect(joining("."));
  }
}

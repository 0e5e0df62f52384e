package dev.proviso.logic.verdict;

import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Value;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.term.RuntimeFunction;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import org.sosy_lab.common.rationals.Rational;

/**
 * A run of the exact semantics, in the model's names. Without a loop, its last step is the one that
 * breaks the claim.
 *
 * @param steps the observed states; a run can have many thousands, and each is built on request
 * @param loopStart the step from which the run repeats for ever, if it must to break the claim
 * @param mentions the calls that the claim is about
 * @param lanes the elements that a timeline shows: the members of the scopes that took part
 * @param laneStates the functions of one such element that are true or false; in each step a lane
 *     shows the first of them that is true
 */
public record Run(
    List<Step> steps,
    OptionalInt loopStart,
    List<Sym.Call> mentions,
    List<Lane> lanes,
    List<RuntimeFunction> laneStates) {

  /** The elements that the claim names. */
  public Set<Element> involved() {
    return mentions.stream()
        .flatMap(call -> call.arguments().stream())
        .filter(Value.Ref.class::isInstance)
        .map(value -> ((Value.Ref) value).element())
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /**
   * An observed state, which lasts until the next.
   *
   * @param time when it begins, in picoseconds, if the domain has time
   * @param latest present where the search did not fix the time: it begins from {@code time} to
   *     this
   * @param facts the values of the claim's calls, and of each function of one lane
   * @param grids a picture of each scope, if the domain draws one
   */
  public record Step(
      Optional<Rational> time, Optional<Rational> latest, List<Fact> facts, List<Grid> grids) {}

  /** The value of a runtime function. Those that are false are left out. */
  public record Fact(Sym.Call call, Value value) {}

  /** An element, and the scope that it belongs to; a scope without members is its own lane. */
  public record Lane(Element scope, Element element) {}

  /** A scope as a grid: for each cell, row by row, the index of its state in the legend. */
  public record Grid(Element scope, int columns, List<String> legend, List<Integer> cells) {}
}

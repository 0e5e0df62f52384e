package dev.proviso.analyses.latency;

import dev.proviso.aadl.model.Element;
import dev.proviso.analyses.Facts;
import dev.proviso.logic.type.ElementKind;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The time from a component's dispatch to its output. */
final class Work {
  private final Facts facts;
  private final Map<Element, List<Element>> flows;

  Work(Facts facts) {
    this.facts = facts;
    this.flows =
        facts.members("flow_specification").stream()
            .collect(Collectors.groupingBy(flow -> flow.parent().orElseThrow()));
  }

  /** For a device or the like, which no analysis works out, it covers every time that is given. */
  Optional<Delay> of(Element component) {
    if (ElementKind.of(component) == ElementKind.THREAD) {
      return Optional.of(Delay.of(facts.value(component, "x.SEI::Response_Time")));
    }
    Optional<Delay> execution = given(component, "x.Compute_Execution_Time");
    // With no execution time, one job serves all its flows, and so takes as long as the slowest.
    List<Element> served =
        execution.isPresent() ? List.of() : flows.getOrDefault(component, List.of());
    return Stream.concat(
            Stream.of(
                execution, given(component, "x.SEI::Response_Time"), given(component, "x.Latency")),
            served.stream().map(flow -> given(flow, "x.Latency")))
        .flatMap(Optional::stream)
        .reduce(Delay::hull);
  }

  /** As {@link #of}, and also covers the {@code Latency} of one flow through it. */
  Optional<Delay> along(Element step, Element component) {
    return Stream.concat(of(component).stream(), given(step, "x.Latency").stream())
        .reduce(Delay::hull);
  }

  private Optional<Delay> given(Element element, String formula) {
    return facts.optional(element, formula).map(Delay::of);
  }
}

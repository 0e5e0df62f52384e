package dev.proviso.logic.verdict;

import dev.proviso.aadl.model.Element;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One way in which a clause is false.
 *
 * @param bindings the variables of the leading {@code forall}; empty for other clauses
 * @param modes the mode of each component whose mode matters, by path
 * @param grounds a digest of all that makes it false, worked out on request; empty where a worse
 *     violation could not be told from this one
 */
public record Witness(
    List<Binding> bindings,
    Map<String, String> modes,
    List<Reading> values,
    Optional<Counterexample> counterexample,
    Supplier<Optional<String>> grounds) {

  /** A variable and its value, which for an element is its path. */
  public record Binding(String variable, String value, Optional<Element> element) {}
}

package dev.proviso.verifier;

import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.term.Access;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Contracts in an order in which each comes after all that it depends on.
 *
 * @param dependencies why: one entry for each pair of a writer and a reader
 */
public record Plan(List<Contract> order, List<Dependency> dependencies) {
  /** {@code reader} reads these properties, which {@code writer} writes. */
  public record Dependency(Contract writer, Contract reader, List<Access> through) {}

  /**
   * Orders the contracts. Where the order is free, it is the one they are given in.
   *
   * @throws BadInputException for a cycle, or for two writers of one property
   */
  public static Plan of(List<Contract> contracts) {
    return new Planner(contracts).plan();
  }

  public List<Dependency> dependenciesOf(Contract reader) {
    return dependencies.stream()
        .filter(dependency -> dependency.reader().name().equals(reader.name()))
        .toList();
  }

  /**
   * The analyses whose results go stale when these properties change, in order, each with the
   * causes.
   */
  public Map<String, List<Access>> staleAfter(List<Access> changes) {
    var changed = new ArrayList<>(changes);
    var stale = new LinkedHashMap<String, List<Access>>();
    for (Contract contract : order) {
      List<Access> written = contract.outputs().stream().map(Contract.Output::access).toList();
      List<Access> causes =
          changed.stream()
              .filter(
                  change ->
                      Stream.concat(contract.reads().stream(), written.stream())
                          .anyMatch(change::affects))
              .distinct()
              .toList();
      if (!causes.isEmpty()) {
        stale.put(contract.name(), causes);
        changed.addAll(written);
      }
    }
    return stale;
  }
}

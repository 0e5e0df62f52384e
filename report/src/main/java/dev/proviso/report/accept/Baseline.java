package dev.proviso.report.accept;

import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.verdict.Counterexample;
import dev.proviso.logic.verdict.Witness;
import dev.proviso.report.ClauseReport;
import dev.proviso.report.Finding;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The findings that a model had when its team began to check it.
 *
 * @param entries each with its place in the file
 */
public record Baseline(Map<Entry, Location> entries) {
  public static final Baseline NONE = new Baseline(Map.of());

  /**
   * What makes a finding the same as an earlier one. It has no line numbers, so that lines may
   * move. It has the values, so that a violation which changes, or gains a cause, counts as new.
   *
   * @param clause as {@link ClauseReport#id} has it, in lower case
   * @param at the variables and the modes
   */
  public record Entry(String clause, String at, List<String> values) {
    static Entry of(ClauseReport clause, Finding finding) {
      Witness witness = finding.witness();
      Stream<String> values = witness.values().stream().map(r -> r.subject() + " = " + r.value());
      // Which run a search comes upon is chance, but a place in a trace is not.
      Stream<String> inTrace =
          witness
              .counterexample()
              .filter(c -> c.run().isEmpty())
              .map(Counterexample::summary)
              .stream();
      return new Entry(
          Names.key(clause.id()),
          finding.title(),
          Stream.concat(values, inTrace).sorted().toList());
    }
  }
}

package dev.proviso.promela.spin;

import java.util.List;

/**
 * What a search gave.
 *
 * @param findings the distinct lines printed after {@link Search#FINDING_PREFIX}, in order, as far
 *     as the search got; they are all there are only if the outcome is {@link Outcome.Exhausted}
 */
public record SearchResult(Outcome outcome, List<String> findings) {
  public SearchResult {
    findings = List.copyOf(findings);
  }

  static SearchResult of(Outcome outcome) {
    return new SearchResult(outcome, List.of());
  }
}

package dev.proviso.report.accept;

import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.report.ClauseReport;
import dev.proviso.report.Finding;
import java.util.Map;
import java.util.Optional;

/**
 * The findings that a model had when its team began to check it.
 *
 * @param entries each with its place in the file
 */
public record Baseline(Map<Entry, Location> entries) {
  public static final Baseline NONE = new Baseline(Map.of());

  /**
   * What makes a finding the same as an earlier one. It has no line numbers, so that lines may
   * move. A violation which changes, or gains a cause, has another digest and counts as new.
   *
   * @param clause as {@link ClauseReport#id} has it, in lower case
   * @param at the variables and the modes
   * @param digest of all that makes it false
   */
  public record Entry(String clause, String at, String digest) {
    /** Empty for a finding that cannot be told from a worse one. */
    static Optional<Entry> of(ClauseReport clause, Finding finding) {
      return finding
          .witness()
          .grounds()
          .get()
          .map(digest -> new Entry(Names.key(clause.id()), finding.title(), digest));
    }
  }
}

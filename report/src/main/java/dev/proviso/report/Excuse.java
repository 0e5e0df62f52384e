package dev.proviso.report;

import dev.proviso.aadl.source.Location;

/** Why a finding does not fail the check. It stays a violation. */
public record Excuse(Kind kind, String reason, Location location) {
  /** Where the finding was accepted. */
  public enum Kind {
    WAIVER,
    BASELINE
  }

  public String describe() {
    return kind == Kind.WAIVER ? "waived: " + reason : "in the baseline";
  }
}

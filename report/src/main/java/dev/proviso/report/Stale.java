package dev.proviso.report;

import dev.proviso.aadl.source.Location;

/** A waiver or a baseline entry that accepts nothing, and should be removed or corrected. */
public record Stale(Excuse.Kind kind, Location location, String message) {
  public String describe() {
    return (kind == Excuse.Kind.WAIVER ? "stale waiver: " : "stale baseline entry: ") + message;
  }
}

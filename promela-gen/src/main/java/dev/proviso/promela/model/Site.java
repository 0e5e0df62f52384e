package dev.proviso.promela.model;

import dev.proviso.aadl.source.Location;

/**
 * A place in a domain's program that a search can report.
 *
 * @param text what is wrong there, or why the run is not covered from there on
 */
public record Site(Kind kind, Location location, String text) {
  /** What it means to reach a site. */
  public enum Kind {
    /** The program is wrong. */
    MISTAKE,
    /** A number needs more bits. */
    OVERFLOW,
    UNCOVERED
  }
}

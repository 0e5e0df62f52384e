package dev.proviso.enforcer;

import dev.proviso.aadl.source.Names;
import java.util.Map;

/**
 * What to send to the actuator, and why.
 *
 * @param action each action variable's value: a {@link BigDecimal} in its unit, a {@link Boolean},
 *     or a {@link String} for an enumeration
 * @param proved whether the proofs say that this action keeps the plant in every enforceable set;
 *     where the state was not readable, they say so if the plant is in those sets now
 * @param reason empty for an action that passed
 */
public record Ruling(Kind kind, Map<String, Object> action, boolean proved, String reason) {
  /** What became of the proposed action. */
  public enum Kind {
    /** All enforcers allow it. */
    PASSED,
    /** An enforcer does not allow it, and all allow the fallback. */
    REPLACED,
    /** No action at hand satisfies all enforcers, so priorities picked one. */
    CONFLICT,
    /** The state is not enforceable, so no proof covers any action. */
    OUTSIDE,
    /** No decision was ready by the deadline. */
    LATE,
    /** The state or the action could not be read. */
    MALFORMED;

    @Override
    public String toString() {
      return Names.key(name());
    }
  }

  Ruling because(Kind other, String why) {
    return new Ruling(other, action, proved, why);
  }
}

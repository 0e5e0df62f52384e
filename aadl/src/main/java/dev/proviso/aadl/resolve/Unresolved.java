package dev.proviso.aadl.resolve;

import dev.proviso.aadl.source.AadlLimits;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.ModelFaults;

/** A declaration that cannot be made sense of. Whoever needs it decides how bad that is. */
public final class Unresolved extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Why it failed. */
  public enum Cause {
    /** The text breaks a rule of AADL. */
    ILLEGAL,
    /** It needs a package or a property set that is not among the inputs. */
    MISSING_UNIT,
    /** It needs something that only another version of a bundled property set can have. */
    OTHER_VERSION,
    /** It needs a unit that has syntax errors, which are reported by themselves. */
    BROKEN_UNIT
  }

  private final transient Location location;
  private final String reason;
  private final Cause why;

  public Unresolved(Location location, String reason) {
    this(location, reason, Cause.ILLEGAL);
  }

  public Unresolved(Location location, String reason, Cause why) {
    super(location + ": " + reason, null, false, false);
    this.location = location;
    this.reason = reason;
    this.why = why;
  }

  /** The refusal of something that is nested too deeply. */
  public static Unresolved tooDeep(Location location, String what) {
    return new Unresolved(
        location, what + " is nested deeper than the limit of " + AadlLimits.NESTING + " levels");
  }

  /** The reason with its place. */
  public String explanation() {
    return reason + " (" + location + ")";
  }

  /** Reports it where the structure of the model depends on it. */
  public void reportAsError(ModelFaults faults) {
    if (why != Cause.BROKEN_UNIT) {
      faults.error(location, reason);
    }
  }

  /** Reports it where only values depend on it. A missing unit has its warning at its import. */
  public void reportForValue(ModelFaults faults) {
    if (why == Cause.ILLEGAL) {
      faults.error(location, reason);
    } else {
      reportAsWarning(faults);
    }
  }

  /** Reports it where the model does not depend on it. */
  public void reportAsWarning(ModelFaults faults) {
    if (why == Cause.ILLEGAL || why == Cause.OTHER_VERSION) {
      faults.warn(location, reason);
    }
  }
}

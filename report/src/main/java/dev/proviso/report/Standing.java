package dev.proviso.report;

/** How a report words a verdict. They are ordered from the worst to the best. */
public enum Standing {
  VIOLATED("violated"),
  UNKNOWN("unknown"),
  /** Violated, and every violation is waived or in the baseline. */
  ACCEPTED("accepted"),
  DEFERRED("deferred"),
  VACUOUS("vacuous"),
  /** True of one trace. */
  OBSERVED("observed"),
  HOLDS("holds");

  private final String word;

  Standing(String word) {
    this.word = word;
  }

  public String word() {
    return word;
  }

  /** Such as "3 hold". */
  public String counted(long count) {
    return count
        + switch (this) {
          case HOLDS -> count == 1 ? " holds" : " hold";
          case OBSERVED -> " true of the trace only";
          case ACCEPTED -> " violated but accepted";
          default -> " " + word;
        };
  }
}

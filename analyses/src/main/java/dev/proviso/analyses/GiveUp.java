package dev.proviso.analyses;

import java.util.List;

/** An analysis cannot tell: a value is missing, a limit is reached, or a feature is not covered. */
public final class GiveUp extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String reason;
  private final transient List<String> details;

  public GiveUp(String reason) {
    this(reason, List.of());
  }

  public GiveUp(String reason, List<String> details) {
    super(reason, null, false, false);
    this.reason = reason;
    this.details = List.copyOf(details);
  }

  public String reason() {
    return reason;
  }

  public List<String> details() {
    return details;
  }
}

package dev.proviso.enforcer;

import dev.proviso.logic.enforcer.Signal;
import dev.proviso.verifier.CheckOptions;
import dev.proviso.verifier.Workspace;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The proved enforcers of one actuator, ready to rule on commands with no solver. It is immutable
 * and safe to share between threads.
 *
 * <p>States and actions map variables' names to numbers in their units, to truth values, or to the
 * names of literals. A double counts with its exact binary value.
 */
public final class Enforcer {
  private final Description description;
  private final Ports ports;
  private final List<Guard> guards;
  private final Ruling blind;

  /**
   * What is being enforced.
   *
   * @param enforcers their names, by falling priority
   * @param period how long the proofs take an action to last
   * @param deadline the shortest that the enforcers give
   * @param warnings the conflicts that were allowed
   */
  public record Description(
      String actuator,
      List<String> enforcers,
      List<Signal> state,
      List<Signal> action,
      Duration period,
      Duration deadline,
      List<String> warnings) {}

  Enforcer(Description description, Ports ports, List<Guard> guards, Ruling blind) {
    this.description = description;
    this.ports = ports;
    this.guards = guards;
    this.blind = blind;
  }

  /**
   * Proves the enforcers of the selected contracts or, with no selection, the built-in ones.
   *
   * @throws NotProvedException unless each obligation, and each clause of their contracts, holds
   * @throws BadInputException if the choice does not lead to enforcers that can be run
   */
  public static Enforcer prove(Workspace workspace, CheckOptions options, Choice choice)
      throws NotProvedException {
    return new Commissioning(workspace, options, choice).enforcer();
  }

  /**
   * Which enforcers to run.
   *
   * @param actuator its path; may be empty where the model has just one
   * @param enforcers their names; empty for all on the actuator
   * @param allowConflicts run enforcers that are each proved but may conflict, by priority
   */
  public record Choice(Optional<String> actuator, List<String> enforcers, boolean allowConflicts) {
    public static final Choice ALL = new Choice(Optional.empty(), List.of(), false);
  }

  public Description description() {
    return description;
  }

  /** Passes the action or replaces it. Bad values get a ruling too, not an exception. */
  public Ruling decide(Map<String, ?> state, Map<String, ?> action) {
    try {
      return assess(state).judge(action);
    } catch (MalformedException e) {
      return blind(Ruling.Kind.MALFORMED, e.reason());
    }
  }

  Assessment assess(Map<String, ?> state) throws MalformedException {
    try {
      return new Assessment(ports, guards, ports.readState(state), blind);
    } catch (ArithmeticException tooLarge) {
      throw new MalformedException(String.valueOf(tooLarge.getMessage()));
    }
  }

  /** What is sent when the state is not known. */
  Ruling blind(Ruling.Kind kind, String reason) {
    return blind.because(kind, reason);
  }
}

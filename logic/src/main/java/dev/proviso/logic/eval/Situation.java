package dev.proviso.logic.eval;

import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Value;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/**
 * What a formula is evaluated against.
 *
 * @param fixed values for variables that would otherwise be free, such as the mode of a component
 * @param timeLimit how long one evaluator may spend on listing valuations
 */
public record Situation(
    Model model, Unwritten unwritten, Map<FreeVariable, Value> fixed, Duration timeLimit) {
  /** The model as it stands, in all its modes. */
  public static Situation of(Model model) {
    return new Situation(model, Unwritten.NONE, Map.of(), Duration.ofDays(1));
  }

  public Situation with(Map<FreeVariable, Value> more) {
    var all = new HashMap<>(fixed);
    all.putAll(more);
    return new Situation(model, unwritten, all, timeLimit);
  }

  public Situation with(Unwritten other) {
    return new Situation(model, other, fixed, timeLimit);
  }
}

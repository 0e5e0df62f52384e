package dev.proviso.verifier;

import dev.proviso.aadl.model.Model;
import java.util.List;
import java.util.Map;

/**
 * The verdicts on the clauses of some contracts, in the order of the plan.
 *
 * @param survey nothing was selected, so each contract was checked on its own and there are no
 *     dependencies
 * @param leftOut in a survey, why each of the other built-in contracts does not apply, by name
 */
public record CheckResult(
    Model model,
    Plan plan,
    List<ClauseResult> results,
    boolean survey,
    Map<String, String> leftOut) {
  public CheckResult(Model model, Plan plan, List<ClauseResult> results) {
    this(model, plan, results, false, Map.of());
  }

  public Status status(boolean strict) {
    return Status.of(results.stream().map(ClauseResult::verdict).toList(), strict);
  }
}

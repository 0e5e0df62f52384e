package dev.proviso.smt;

import dev.proviso.aadl.model.Value;
import dev.proviso.logic.eval.FreeVariable;
import java.util.List;
import java.util.Map;

/** What the solver says of some constraints. */
public sealed interface Answer {
  /** They can all be met. A variable whose value is irrational has no entry. */
  record Satisfiable(Map<FreeVariable, Value> values) implements Answer {}

  /** They cannot. The core names constraints that already cannot be met together. */
  record Unsatisfiable(List<String> core) implements Answer {}

  /** The solver gave up or failed. */
  record Unknown(String reason, boolean limitReached) implements Answer {}
}

package dev.proviso.analyses;

import dev.proviso.aadl.model.Assignment;
import java.util.List;

/** What an analysis found. */
public sealed interface Answer {
  /** One line for people. */
  String summary();

  /** Further lines for people. */
  List<String> details();

  /** A value for each output on each member of its sort. */
  record Result(List<Assignment> values, String summary, List<String> details) implements Answer {}

  /** No result exists, or the model has the fault that the analysis looks for. */
  record NoResult(String summary, List<String> details) implements Answer {}
}

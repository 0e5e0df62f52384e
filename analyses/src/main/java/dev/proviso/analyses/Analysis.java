package dev.proviso.analyses;

import dev.proviso.aadl.model.Assignment;
import java.util.List;
import java.util.Optional;

/** Works out the outputs of a contract. {@link Pipeline} holds it to that contract. */
@FunctionalInterface
public interface Analysis {
  /**
   * Runs on a model of which the contract's assumptions are proved.
   *
   * @throws GiveUp if it cannot tell
   */
  Answer run(Job job);

  /**
   * A text that changes whenever anything but the model could change the answer. An analysis that
   * has one is not run again while it, and the values that the analysis read, stay the same.
   */
  default Optional<String> version(Job job) {
    return Optional.empty();
  }

  /** Values that stand in for its outputs' old ones while its assumptions are first decided. */
  default List<Assignment> startingValues(Job job) {
    return List.of();
  }
}

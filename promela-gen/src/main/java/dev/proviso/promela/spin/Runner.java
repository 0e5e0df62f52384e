package dev.proviso.promela.spin;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Somewhere to run verifiers. */
interface Runner {

  /**
   * Runs a verifier in a folder.
   *
   * @param limit the time after which the verifier ends itself
   * @param abandon asked now and then whether to give up on this run
   */
  Finished run(List<String> command, Path folder, Duration limit, BooleanSupplier abandon)
      throws SearchFailure, InterruptedException;
}

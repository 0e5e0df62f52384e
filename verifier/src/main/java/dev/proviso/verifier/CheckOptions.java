package dev.proviso.verifier;

import dev.proviso.logic.verdict.Progress;
import dev.proviso.logic.verdict.TraceChecker;
import dev.proviso.promela.spin.SpinSettings;
import java.util.List;
import java.util.Optional;

/**
 * How clauses are decided.
 *
 * @param plain the literal method: no folding, no coarse semantics, no cache
 * @param allowC whether users' domains may embed C in their Promela
 * @param modes each {@code NAME} or {@code PATH=NAME}; all other modes are checked in every
 *     combination
 * @param tools the limits, the cache and the keep folder, for Spin and Z3 alike
 */
public record CheckOptions(
    boolean plain,
    boolean allWitnesses,
    boolean allowC,
    List<String> modes,
    SpinSettings tools,
    Optional<TraceChecker> trace,
    Progress progress) {
  public static CheckOptions defaults() {
    return new CheckOptions(
        false,
        false,
        false,
        List.of(),
        SpinSettings.fromEnvironment(System.getenv()),
        Optional.empty(),
        Progress.NONE);
  }

  public CheckOptions withPlain(boolean plain) {
    return new CheckOptions(plain, allWitnesses, allowC, modes, tools, trace, progress);
  }

  public CheckOptions withAllWitnesses(boolean allWitnesses) {
    return new CheckOptions(plain, allWitnesses, allowC, modes, tools, trace, progress);
  }

  public CheckOptions withModes(List<String> modes) {
    return new CheckOptions(plain, allWitnesses, allowC, modes, tools, trace, progress);
  }

  public CheckOptions withTools(SpinSettings tools) {
    return new CheckOptions(plain, allWitnesses, allowC, modes, tools, trace, progress);
  }

  public CheckOptions withTrace(TraceChecker trace) {
    return new CheckOptions(
        plain, allWitnesses, allowC, modes, tools, Optional.of(trace), progress);
  }
}

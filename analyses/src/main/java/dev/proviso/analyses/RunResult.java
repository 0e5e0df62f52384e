package dev.proviso.analyses;

import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.contract.Contract;
import dev.proviso.verifier.CheckResult;
import dev.proviso.verifier.Status;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;

/**
 * What a run of the analyses came to.
 *
 * @param check every clause of the plan. Those of an analysis that finished are decided on the
 *     final model; the others have the verdict that stopped it, or say that it did not run.
 * @param steps one for each analysis, in the order of the plan
 * @param outputs the values that were written, by analysis; there can be thousands
 * @param written empty unless every analysis finished and every clause holds on the final model
 * @param outdated the result of an earlier run, which stays in the folder as nothing replaced it
 */
public record RunResult(
    CheckResult check,
    List<Step> steps,
    List<Output> outputs,
    Optional<Written> written,
    Optional<Path> outdated) {

  /** How an analysis ended. */
  public enum Ending {
    /** It ran, and its guarantees were proved. */
    RAN(Status.PASSED),
    /** Its inputs are those of an earlier run, whose outputs were checked again and kept. */
    REUSED(Status.PASSED),
    /** It has nothing to run and nothing left to write, and its clauses hold. */
    CHECKED(Status.PASSED),
    /** It found that no result exists, or found a fault such as a race. */
    NO_RESULT(Status.FAILED),
    /** It gave up, crashed, or met something that its method does not cover. */
    UNKNOWN(Status.UNDECIDED),
    /** An assumption is not proved, so it did not run. The clause decides the exit code. */
    BLOCKED(Status.UNDECIDED),
    /** It ran, but a guarantee is not proved, so its outputs were dropped. */
    REJECTED(Status.UNDECIDED),
    /** An analysis that it depends on did not finish. */
    SKIPPED(Status.UNDECIDED);

    private final Status status;

    Ending(Status status) {
      this.status = status;
    }

    public Status status() {
      return status;
    }

    public boolean finished() {
      return status == Status.PASSED;
    }

    /** As reports spell it: {@code no-result}. */
    public String word() {
      return Names.key(name()).replace('_', '-');
    }
  }

  /**
   * One analysis's turn.
   *
   * @param summary one line: what it did, or why it did not finish
   * @param details further lines, such as each race or each constraint of a clash
   */
  public record Step(Contract contract, Ending ending, String summary, List<String> details) {}

  /** A value that an analysis wrote. */
  public record Output(String analysis, Element element, Property property, Value value) {}

  /** The AADL package that holds the outputs, and the system implementation in it. */
  public record Written(Path file, String root) {}

  /** The worst of the steps' endings and of {@code clauses}, the status of the verdicts. */
  public Status status(Status clauses) {
    var all = EnumSet.of(check.results().isEmpty() && !steps.isEmpty() ? Status.PASSED : clauses);
    steps.forEach(step -> all.add(step.ending().status()));
    return all.contains(Status.FAILED)
        ? Status.FAILED
        : all.contains(Status.UNDECIDED) ? Status.UNDECIDED : Status.PASSED;
  }
}

package dev.proviso.report;

import dev.proviso.logic.verdict.Verdict;
import dev.proviso.logic.verdict.Witness;
import dev.proviso.verifier.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A verdict, with what the project's settings make of it.
 *
 * @param findings one for each witness of a violation, the new ones first
 * @param strict whether a deferred or a vacuous clause fails
 */
public record Judgement(Verdict verdict, List<Finding> findings, boolean strict) {
  public static Judgement of(Verdict verdict, boolean strict) {
    return of(verdict, strict, witness -> Optional.empty());
  }

  public static Judgement of(
      Verdict verdict, boolean strict, Function<Witness, Optional<Excuse>> excuses) {
    List<Witness> witnesses = verdict instanceof Verdict.Violated v ? v.witnesses() : List.of();
    return new Judgement(
        verdict,
        witnesses.stream()
            .map(witness -> new Finding(witness, excuses.apply(witness)))
            .sorted(Comparator.comparing(finding -> !finding.isNew()))
            .toList(),
        strict);
  }

  public Standing standing() {
    if (verdict instanceof Verdict.Holds holds) {
      return holds.vacuity().isPresent()
          ? Standing.VACUOUS
          : holds.onTraceOnly() ? Standing.OBSERVED : Standing.HOLDS;
    } else if (verdict instanceof Verdict.Violated) {
      // Accepting the violations that were found says nothing of those that may not have been.
      return !allAccepted()
          ? Standing.VIOLATED
          : isComplete() ? Standing.ACCEPTED : Standing.UNKNOWN;
    }
    return verdict instanceof Verdict.Deferred ? Standing.DEFERRED : Standing.UNKNOWN;
  }

  public Status status() {
    return switch (standing()) {
      case ACCEPTED -> Status.PASSED;
      case UNKNOWN -> Status.UNDECIDED;
      default -> Status.of(List.of(verdict), strict);
    };
  }

  /** Whether the findings are known to be all there are. */
  public boolean isComplete() {
    return verdict instanceof Verdict.Violated violated
        ? violated.complete()
        : verdict instanceof Verdict.Holds;
  }

  /** It does not fail, but it is no plain proof either. */
  public boolean isWeakPass() {
    return status() == Status.PASSED && standing() != Standing.HOLDS;
  }

  /** The verdict is unknown, or it is a violation that may have further findings. */
  public boolean leavesUnknown() {
    return !isComplete() && !(verdict instanceof Verdict.Deferred);
  }

  /** The verdict's own reason, if it has one. */
  public Optional<String> reason() {
    String reason = "";
    if (verdict instanceof Verdict.Holds holds) {
      reason = holds.vacuity().orElse("");
    } else if (verdict instanceof Verdict.Violated violated) {
      reason = violated.reason();
    } else if (verdict instanceof Verdict.Deferred deferred) {
      reason = deferred.reason();
    } else if (verdict instanceof Verdict.Unknown unknown) {
      reason = unknown.reason();
    }
    return Optional.of(reason).filter(text -> !text.isEmpty());
  }

  /** All that qualifies the verdict, in words. */
  public List<String> remarks() {
    var remarks = new ArrayList<String>();
    if (allAccepted() && !isComplete()) {
      remarks.add("the violations found are accepted, but there may be others");
    }
    reason().ifPresent(remarks::add);
    if (verdict instanceof Verdict.Holds holds) {
      if (!holds.provedBy().isEmpty()) {
        remarks.add("follows from " + String.join(", ", holds.provedBy()));
      }
      if (holds.onTraceOnly()) {
        remarks.add("true of this trace: evidence about one run, not a proof");
      }
    }
    if (status() == Status.FAILED && !(verdict instanceof Verdict.Violated)) {
      remarks.add("fails because the check is strict");
    }
    return remarks;
  }

  /** For a deferred clause, an output that meets its writer's guarantees and still breaks it. */
  public Optional<Finding> breakingOutput() {
    return verdict instanceof Verdict.Deferred deferred
        ? deferred.breakingOutput().map(witness -> new Finding(witness, Optional.empty()))
        : Optional.empty();
  }

  public long newFindings() {
    return findings.stream().filter(Finding::isNew).count();
  }

  /** Such as "for app.t1, app.t2 and 3 more": the new findings in a few words, or nothing. */
  public String culprits() {
    return culprits(findings.stream().filter(Finding::isNew).toList());
  }

  /** The accepted findings, in a line for each waiver and one for the baseline. */
  public List<String> accepted() {
    var byExcuse = new LinkedHashMap<String, List<Finding>>();
    for (Finding finding : findings) {
      finding
          .excuse()
          .ifPresent(
              excuse ->
                  byExcuse
                      .computeIfAbsent(excuse.describe(), key -> new ArrayList<>())
                      .add(finding));
    }
    return byExcuse.entrySet().stream()
        .map(
            group -> ("violated " + culprits(group.getValue())).strip() + ", but " + group.getKey())
        .toList();
  }

  /** The standing and all that qualifies it, on one line. */
  public String summary() {
    String head = (standing().word() + " " + culprits()).strip();
    List<String> rest = Stream.concat(remarks().stream(), accepted().stream()).toList();
    return rest.isEmpty() ? head : head + " (" + String.join("; ", rest) + ")";
  }

  private String culprits(List<Finding> some) {
    List<String> names =
        some.stream()
            .map(
                finding ->
                    finding.witness().bindings().stream().map(Witness.Binding::value).toList())
            .filter(values -> !values.isEmpty())
            .map(
                values ->
                    values.size() == 1 ? values.get(0) : "(" + String.join(", ", values) + ")")
            .toList();
    return names.isEmpty()
        ? ""
        : "for " + Words.some(names, names.get(0).startsWith("(") ? 1 : 2, isComplete());
  }

  private boolean allAccepted() {
    return !findings.isEmpty() && !findings.get(0).isNew();
  }
}

package dev.proviso.report;

import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.library.ContractSource;
import dev.proviso.logic.verdict.Reading;
import dev.proviso.verifier.Plan;
import dev.proviso.verifier.Status;
import dev.proviso.verifier.decide.Reasons;
import java.util.List;

/** Small pieces of English that the formats share. */
public final class Words {
  private Words() {}

  public static String count(long count, String one, String several) {
    return count + " " + (count == 1 ? one : several);
  }

  public static String count(long count, String noun) {
    return count(count, noun, noun + "s");
  }

  /** The classifier of the model's root. */
  public static String root(Model model) {
    return model.root().classifier().orElse("the model");
  }

  /** The first few names. Unless the list is {@code complete}, the others cannot be counted. */
  public static String some(List<String> names, int shown, boolean complete) {
    return complete || names.size() <= shown
        ? Reasons.few(names, shown)
        : String.join(", ", names.subList(0, shown)) + " and others";
  }

  /** A file and a line, which terminals and editors can follow. */
  public static String place(Location location) {
    return location.file() + ":" + location.line();
  }

  /** A value's origin, where it is not simply written on the element. */
  public static String origin(Reading reading) {
    return switch (reading.origin()) {
      case "inherited", "default" -> reading.origin();
      case "unwritten" -> "not written yet";
      default -> "";
    };
  }

  public static String value(Reading reading) {
    return reading.subject() + " = " + reading.value();
  }

  public static String capitalized(String text) {
    return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  public static String headline(Status status) {
    return capitalized(Names.key(status.name()));
  }

  public static String trusted(ContractSource.Trust trust) {
    return "taken on trust, not checked: " + trust.name() + ": " + trust.statement();
  }

  public static String leftOut(String contract, String why) {
    return contract + " does not apply: " + why;
  }

  /** Introduces an output that would meet its writer's guarantees and still break a clause. */
  public static String breakingOutput(Finding output) {
    return "The guarantees allow an output that makes it false"
        + (output.title().isEmpty() ? "" : " for " + output.title());
  }

  /** Such as "reads processor.Speed from frequency-scaling". */
  public static String dependency(Plan.Dependency dependency) {
    return "reads "
        + dependency.through().stream().map(Object::toString).collect(joining(", "))
        + " from "
        + dependency.writer().name();
  }
}

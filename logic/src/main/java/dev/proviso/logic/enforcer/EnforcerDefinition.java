package dev.proviso.logic.enforcer;

import dev.proviso.aadl.source.Location;
import dev.proviso.logic.check.Scope;
import dev.proviso.logic.library.ContractSource;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.DefinedFunction;
import dev.proviso.logic.yaml.Yaml;
import java.util.List;

/**
 * An entry of a contract's {@code enforcers}, type-checked. It gives one enforcer to each member of
 * the element's sort.
 *
 * @param fallback one formula for each of {@code action}
 * @param lastResort likewise, of no state; empty if none is given
 */
public record EnforcerDefinition(
    String contract,
    String name,
    Location location,
    Binder element,
    Settings settings,
    List<Signal> state,
    List<Signal> action,
    List<Signal> disturbance,
    Formula safe,
    Formula enforceable,
    Formula step,
    Formula allowed,
    List<Formula> fallback,
    List<Formula> lastResort) {

  public static final List<String> KEYS =
      List.of(
          "description",
          "for",
          "actuator",
          "priority",
          "period",
          "deadline",
          "state",
          "action",
          "disturbance",
          "safe",
          "enforceable",
          "step",
          "allowed",
          "fallback",
          "last-resort");

  /** Functions of the element alone. The larger priority wins. */
  public record Settings(
      DefinedFunction actuator,
      DefinedFunction priority,
      DefinedFunction period,
      DefinedFunction deadline) {}

  /** The enforcers of a contract, whose names {@code scope} holds. */
  public static List<EnforcerDefinition> of(ContractSource contract, Scope scope) {
    Yaml section = contract.sections().get("enforcers");
    return section == null
        ? List.of()
        : Problems.all(
            section.entries(), entry -> new EnforcerReader(contract.name(), entry, scope).read());
  }

  public String qualifiedName() {
    return contract + "/" + name;
  }
}

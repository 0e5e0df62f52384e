package dev.proviso.verifier;

import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.eval.FreeVariable;
import dev.proviso.verifier.decide.Reasons;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Reads the modes that a user picks. */
public final class Modes {
  private Modes() {}

  /**
   * Each pick is {@code PATH=NAME}, or {@code NAME} where the root or just one component has it.
   */
  public static Map<FreeVariable, Value> pick(Model model, List<String> picks) {
    var fixed = new LinkedHashMap<FreeVariable, Value>();
    for (String pick : picks) {
      String[] parts = Names.key(pick).strip().split("\\s*=\\s*", 2);
      var mode = new Value.Literal(parts[parts.length - 1]);
      List<Component> modal =
          model.components().stream().filter(component -> !component.modes().isEmpty()).toList();
      List<Component> owners =
          modal.stream()
              .filter(
                  c ->
                      c.modes().contains(mode.name())
                          && (parts.length == 1 || c.path().equals(parts[0])))
              .toList();
      if (owners.isEmpty()) {
        throw new BadInputException(
            null, "the model has no mode " + pick + offer("; its modes are ", modal, name -> true));
      } else if (owners.size() > 1 && owners.get(0).parent().isPresent()) {
        throw new BadInputException(
            null,
            "several components have a mode "
                + pick
                + offer("; pick from ", owners, mode.name()::equals));
      }
      Value earlier = fixed.put(FreeVariable.modeOf(owners.get(0)), mode);
      if (earlier != null && !earlier.equals(mode)) {
        throw new BadInputException(null, "two modes are picked for " + owners.get(0).path());
      }
    }
    return fixed;
  }

  private static String offer(String lead, List<Component> owners, Predicate<String> shown) {
    List<String> picks =
        owners.stream()
            .flatMap(
                c ->
                    c.modes().stream()
                        .filter(shown)
                        .map(mode -> c.parent().isEmpty() ? mode : c.path() + "=" + mode))
            .toList();
    return picks.isEmpty() ? "" : lead + Reasons.few(picks, 12);
  }
}

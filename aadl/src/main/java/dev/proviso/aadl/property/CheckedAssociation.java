package dev.proviso.aadl.property;

import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.model.ModeCondition;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.syntax.ElementPath;
import dev.proviso.aadl.syntax.Ident;
import java.util.List;

/**
 * A property association whose names and values have been checked.
 *
 * @param inBinding the classifiers of its {@code in binding} clause
 */
public record CheckedAssociation(
    PropertyDefinition property,
    List<Alternative> alternatives,
    boolean append,
    boolean constant,
    List<ElementPath> targets,
    List<Platform> inBinding,
    Location location) {
  /** A classifier to which an element may be bound, by its lower-case name. */
  public record Platform(String qualifiedKey, Category category) {}

  /**
   * A value for some modes, or for all the others.
   *
   * @param modes as AADL text names them
   * @param conditions as an instance file has already resolved them
   */
  public record Alternative(ValueTerm value, List<Ident> modes, List<ModeCondition> conditions) {
    public boolean isModal() {
      return !modes.isEmpty() || !conditions.isEmpty();
    }
  }

  /** Whether it gives a value whatever the modes and the bindings are. */
  public boolean isUnconditional() {
    return inBinding.isEmpty() && !alternatives.get(alternatives.size() - 1).isModal();
  }
}

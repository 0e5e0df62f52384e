package dev.proviso.aadl.model;

import dev.proviso.aadl.source.Location;
import java.util.List;
import java.util.Optional;

/** A part of the instance model. Elements are compared by identity. */
public interface Element {
  /** Lower case and dotted, below the root, which is itself {@code .}: {@code nodes[2].cpu}. */
  String path();

  /** The last segment of the path. */
  String name();

  Location location();

  /** The enclosing component; empty for the root. */
  Optional<Component> parent();

  /** The element exists while all of these are true. They include those of its ancestors. */
  List<ModeCondition> activeWhen();
}

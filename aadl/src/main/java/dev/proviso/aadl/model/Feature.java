package dev.proviso.aadl.model;

import java.util.List;

/** A feature instance. Its parent is the component that has it, also inside a feature group. */
public interface Feature extends Element {
  /** The kinds of feature. */
  enum Kind {
    DATA_PORT,
    EVENT_PORT,
    EVENT_DATA_PORT,
    PARAMETER,
    DATA_ACCESS,
    BUS_ACCESS,
    SUBPROGRAM_ACCESS,
    SUBPROGRAM_GROUP_ACCESS,
    FEATURE_GROUP,
    ABSTRACT_FEATURE
  }

  /** For an access feature, {@code IN} is "requires" and {@code OUT} is "provides". */
  enum Direction {
    IN,
    OUT,
    IN_OUT
  }

  Kind kind();

  Direction direction();

  /** The members of a feature group. */
  List<Feature> members();
}

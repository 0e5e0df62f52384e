package dev.proviso.aadl.model;

import dev.proviso.aadl.source.Location;
import java.util.Map;

/** What the model says about one property of one element. */
public sealed interface Lookup {
  /** Where a value came from. */
  enum Origin {
    /** A property association for this element. */
    EXPLICIT,
    /** A property association for an enclosing element. */
    INHERITED,
    /** The default in the property's declaration. */
    DEFAULT
  }

  /** The value, and the association or declaration that gave it. */
  record Found(Value value, Origin origin, Location location) implements Lookup {}

  /** There is no value. */
  record Absent() implements Lookup {}

  /** There may be a value, but it cannot be known: a missing property set, {@code compute}. */
  record Unreadable(String reason) implements Lookup {}

  /** The answer depends on the mode of {@code owner}. Each of its modes has an entry. */
  record Modal(Component owner, Map<String, Lookup> byMode) implements Lookup {}
}

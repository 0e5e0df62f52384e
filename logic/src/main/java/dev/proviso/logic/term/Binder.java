package dev.proviso.logic.term;

import dev.proviso.logic.type.Type;

/** A variable of a quantifier, or a parameter of a function. Compared by identity. */
public final class Binder {
  private final String name;
  private final Sort sort;

  public Binder(String name, Sort sort) {
    this.name = name;
    this.sort = sort;
  }

  public String name() {
    return name;
  }

  public Sort sort() {
    return sort;
  }

  public Type type() {
    return sort.type();
  }
}

package dev.proviso.logic.term;

import java.util.List;

/** A function that a domain or a contract defines by a formula. Compared by identity. */
public final class DefinedFunction {
  private final String name;
  private final List<Binder> parameters;
  private final Term body;

  public DefinedFunction(String name, List<Binder> parameters, Term body) {
    this.name = name;
    this.parameters = parameters;
    this.body = body;
  }

  public String name() {
    return name;
  }

  public List<Binder> parameters() {
    return parameters;
  }

  public Term body() {
    return body;
  }
}

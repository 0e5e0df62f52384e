package dev.proviso.smt;

import dev.proviso.logic.eval.Sym;

/**
 * What a query demands of a three-valued formula.
 *
 * @param name how an unsatisfiable core refers to it
 */
public record Constraint(String name, Sym formula, Demand demand) {
  /** A formula with a missing value in it can be neither true nor false. */
  public enum Demand {
    TRUE,
    FALSE,
    NOT_TRUE,
    NOT_FALSE
  }
}

package dev.proviso.report;

import dev.proviso.logic.contract.Clause;
import dev.proviso.logic.contract.Contract;

/** A clause of a contract, as reports show it. */
public record ClauseReport(Contract contract, Clause clause, Judgement judgement) {
  /** Such as "guarantees apart". */
  public String label() {
    return verb(clause) + " " + clause.name();
  }

  /** Such as "bin-packing guarantees apart". */
  public String title() {
    return contract.name() + " " + label();
  }

  /** Such as {@code bin-packing/guarantees/apart}. */
  public String id() {
    return id(contract, clause);
  }

  public static String id(Contract contract, Clause clause) {
    return contract.name() + "/" + verb(clause) + "/" + clause.name();
  }

  private static String verb(Clause clause) {
    return clause.kind() == Clause.Kind.ASSUMPTION ? "assumes" : "guarantees";
  }
}

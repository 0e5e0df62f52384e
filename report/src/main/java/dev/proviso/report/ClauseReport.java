package dev.proviso.report;

import dev.proviso.logic.contract.Clause;
import dev.proviso.logic.contract.Contract;

/** A clause of a contract, as reports show it. */
public record ClauseReport(Contract contract, Clause clause, Judgement judgement) {
  public String verb() {
    return clause.kind() == Clause.Kind.ASSUMPTION ? "assumes" : "guarantees";
  }

  /** Such as "bin-packing guarantees apart". */
  public String title() {
    return contract.name() + " " + verb() + " " + clause.name();
  }
}

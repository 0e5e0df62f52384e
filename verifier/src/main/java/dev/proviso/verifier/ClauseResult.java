package dev.proviso.verifier;

import dev.proviso.logic.contract.Clause;
import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.verdict.Verdict;

/** The verdict on one clause of a contract. */
public record ClauseResult(Contract contract, Clause clause, Verdict verdict) {}

package dev.proviso.logic.semantics;

import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.source.Source;
import dev.proviso.logic.term.Term;
import java.util.List;
import java.util.Optional;

/**
 * One Promela program of a domain.
 *
 * @param when must be true of the scope, with each of its members, for the program to be used
 * @param joint whether it can run several scopes together
 * @param assumesCovered whether it is sound only for scopes whose runs never become uncovered
 * @param maxSteps the work after which it gives way to the next program; 0 for no limit
 * @param insteadOf an earlier program; this one is skipped where that one gave an answer
 */
public record Program(
    String name,
    Location location,
    List<Source> files,
    Kind kind,
    Optional<Term> when,
    boolean joint,
    boolean assumesCovered,
    int maxSteps,
    Optional<String> insteadOf) {

  /** How a program's runs relate to the true ones, and so what it can show. */
  public enum Kind {
    /** It has the true runs and no others. */
    EXACT,
    /** It has every true run, and maybe more. */
    COVERS_RUNS,
    /** Each true state is bounded by one of its states, in any order. */
    COVERS_STATES,
    /** Each of its runs is a true one, but it may lack some. */
    SAMPLES;

    public boolean proves() {
      return this != SAMPLES;
    }

    public boolean refutes() {
      return this == EXACT || this == SAMPLES;
    }

    /** As YAML spells it. */
    public String word() {
      return Names.key(name()).replace('_', '-');
    }
  }
}

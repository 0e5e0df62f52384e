package dev.proviso.logic.semantics;

import dev.proviso.aadl.source.Location;
import dev.proviso.logic.check.Scope;
import dev.proviso.logic.library.Domain;
import dev.proviso.logic.term.Access;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.RuntimeFunction;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.term.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The {@code semantics} section of a domain, type-checked. The model falls into scopes, each with
 * its members, and a program gives the runs of a scope.
 *
 * @param ticksPerUnit how many ticks the greatest common divisor of a dimension's values gets
 * @param programs in the order in which they are tried
 * @param laneStates the functions that a timeline shows, the most telling first
 */
public record Semantics(
    Domain domain,
    Layout layout,
    List<RuntimeFunction> functions,
    List<Parameter> parameters,
    int ticksPerUnit,
    List<Requirement> requirements,
    List<Program> programs,
    List<RuntimeFunction> laneStates,
    Optional<Grid> grid) {

  /**
   * A value that the model gives the programs.
   *
   * @param members the variables for members that index it: none, one or two
   */
  public record Parameter(String name, Location location, List<Binder> members, Term value) {}

  /** A condition on a scope, or on each member, without which the semantics do not apply. */
  public record Requirement(Term condition, boolean perMember, String reason) {}

  /** How to draw a scope: {@code cell} names a macro from a cell's number to a legend's index. */
  public record Grid(Term rows, Term columns, String cell, List<String> legend) {}

  /** {@code scope} holds the domain's own names. */
  public static Semantics read(Domain domain, Scope scope) {
    return new SemanticsReader(domain, scope).read();
  }

  /** The properties that can change the runs. */
  public Set<Access> reads() {
    var formulas = new ArrayList<>(layout.formulas());
    parameters.forEach(parameter -> formulas.add(parameter.value()));
    requirements.forEach(requirement -> formulas.add(requirement.condition()));
    programs.forEach(program -> program.when().ifPresent(formulas::add));
    return Terms.reads(formulas);
  }
}

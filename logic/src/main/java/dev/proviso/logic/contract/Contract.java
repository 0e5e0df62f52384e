package dev.proviso.logic.contract;

import dev.proviso.logic.check.Scope;
import dev.proviso.logic.check.Vocabulary;
import dev.proviso.logic.enforcer.Agreement;
import dev.proviso.logic.enforcer.EnforcerDefinition;
import dev.proviso.logic.enforcer.Obligations;
import dev.proviso.logic.library.ContractSource;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.logic.term.Access;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.term.Terms;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A contract, type-checked against the properties of a model.
 *
 * @param scope the names that its formulas can use
 * @param inputSorts the sorts that its inputs name
 * @param reads its inputs, what its formulas mention, and what their semantics read
 * @param clauses those that it states, then the obligations of its enforcers
 */
public record Contract(
    ContractSource source,
    Scope scope,
    List<Sort> inputSorts,
    List<Access> inputs,
    List<Output> outputs,
    Set<Access> reads,
    List<Clause> clauses,
    List<EnforcerDefinition> enforcers) {

  /** A property that the analysis writes, on the members of a sort. */
  public record Output(Sort sort, Access access) {}

  public String name() {
    return source.name();
  }

  public List<Clause> clauses(Clause.Kind kind) {
    return clauses.stream().filter(clause -> clause.kind() == kind).toList();
  }

  /** The clauses that are written out, without the obligations of enforcers. */
  public List<Clause> statedClauses() {
    return clauses.subList(0, source.clauses().size());
  }

  public static Contract of(ContractSource source, Vocabulary vocabulary) {
    Scope scope = vocabulary.scopeOf(source);
    var problems = new Problems();
    List<Datum> inputs = problems.each(source.inputs(), span -> Datum.of(span, scope));
    List<Output> outputs =
        problems.each(source.outputs(), span -> Datum.of(span, scope).asOutput(span));
    List<Clause> clauses =
        problems.each(
            source.clauses(),
            c ->
                new Clause(
                    c.kind(), c.name(), c.location(), c.ifFalse(), scope.claim(c.formula().get())));
    var enforcers = new ArrayList<EnforcerDefinition>();
    problems.attempt(() -> enforcers.addAll(EnforcerDefinition.of(source, scope)));
    enforcers.forEach(enforcer -> clauses.addAll(Obligations.of(enforcer)));
    Agreement.withMisfits(enforcers).forEach(agreement -> clauses.addAll(agreement.clauses()));
    List<Access> declared = inputs.stream().flatMap(input -> input.access().stream()).toList();
    var reads = new LinkedHashSet<>(declared);
    declared.forEach(
        input ->
            input.property().ifPresent(p -> reads.addAll(Access.withDefaults(input.kinds(), p))));
    inputs.forEach(input -> reads.addAll(Terms.reads(Terms.conditions(input.sort()))));
    clauses.forEach(
        clause -> problems.attempt(() -> reads.addAll(vocabulary.reads(clause.formula()))));
    problems.throwIfAny();
    return new Contract(
        source,
        scope,
        inputs.stream().map(Datum::sort).distinct().toList(),
        declared,
        outputs,
        reads,
        clauses,
        enforcers);
  }

  /** The contracts, with what must be proved where enforcers of several can share an actuator. */
  public static List<Contract> together(List<Contract> contracts) {
    List<Agreement> shared =
        Agreement.withMisfits(contracts.stream().flatMap(each -> each.enforcers.stream()).toList());
    return contracts.stream()
        .map(
            contract ->
                contract.with(
                    shared.stream()
                        .filter(Agreement::spansContracts)
                        .filter(agreement -> agreement.last().contract().equals(contract.name()))
                        .flatMap(agreement -> agreement.clauses().stream())
                        .toList()))
        .toList();
  }

  private Contract with(List<Clause> more) {
    var allReads = new LinkedHashSet<>(reads);
    allReads.addAll(Terms.reads(more.stream().map(Clause::formula).toList()));
    List<Clause> all = Stream.concat(clauses.stream(), more.stream()).toList();
    return new Contract(source, scope, inputSorts, inputs, outputs, allReads, all, enforcers);
  }
}

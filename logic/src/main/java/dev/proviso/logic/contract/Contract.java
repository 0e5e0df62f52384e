package dev.proviso.logic.contract;

import dev.proviso.logic.check.Scope;
import dev.proviso.logic.check.Vocabulary;
import dev.proviso.logic.library.ContractSource;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.logic.term.Access;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.term.Terms;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A contract, type-checked against the properties of a model.
 *
 * @param scope the names that its formulas can use
 * @param inputSorts the sorts that its inputs name
 * @param reads its inputs, what its formulas mention, and what their semantics read
 */
public record Contract(
    ContractSource source,
    Scope scope,
    List<Sort> inputSorts,
    List<Access> inputs,
    List<Output> outputs,
    Set<Access> reads,
    List<Clause> clauses) {

  /** A property that the analysis writes, on the members of a sort. */
  public record Output(Sort sort, Access access) {}

  public String name() {
    return source.name();
  }

  public List<Clause> clauses(Clause.Kind kind) {
    return clauses.stream().filter(clause -> clause.kind() == kind).toList();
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
        clauses);
  }
}

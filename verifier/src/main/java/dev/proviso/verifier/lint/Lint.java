package dev.proviso.verifier.lint;

import dev.proviso.aadl.source.Diagnostic;
import dev.proviso.logic.check.Vocabulary;
import dev.proviso.logic.contract.Clause;
import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.library.ContractSource;
import dev.proviso.logic.library.Domain;
import dev.proviso.logic.library.Library;
import dev.proviso.logic.library.Project;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.logic.syntax.Syntax;
import dev.proviso.verifier.CheckOptions;
import dev.proviso.verifier.Inputs;
import dev.proviso.verifier.Plan;
import dev.proviso.verifier.Selection;
import dev.proviso.verifier.Workspace;
import dev.proviso.verifier.decide.Engines;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * What can be found wrong with contracts and domains, with no model to check.
 *
 * @param errors faults of syntax, types and order
 */
public record Lint(
    List<String> contracts,
    List<String> domains,
    List<Diagnostic> errors,
    List<Contradiction> contradictions,
    List<Diagnostic> warnings) {

  /** Clauses that cannot all be true. There may be just one. */
  public record Contradiction(List<Member> clauses) {}

  /** A clause, and its name as {@code contract/clause}. */
  public record Member(String name, Clause clause) {}

  /** The model's files among the inputs serve only for their property sets. */
  public static Lint of(Inputs inputs, CheckOptions options) {
    return of(inputs, options, source -> {});
  }

  /** With a further check of each contract, for the sections that other modules read. */
  public static Lint of(Inputs inputs, CheckOptions options, Consumer<ContractSource> sections) {
    Project project = Project.find(inputs.model(), Path.of(""));
    List<Domain> domains = Workspace.domains(inputs, project);
    List<Domain> own = domains.stream().filter(domain -> !domain.isBuiltIn()).toList();
    List<ContractSource> sources = Selection.of(inputs, project, Optional.empty());
    Map<String, Syntax> settings = Workspace.settings(inputs, project);
    Selection.requireParameters(settings, sources, project, domains);
    var vocabulary =
        new Vocabulary(
            Library.loader(domains).loadProperties(Workspace.modelInputs(inputs, project)),
            domains,
            settings);
    var problems = new Problems();
    sources.forEach(source -> problems.attempt(() -> sections.accept(source)));
    var contradictions = new LinkedHashSet<Contradiction>();
    try (var engines = new Engines(vocabulary, options)) {
      for (Domain domain : own) {
        problems.attempt(
            () -> {
              vocabulary.checkWhole(domain);
              domain.semantics().ifPresent(section -> engines.runs().lint(domain));
            });
      }
      List<Contract> contracts = problems.each(sources, source -> Contract.of(source, vocabulary));
      contracts.forEach(contract -> problems.attempt(contract.scope()::checkDefinitions));
      var search = new Contradictions(engines.solver(), vocabulary);
      for (List<Contract> pipeline : pipelines(contracts)) {
        problems.attempt(() -> Plan.of(Contract.together(pipeline)));
        contradictions.addAll(search.in(pipeline));
      }
      return new Lint(
          sources.stream().map(ContractSource::name).toList(),
          own.stream().map(Domain::name).toList(),
          problems.errors(),
          List.copyOf(contradictions),
          Stream.concat(vocabulary.warnings().stream(), search.warnings().stream()).toList());
    }
  }

  /**
   * All contracts together, and once more with each alternative in the place of those it replaces.
   */
  private static List<List<Contract>> pipelines(List<Contract> contracts) {
    List<Contract> usual = Selection.withoutAlternatives(contracts);
    var pipelines = new ArrayList<>(List.of(usual));
    for (Contract alternative : contracts) {
      if (!usual.contains(alternative)) {
        Stream<Contract> kept =
            usual.stream().filter(other -> !alternative.source().isAlternativeTo(other.source()));
        pipelines.add(Stream.concat(kept, Stream.of(alternative)).toList());
      }
    }
    return pipelines;
  }
}

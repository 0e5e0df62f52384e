package dev.proviso.logic.check;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.model.PropertyCatalog;
import dev.proviso.aadl.source.Diagnostic;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.contract.Datum;
import dev.proviso.logic.library.ContractSource;
import dev.proviso.logic.library.Definitions;
import dev.proviso.logic.library.Domain;
import dev.proviso.logic.semantics.Semantics;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.logic.syntax.Syntax;
import dev.proviso.logic.term.Access;
import dev.proviso.logic.term.Level;
import dev.proviso.logic.term.RuntimeFunction;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.term.Terms;
import dev.proviso.logic.yaml.Yaml;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** All that formulas can name: a model's properties, and the sorts and functions of the domains. */
public final class Vocabulary {
  private final PropertyCatalog catalog;
  private final Map<String, Namespace> namespaces = new LinkedHashMap<>();
  private final Map<String, Domain> domains = new LinkedHashMap<>();
  private final Map<String, Semantics> semantics = new HashMap<>();
  private final Map<String, Syntax> settings;
  private final Set<Diagnostic> warnings = new LinkedHashSet<>();
  private final PropertyTypes propertyTypes;

  /**
   * Definitions are type-checked when first used, so that a domain which does not fit this model
   * harms only the clauses that need it.
   *
   * @param settings values for parameters, by lower-case {@code name} or {@code owner.name}
   */
  public Vocabulary(PropertyCatalog catalog, List<Domain> domains, Map<String, Syntax> settings) {
    this.catalog = catalog;
    this.settings = settings;
    for (Domain domain : domains) {
      this.domains.put(Names.key(domain.name()), domain);
      namespaces.put(
          Names.key(domain.name()),
          new Namespace(this, domain.name(), domain.isBuiltIn(), domain.definitions()));
    }
    propertyTypes = new PropertyTypes(this);
  }

  public PropertyCatalog catalog() {
    return catalog;
  }

  public Map<String, Syntax> settings() {
    return Map.copyOf(settings);
  }

  public List<Domain> domains() {
    return List.copyOf(domains.values());
  }

  public Domain domainOf(RuntimeFunction function) {
    return requireNonNull(domains.get(Names.key(function.domain())));
  }

  /** The scope of a formula that belongs to no contract. */
  public Scope scope() {
    return new Namespace(this, "", false, Definitions.NONE).scope();
  }

  public Scope scopeOf(Domain domain) {
    return requireNonNull(namespaces.get(Names.key(domain.name()))).scope();
  }

  public Scope scopeOf(ContractSource contract) {
    return new Namespace(this, contract.name(), contract.isBuiltIn(), contract.definitions())
        .scope();
  }

  public synchronized Semantics semantics(Domain domain) {
    return semantics.computeIfAbsent(
        Names.key(domain.name()), key -> Semantics.read(domain, scopeOf(domain)));
  }

  /** What a formula mentions, and what the semantics behind its runtime functions read. */
  public Set<Access> reads(Term formula) {
    var reads = new LinkedHashSet<>(Terms.reads(List.of(formula)));
    for (RuntimeFunction function : Terms.runtimeFunctions(formula)) {
      if (function.level() == Level.STATE) {
        reads.addAll(semantics(domainOf(function)).reads());
      }
    }
    return reads;
  }

  /** The sort from which a domain says that the one item of this output will come. */
  public Optional<Sort> oneOf(Access output) {
    for (Domain domain : domains.values()) {
      for (Yaml.Entry entry : domain.outputs()) {
        Scope scope = scopeOf(domain);
        if (Datum.of(entry.key().span(), scope).access().filter(output::overlaps).isPresent()) {
          return Optional.of(scope.sort(entry.value()));
        }
      }
    }
    return Optional.empty();
  }

  /** Type-checks all of a domain, also what no clause uses. */
  public void checkWhole(Domain domain) {
    Scope scope = scopeOf(domain);
    var problems = new Problems();
    problems.attempt(scope::checkDefinitions);
    problems.each(
        domain.outputs(), e -> List.of(Datum.of(e.key().span(), scope), scope.sort(e.value())));
    problems.each(domain.units(), entry -> propertyTypes.definitionOf(domain, entry));
    domain.semantics().ifPresent(section -> problems.attempt(() -> semantics(domain)));
    problems.throwIfAny();
  }

  public List<Diagnostic> warnings() {
    return List.copyOf(warnings);
  }

  public PropertyTypes propertyTypes() {
    return propertyTypes;
  }

  Collection<Namespace> namespaces() {
    return namespaces.values();
  }

  Optional<Syntax> setting(String owner, String name) {
    return Optional.ofNullable(
        settings.getOrDefault(Names.key(owner + "." + name), settings.get(Names.key(name))));
  }

  void warn(Diagnostic warning) {
    warnings.add(warning);
  }
}

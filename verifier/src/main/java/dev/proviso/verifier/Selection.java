package dev.proviso.verifier;

import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.library.AnnexContracts;
import dev.proviso.logic.library.ContractSource;
import dev.proviso.logic.library.Definitions;
import dev.proviso.logic.library.Domain;
import dev.proviso.logic.library.Library;
import dev.proviso.logic.library.Project;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.logic.syntax.Syntax;
import dev.proviso.logic.yaml.Yaml;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which contracts are checked. */
public final class Selection {
  private Selection() {}

  public static List<ContractSource> of(Inputs inputs, Project project, Optional<Model> model) {
    List<ContractSource> offered = offered(inputs, project);
    if (offered.isEmpty() && model.isPresent()) {
      offered = AnnexContracts.of(model.get());
    }
    List<ContractSource> own = Library.distinct(offered);
    return inputs.only().isEmpty()
        ? own
        : Problems.all(
            distinct(inputs.only(), name -> name), name -> named(name.strip(), own, null));
  }

  private static List<ContractSource> offered(Inputs inputs, Project project) {
    if (!inputs.contracts().isEmpty()) {
      return Library.contracts(inputs.contracts());
    }
    List<ContractSource> files = Library.contracts(project.contracts());
    var offered = new ArrayList<>(files);
    Problems.all(
            distinct(project.use(), Yaml::text), name -> named(name.text(), files, name.location()))
        .stream()
        .filter(ContractSource::isBuiltIn)
        .forEachOrdered(offered::add);
    return offered;
  }

  public static ContractSource named(
      String name, List<ContractSource> own, @Nullable Location usedAt) {
    Optional<ContractSource> found =
        own.stream().filter(contract -> contract.name().equalsIgnoreCase(name)).findFirst();
    if (found.isPresent()) {
      return found.get();
    }
    List<String> builtIn = Library.builtInContractNames();
    if (builtIn.contains(Names.key(name))) {
      return Library.builtInContract(Names.key(name));
    }
    String hint =
        Names.didYouMean(
            name, Stream.concat(own.stream().map(ContractSource::name), builtIn.stream()).toList());
    throw new BadInputException(
        usedAt,
        "unknown contract "
            + name
            + (hint.isEmpty() ? "; proviso contracts lists the built-in ones" : hint));
  }

  /** Leaves out each contract that is an alternative to another of them. */
  public static List<Contract> withoutAlternatives(List<Contract> contracts) {
    var kept = new ArrayList<>(contracts);
    for (Contract contract : contracts) {
      if (kept.stream().anyMatch(other -> contract.source().isAlternativeTo(other.source()))) {
        kept.remove(contract);
      }
    }
    return kept;
  }

  private static <T> List<T> distinct(List<T> items, Function<T, String> name) {
    var seen = new HashSet<String>();
    return items.stream().filter(item -> seen.add(Names.key(name.apply(item)).strip())).toList();
  }

  /** A misspelt setting would leave the default in force, unnoticed. */
  public static void requireParameters(
      Map<String, Syntax> settings,
      List<ContractSource> selected,
      Project project,
      List<Domain> domains) {
    var known = new TreeSet<String>();
    domains.forEach(domain -> addNames(domain.name(), domain.definitions(), known));
    selected.forEach(contract -> addNames(contract.name(), contract.definitions(), known));
    if (known.containsAll(settings.keySet())) {
      return;
    }
    Stream.concat(
            Library.contracts(project.contracts()).stream(), Library.builtInContracts().stream())
        .forEach(contract -> addNames(contract.name(), contract.definitions(), known));
    settings.forEach(
        (name, value) -> {
          if (!known.contains(name)) {
            throw value
                .span()
                .error(
                    "no contract or domain has a parameter "
                        + name
                        + Names.didYouMean(name, known));
          }
        });
  }

  private static void addNames(String owner, Definitions definitions, Set<String> names) {
    definitions
        .parameters()
        .keySet()
        .forEach(name -> names.addAll(List.of(name, Names.key(owner) + "." + name)));
  }
}

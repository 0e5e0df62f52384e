package dev.proviso.verifier;

import static java.util.stream.Collectors.joining;

import dev.proviso.logic.verdict.Verdict;
import dev.proviso.logic.verdict.Witness;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Writes a test's files into a folder, and checks them as a user of the library would. */
final class Rig {
  static final Path ROVER = Path.of("src/test/resources/rover");

  private final Path folder;
  private final List<Path> model = new ArrayList<>();
  private final List<Path> contracts = new ArrayList<>();
  private final List<Path> domains = new ArrayList<>();
  private Optional<String> root = Optional.empty();
  private List<String> only = List.of();
  private CheckOptions options = CheckOptions.defaults().withAllWitnesses(true);

  Rig(Path folder) {
    this.folder = folder;
  }

  Rig rover(String implementation) {
    model.add(ROVER);
    root = Optional.of("Rover::Vehicle." + implementation);
    return this;
  }

  Rig aadl(String text) {
    model.add(write("model" + model.size() + ".aadl", text));
    return this;
  }

  Rig contracts(String yaml) {
    contracts.add(write("contracts" + contracts.size() + ".yaml", yaml));
    return this;
  }

  Rig domain(String yaml) {
    domains.add(write("domain" + domains.size() + ".yaml", yaml));
    return this;
  }

  Rig only(String... names) {
    only = List.of(names);
    return this;
  }

  Rig options(UnaryOperator<CheckOptions> change) {
    options = change.apply(options);
    return this;
  }

  Inputs inputs() {
    return new Inputs(model, root, contracts, domains, only, Map.of());
  }

  Workspace workspace() {
    return Workspace.open(inputs());
  }

  Verdict decide(String formula) {
    Workspace workspace = workspace();
    try (var verifier = new Verifier(workspace.vocabulary(), options)) {
      return verifier.decide(workspace.model(), workspace.formula(formula));
    }
  }

  /** The verdicts, by {@code contract/clause}. */
  Map<String, Verdict> check() {
    Workspace workspace = workspace();
    try (var verifier = new Verifier(workspace.vocabulary(), options)) {
      var verdicts = new LinkedHashMap<String, Verdict>();
      verifier
          .check(workspace)
          .results()
          .forEach(r -> verdicts.put(r.contract().name() + "/" + r.clause().name(), r.verdict()));
      return verdicts;
    }
  }

  /** The verdict's word, then the bindings of each witness in order of text. */
  static String summary(Verdict verdict) {
    if (verdict instanceof Verdict.Violated violated) {
      Stream<String> witnesses =
          violated.witnesses().stream()
              .map(w -> w.bindings().stream().map(Witness.Binding::value).collect(joining(",")));
      return ("violated " + witnesses.sorted().collect(joining(" "))).strip();
    }
    return verdict instanceof Verdict.Holds holds && holds.vacuity().isPresent()
        ? "vacuous"
        : verdict.word();
  }

  Path write(String name, String text) {
    try {
      return Files.writeString(folder.resolve(name), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package dev.proviso.verifier.temporal;

import dev.proviso.aadl.model.Value;
import dev.proviso.logic.eval.Env;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.Situation;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.eval.Unwritten;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.verdict.Outcome;
import dev.proviso.logic.verdict.RunChecker;
import dev.proviso.verifier.CheckOptions;
import dev.proviso.verifier.Inputs;
import dev.proviso.verifier.Workspace;
import dev.proviso.verifier.decide.Engines;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A built-in domain, whole or with only some of its programs, giving an outcome per valuation. */
final class Bench implements AutoCloseable {
  private static final String ITEM = "    - name: ";

  private final Workspace workspace;
  private final Engines engines;
  private final Evaluator evaluator;

  /** With no programs named, the domain has them all. */
  Bench(Path folder, String aadl, String domain, List<String> programs, boolean plain)
      throws IOException {
    Path model = Files.writeString(folder.resolve("model.aadl"), aadl);
    List<Path> domains = programs.isEmpty() ? List.of() : List.of(copy(domain, programs, folder));
    workspace =
        Workspace.open(
            new Inputs(List.of(model), Optional.empty(), List.of(), domains, List.of(), Map.of()));
    engines = new Engines(workspace.vocabulary(), CheckOptions.defaults().withPlain(plain));
    evaluator =
        new Evaluator(
            new Situation(workspace.model(), Unwritten.NONE, Map.of(), Duration.ofMinutes(1)));
  }

  private static Path copy(String domain, List<String> programs, Path folder) throws IOException {
    Path copy = Files.createDirectory(folder.resolve(domain));
    try (Stream<Path> files = Files.list(Path.of("../domains", domain))) {
      for (Path file : files.toList()) {
        Files.copy(file, copy.resolve(file.getFileName()));
      }
    }
    Path yaml = copy.resolve(domain + ".yaml");
    String[] parts =
        Files.readString(yaml).replaceAll(" *instead-of:.*\n", "").split("(?=" + ITEM + ")", -1);
    var kept = new StringBuilder(parts[0]);
    for (String part : parts) {
      if (programs.stream().anyMatch(name -> part.startsWith(ITEM + name + "\n"))) {
        kept.append(part.replaceAll(" *when: thread_count.*\n", "").replace("100000", "5000"));
      }
    }
    return Files.writeString(yaml, kept);
  }

  /** By the paths of the leading variables. */
  Map<List<String>, Outcome> outcomes(String formula) {
    var forall = (Term.Quantified) workspace.formula(formula);
    var valuations = new ArrayList<List<String>>();
    var claims = new ArrayList<Sym.AllRuns>();
    evaluator.forEach(
        forall.variables(),
        forall.guard(),
        Env.EMPTY,
        valuation -> {
          claims.add((Sym.AllRuns) evaluator.evaluate(forall.body(), valuation.env()));
          return valuations.add(
              forall.variables().stream().map(v -> path(valuation.env().get(v))).toList());
        });
    List<Outcome> found =
        engines
            .runs()
            .check(
                claims,
                evaluator,
                new RunChecker.Effort("test", Integer.MAX_VALUE, Optional.empty()));
    var outcomes = new LinkedHashMap<List<String>, Outcome>();
    for (int i = 0; i < found.size(); i++) {
      outcomes.put(valuations.get(i), found.get(i));
    }
    return outcomes;
  }

  private static String path(Sym element) {
    return ((Value.Ref) ((Sym.Known) element).value()).element().path();
  }

  @Override
  public void close() {
    engines.close();
  }
}

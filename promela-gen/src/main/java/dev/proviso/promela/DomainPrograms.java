package dev.proviso.promela;

import dev.proviso.logic.semantics.Program;
import dev.proviso.logic.semantics.Semantics;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.promela.scope.Literals;
import dev.proviso.promela.scope.Scope;
import dev.proviso.promela.search.Executable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** A domain's programs. Built-in ones are parsed when first needed, and a user's at once. */
final class DomainPrograms {
  private final Semantics semantics;
  private final Literals literals;
  private final boolean allowC;
  private final Map<String, Executable> executables = new ConcurrentHashMap<>();

  DomainPrograms(Semantics semantics, boolean allowC) {
    this.semantics = semantics;
    this.literals = new Literals(semantics);
    this.allowC = allowC;
    if (!semantics.domain().isBuiltIn()) {
      parseAll();
    }
  }

  void parseAll() {
    var problems = new Problems();
    semantics.programs().forEach(program -> problems.attempt(() -> executable(program)));
    problems.throwIfAny();
  }

  Semantics semantics() {
    return semantics;
  }

  Literals literals() {
    return literals;
  }

  /** The first program that could show a run of these scopes. */
  Optional<Program> firstRefuter(List<Scope> stage) {
    return semantics.programs().stream()
        .filter(program -> program.kind().refutes() && fits(program, stage))
        .findFirst();
  }

  static boolean fits(Program program, List<Scope> stage) {
    for (Scope scope : stage) {
      if (!scope.admits(program)) {
        return false;
      }
    }
    return stage.size() == 1 || program.joint();
  }

  Executable executable(Program program) {
    return executables.computeIfAbsent(
        program.name(), key -> new Executable(semantics, program, literals, allowC));
  }
}

package dev.proviso.promela;

import dev.proviso.logic.semantics.Program;
import dev.proviso.logic.semantics.Semantics;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.promela.scope.Literals;
import dev.proviso.promela.search.Executable;
import java.util.IdentityHashMap;
import java.util.Map;

/** A domain's programs. Built-in ones are parsed when first needed, and a user's at once. */
final class DomainPrograms {
  private final Semantics semantics;
  private final Literals literals;
  private final boolean allowC;
  private final Map<Program, Executable> executables = new IdentityHashMap<>();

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

  Executable executable(Program program) {
    return executables.computeIfAbsent(
        program, key -> new Executable(semantics, key, literals, allowC));
  }
}

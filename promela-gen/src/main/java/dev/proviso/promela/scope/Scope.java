package dev.proviso.promela.scope;

import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Value;
import dev.proviso.logic.semantics.Program;
import dev.proviso.logic.verdict.Outcome;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A part of the model that has runs of its own, with the values of its parameters. */
public final class Scope {
  private final Element element;
  private final List<Element> members;
  final List<List<Value>> values = new ArrayList<>();
  final Set<Program> programs = Collections.newSetFromMap(new IdentityHashMap<>());
  @Nullable Outcome problem;
  int gridRows;
  int gridColumns;

  Scope(Element element, List<Element> members) {
    this.element = element;
    this.members = members;
  }

  public Element element() {
    return element;
  }

  public List<Element> members() {
    return members;
  }

  /** The answer to every claim about this scope, if the semantics cannot run it. */
  public @Nullable Outcome problem() {
    return problem;
  }

  public boolean admits(Program program) {
    return programs.contains(program);
  }

  public int gridCells() {
    return gridRows * gridColumns;
  }

  public int gridColumns() {
    return gridColumns;
  }
}

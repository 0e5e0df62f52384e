package dev.proviso.promela.model;

import dev.proviso.promela.language.PromelaProgram;
import dev.proviso.promela.language.Statement;
import dev.proviso.promela.language.Variable;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Decides which variables Spin must keep in its states. */
public final class Storage {
  /** Where a variable lives. */
  public enum Place {
    STATE,
    /** In the state while a step makes its choices, and 0 whenever the state is stored. */
    SCRATCH,
    /** Outside the state: the search never backtracks to a point where it had another value. */
    OUTSIDE
  }

  private final Map<Variable, Place> places = new LinkedHashMap<>();

  public Storage(PromelaProgram program) {
    program.parameters().forEach(parameter -> places.put(parameter, Place.OUTSIDE));
    List<Statement> body = program.body().statements();
    int setUp = 0;
    while (setUp < body.size() && body.get(setUp).isDeterministic()) {
      setUp++;
    }
    var changing = new HashSet<Variable>();
    new Statement.Block(body.subList(setUp, body.size()))
        .visit(statement -> changing.add(statement.written()));
    program.body().visit(this::placeDeclarations);
    if (!program.body().contains(Statement.Code.class::isInstance)) {
      places.replaceAll(
          (variable, place) ->
              changing.contains(variable) || variable.role() == Variable.Role.HIDDEN
                  ? place
                  : Place.OUTSIDE);
    }
  }

  private void placeDeclarations(Statement statement) {
    if (!(statement instanceof Statement.Block block)) {
      return;
    }
    Place local = Place.OUTSIDE;
    for (int i = block.statements().size() - 1; i >= 0; i--) {
      Statement part = block.statements().get(i);
      if (part instanceof Statement.Declare declare) {
        places.put(
            declare.variable(),
            switch (declare.variable().role()) {
              case LOCAL -> local;
              case HIDDEN -> Place.SCRATCH;
              default -> Place.STATE;
            });
      } else if (local != Place.STATE && !part.isDeterministic()) {
        local = part.stores() ? Place.STATE : Place.SCRATCH;
      }
    }
  }

  /** Variables of the engine's own are outside the state. */
  public Place of(Variable variable) {
    return places.getOrDefault(variable, Place.OUTSIDE);
  }

  public Set<Variable> variables() {
    return places.keySet();
  }
}

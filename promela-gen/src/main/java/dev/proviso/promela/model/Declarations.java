package dev.proviso.promela.model;

import static dev.proviso.promela.language.Expr.Constant.FALSE;
import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.source.Names;
import dev.proviso.promela.language.Expr;
import dev.proviso.promela.language.Variable;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** Writes what a Spin model says about each of a program's variables. */
final class Declarations {
  private static final int MONITOR_BYTES = 128;

  private final Storage storage;
  private final Expressions expressions;
  private final ModelShape shape;

  Declarations(Storage storage, Expressions expressions, ModelShape shape) {
    this.storage = storage;
    this.expressions = expressions;
    this.shape = shape;
  }

  String text(List<String> embedded) {
    var lines = new StringJoiner("\n");
    embedded.forEach(code -> lines.add("c_code {" + code + "}"));
    lines.add(declaration(Statements.VALUE)).add(declaration(Statements.OTHER));
    storage.variables().forEach(variable -> lines.add(declaration(variable)));
    return lines.toString();
  }

  private String declaration(Variable variable) {
    boolean outside = storage.of(variable) == Storage.Place.OUTSIDE;
    String declarator =
        Expressions.name(variable) + (variable.size() == null ? "" : "[" + cells(variable) + "]");
    if (isInC(variable)) {
      return outside
          ? "c_decl { static long long " + declarator + "; }"
          : "c_state \"long long " + declarator + "\" \"Global\"";
    }
    // Spin can hide no bool, and C can name no single bit of the state by itself.
    String type =
        variable.width() == Variable.Width.BOOL ? "byte" : Names.key(variable.width().name());
    return (outside ? "hidden " : "") + type + " " + declarator + ";";
  }

  private boolean isInC(Variable variable) {
    return shape.wide() && variable.width() == Variable.Width.INT;
  }

  private int cells(Variable variable) {
    return shape.capacities().getOrDefault(variable.id(), 1);
  }

  /** C that copies the parameters from the data, in order. */
  String parameterLoading(List<Variable> parameters) {
    var lines = new StringJoiner("\n");
    for (Variable parameter : parameters) {
      lines.add(
          "        for (i = 0; i < %s; i++) %s[i] = p_data[p_pc++];"
              .formatted(count(requireNonNull(parameter.size())), Expressions.name(parameter)));
    }
    return lines.toString();
  }

  private static String count(Expr size) {
    if (size instanceof Expr.Query query) {
      return query.question() == Expr.Question.MEMBERS ? "p_members" : "p_scopes";
    }
    return "p_members * p_members";
  }

  /** Spin leaves out of the state a variable that only C reads, so each is read here. */
  String uses() {
    var lines = new StringJoiner(";\n", "", "").add("      skip");
    for (Variable variable : inState(Set.of(Storage.Place.STATE, Storage.Place.SCRATCH))) {
      if (!isInC(variable)) {
        lines.add(
            "      p_copy = "
                + Expressions.name(variable)
                + (variable.size() == null ? "" : "[0]"));
      }
    }
    return lines.toString();
  }

  String clearing(Set<Storage.Place> places) {
    var statements = new Statements(expressions);
    inState(places).forEach(variable -> statements.fill(variable, FALSE));
    statements.line("skip");
    return statements.text();
  }

  int stateBytes() {
    long bytes = MONITOR_BYTES;
    for (Variable variable : inState(Set.of(Storage.Place.STATE, Storage.Place.SCRATCH))) {
      int width =
          switch (variable.width()) {
            case BOOL, BYTE -> 1;
            case SHORT -> 2;
            case INT -> shape.wide() ? 8 : 4;
          };
      bytes += (long) width * cells(variable) + width - 1;
    }
    return (int) Math.min(bytes, Integer.MAX_VALUE);
  }

  private List<Variable> inState(Set<Storage.Place> places) {
    return storage.variables().stream().filter(v -> places.contains(storage.of(v))).toList();
  }
}

package dev.proviso.promela.language;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Names;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A stretch of tokens with the names that are visible in it: the top level, or one expansion. */
final class Context {
  final Definitions definitions;
  final Cursor cursor;
  final Map<String, Expr> formals = new HashMap<>();
  final Map<String, Variable> locals = new HashMap<>();

  Context(Definitions definitions, Cursor cursor) {
    this.definitions = definitions;
    this.cursor = cursor;
  }

  @Nullable Variable variable(String name) {
    Variable local = locals.get(name);
    return local != null ? local : definitions.globals.get(name);
  }

  BadInputException unknown(Token name) {
    String refusal = refusal(name.text());
    if (refusal != null) {
      return name.error(refusal);
    }
    Set<String> known = definitions.names();
    if (known.contains(name.text())) {
      return name.error("'" + name.text() + "' cannot stand here");
    }
    known.addAll(locals.keySet());
    known.addAll(formals.keySet());
    return name.error(name.text() + " is not declared" + Names.didYouMean(name.text(), known));
  }

  /** Why semantics cannot use a word that Promela has. */
  static @Nullable String refusal(String word) {
    return switch (word) {
      case "chan", "run", "proctype", "timeout", "unless", "_pid", "provided" ->
          "semantics are one process, so '"
              + word
              + "' has no place in them; keep each member's state in an array, and choose the"
              + " member that moves with select";
      case "goto" -> "semantics cannot use goto; use do, with break";
      case "typedef" -> "semantics cannot use typedef; declare one array for each field";
      case "unsigned", "pid" -> "semantics cannot use '" + word + "'; use byte, short or int";
      case "ltl", "never", "trace", "notrace" -> "claims belong in a contract, not in semantics";
      case "c_state", "c_track" ->
          "semantics cannot use " + word + "; declare the variable in Promela";
      default -> null;
    };
  }
}

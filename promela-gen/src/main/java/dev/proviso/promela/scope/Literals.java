package dev.proviso.promela.scope;

import dev.proviso.aadl.source.Names;
import dev.proviso.logic.semantics.Semantics;
import dev.proviso.logic.term.RuntimeFunction;
import dev.proviso.logic.type.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Numbers the enumeration literals that a domain's parameters and runtime functions can have. */
public final class Literals {
  private final Map<String, Integer> declared = new LinkedHashMap<>();
  private final List<String> keys = new ArrayList<>();

  public Literals(Semantics semantics) {
    semantics.parameters().forEach(parameter -> add(parameter.value().type()));
    for (RuntimeFunction function : semantics.functions()) {
      add(function.type());
      function.parameters().forEach(argument -> add(argument.type()));
    }
  }

  private void add(Type type) {
    for (String literal : type instanceof Type.Enumerated e ? e.literals() : List.<String>of()) {
      if (!keys.contains(Names.key(literal))) {
        keys.add(Names.key(literal));
      }
      declared.put(literal, number(literal));
    }
  }

  /** By their names as declared. */
  public Map<String, Integer> constants() {
    return declared;
  }

  /** From 1 up; 0 for a literal that none of them can have. */
  int number(String literal) {
    return keys.indexOf(Names.key(literal)) + 1;
  }

  String name(long number) {
    return number >= 1 && number <= keys.size() ? keys.get((int) number - 1) : "none";
  }
}

package dev.proviso.simulation.loop;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.source.Names;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.logic.syntax.Syntax;
import dev.proviso.logic.type.Type;
import dev.proviso.logic.yaml.Yaml;
import dev.proviso.logic.yaml.YamlFields;
import dev.proviso.simulation.trace.TraceWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Differential equations.
 *
 * @param inputs the slots that laws set, by name
 * @param signals what follows from the inputs, the states and the time, in order
 * @param rates the change of each state per second
 * @param logged every name that the trace has, with its slot
 */
record Plant(
    Map<String, Integer> inputs,
    List<Equation> signals,
    List<Equation> rates,
    Map<String, Integer> logged,
    Formulas names) {

  static Plant read(Optional<Yaml> section, Formulas constants, Set<String> taken, Slots slots) {
    var inputs = new LinkedHashMap<String, Integer>();
    var logged = new LinkedHashMap<String, Integer>();
    Formulas names = constants.withTime(Slots.TIME);
    if (section.isEmpty()) {
      return new Plant(inputs, List.of(), List.of(), logged, names);
    }
    YamlFields fields = section.get().fields("inputs", "states", "signals");
    var starts = new ArrayList<>(fields.entries("inputs"));
    fields
        .entries("states")
        .forEach(state -> starts.add(new Yaml.Entry(state.key(), part(state, "initial"))));
    for (Yaml.Entry start : starts) {
      String name = fresh(start.key(), taken);
      Syntax value = start.value().formula();
      int slot = slots.add(Formulas.constant(constants.number(value), value));
      logged.put(name, slot);
      names = names.withSlot(name, Type.REAL, slot);
    }
    fields.entries("inputs").forEach(e -> inputs.put(Names.key(e.name()), logged.get(e.name())));
    var signals = new ArrayList<Equation>();
    for (Yaml.Entry signal : fields.entries("signals")) {
      String name = fresh(signal.key(), taken);
      int slot = slots.add(0);
      Expression formula = names.number(signal.value().formula());
      signals.add(new Equation(name, slot, formula, signal.value().location()));
      logged.put(name, slot);
      names = names.withSlot(name, Type.REAL, slot);
    }
    Formulas all = names;
    List<Equation> rates =
        Problems.all(
            fields.entries("states"),
            state ->
                new Equation(
                    "the rate of " + state.name(),
                    requireNonNull(logged.get(state.name())),
                    all.number(part(state, "rate").formula()),
                    part(state, "rate").location()));
    return new Plant(inputs, signals, rates, logged, names);
  }

  private static Yaml part(Yaml.Entry state, String key) {
    return state.value().fields("initial", "rate").required(key);
  }

  private static String fresh(Yaml key, Set<String> taken) {
    String name = Formulas.declared(key);
    if (name.equalsIgnoreCase(TraceWriter.END)) {
      throw key.error("a trace ends with the event " + name + "; pick another name");
    } else if (!taken.add(Names.key(name))) {
      throw key.error("there is already a constant, input, state or signal named " + name);
    }
    return name;
  }
}

package dev.proviso.simulation.loop;

import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Feature;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Diagnostic;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.syntax.Syntax;
import dev.proviso.logic.type.Type;
import dev.proviso.logic.yaml.Yaml;
import dev.proviso.logic.yaml.YamlFields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Reads the law of one thread or device. */
final class LawReader {
  private record Variable(int slot, Type type) {}

  private final Component owner;
  private final YamlFields fields;
  private final Plant plant;
  private final Slots slots;
  private final Map<String, Variable> remembered = new HashMap<>();
  private final Map<Feature, Integer> inPorts = new LinkedHashMap<>();
  private final Map<Feature, Integer> outPorts = new LinkedHashMap<>();
  private Formulas names;

  LawReader(Component owner, Yaml section, Plant plant, Slots slots) {
    this.owner = owner;
    this.fields = section.fields("initial", "compute", "send", "apply", "fallback");
    this.plant = plant;
    this.slots = slots;
    this.names = plant.names().withSelf(owner);
  }

  /** The out ports that a law's text sends on. */
  static List<Feature> sentOn(Component owner, Yaml section) {
    return section.entries().stream()
        .filter(part -> part.name().equals("send"))
        .flatMap(part -> part.value().entries().stream())
        .map(entry -> port(owner, entry.key()))
        .toList();
  }

  /** A port is a name in the law if it is {@code fed} by another law, or has an initial value. */
  Law read(Formulas constants, Set<Element> fed) {
    for (Yaml.Entry entry : fields.entries("initial")) {
      Syntax value = entry.value().formula();
      Formulas.Compiled start = constants.withSelf(owner).compile(value);
      remember(
          Formulas.declared(entry.key()),
          start.type(),
          Formulas.constant(start.expression(), value));
    }
    for (Feature port : ports(owner, Feature.Direction.OUT)) {
      String name = Names.key(port.name());
      if (fed.contains(port)) {
        Variable variable = remembered.get(name);
        if (variable != null && !variable.type().equals(Type.REAL)) {
          throw fields.required("initial").error("the port " + name + " takes plain numbers");
        }
        inPorts.put(port, (variable == null ? remember(name, Type.REAL, 0) : variable).slot());
      }
    }
    var steps = new ArrayList<Equation>();
    fields.entries("compute").forEach(entry -> steps.add(withPortHint(() -> step(entry))));
    List<Equation> outputs = withPortHint(() -> outputs(fields));
    List<Equation> fallback =
        fields.optional("fallback").map(f -> outputs(f.fields("send", "apply"))).orElse(List.of());
    return new Law(inPorts, outPorts, steps, outputs, fallback);
  }

  private Variable remember(String name, Type type, double start) {
    var variable = new Variable(slots.add(start), type);
    remembered.put(Names.key(name), variable);
    names = names.withSlot(name, type, variable.slot());
    return variable;
  }

  private Equation step(Yaml.Entry entry) {
    String name = Formulas.declared(entry.key());
    Syntax formula = entry.value().formula();
    Variable known = remembered.get(Names.key(name));
    if (known != null) {
      return equation(entry, known.slot(), names.compile(formula, known.type()));
    } else if (plant.logged().keySet().stream().anyMatch(name::equalsIgnoreCase)) {
      throw entry
          .key()
          .error(name + " belongs to the plant; a law sets the plant's inputs under apply");
    }
    Formulas.Compiled value = names.compile(formula);
    return equation(entry, remember(name, value.type(), 0).slot(), value.expression());
  }

  private List<Equation> outputs(YamlFields from) {
    var outputs = new ArrayList<Equation>();
    for (Yaml.Entry entry : from.entries("send")) {
      int slot = outPorts.computeIfAbsent(port(owner, entry.key()), port -> slots.add(Double.NaN));
      outputs.add(equation(entry, slot, names.number(entry.value().formula())));
    }
    for (Yaml.Entry entry : from.entries("apply")) {
      Integer slot = plant.inputs().get(Names.key(entry.name()));
      if (slot == null) {
        throw entry
            .key()
            .error(
                "the plant has no input "
                    + entry.name()
                    + Names.didYouMean(entry.name(), plant.inputs().keySet()));
      }
      outputs.add(equation(entry, slot, names.number(entry.value().formula())));
    }
    return outputs;
  }

  /** A port that nothing feeds is no name, and reading it as 0 would hide the missing law. */
  private <T> T withPortHint(Supplier<T> step) {
    try {
      return step.get();
    } catch (BadInputException problem) {
      Diagnostic first = problem.diagnostics().get(0);
      for (Feature port : ports(owner, Feature.Direction.OUT)) {
        if (first
            .message()
            .replaceFirst(";.*", "")
            .equalsIgnoreCase("unknown name " + port.name())) {
          throw new BadInputException(
              first.location(),
              "no law sends a value to "
                  + port.path()
                  + "; give its source a law, or the port an initial value");
        }
      }
      throw problem;
    }
  }

  private static Equation equation(Yaml.Entry entry, int slot, Expression formula) {
    return new Equation(entry.name(), slot, formula, entry.value().location());
  }

  private static Feature port(Component owner, Yaml name) {
    List<Feature> ports = ports(owner, Feature.Direction.IN);
    return ports.stream()
        .filter(port -> port.name().equalsIgnoreCase(name.text()))
        .findFirst()
        .orElseThrow(
            () ->
                name.error(
                    owner.path()
                        + " has no out port "
                        + name.text()
                        + Names.didYouMean(
                            name.text(), ports.stream().map(Feature::name).toList())));
  }

  /** The ports, those in feature groups included, that do not have this direction. */
  private static List<Feature> ports(Component owner, Feature.Direction excluded) {
    var features = new ArrayList<>(owner.features());
    for (int i = 0; i < features.size(); i++) {
      features.addAll(features.get(i).members());
    }
    features.removeIf(feature -> !feature.members().isEmpty() || feature.direction() == excluded);
    return features;
  }
}

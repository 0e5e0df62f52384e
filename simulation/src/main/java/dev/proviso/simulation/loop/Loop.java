package dev.proviso.simulation.loop;

import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.check.Scope;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.logic.yaml.Yaml;
import dev.proviso.simulation.setup.Scenario;
import dev.proviso.simulation.trace.TraceListener;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A plant and the laws that control it, compiled for one model. */
public final class Loop {
  private final Slots slots = new Slots();
  private final Plant plant;
  private final Map<Component, Law> laws = new LinkedHashMap<>();
  private final Map<Component, Location> places = new LinkedHashMap<>();

  /** Compiles the scenario's formulas, with the model's values put in. */
  public Loop(Scenario scenario, Scope scope, Evaluator evaluator) {
    Model model = evaluator.situation().model();
    Formulas constants =
        new Formulas(evaluator, scope).withSelf(model.root()).withConstant("pi", Math.PI);
    var taken = new HashSet<String>();
    for (Scenario.Constant constant : scenario.constants()) {
      taken.add(Names.key(Formulas.declared(constant.name())));
      constants = constants.withConstant(constant.name().text(), constant.value());
    }
    plant = Plant.read(scenario.plant(), constants, taken, slots);
    var texts = new LinkedHashMap<Component, Yaml>();
    var sent = new HashSet<Element>();
    for (Yaml.Entry entry : scenario.laws()) {
      Component owner = owner(entry.key(), model);
      texts.put(owner, entry.value());
      places.put(owner, entry.key().location());
      sent.addAll(LawReader.sentOn(owner, entry.value()));
    }
    Set<Element> fed =
        model.connections().stream()
            .filter(connection -> sent.contains(connection.source()))
            .map(Connection::destination)
            .collect(Collectors.toSet());
    Formulas fixed = constants;
    Problems.all(
        texts.entrySet(),
        text ->
            laws.computeIfAbsent(
                text.getKey(),
                owner -> new LawReader(owner, text.getValue(), plant, slots).read(fixed, fed)));
  }

  /** The threads and devices that have a law, each with the place where it stands. */
  public Map<Component, Location> controllers() {
    return places;
  }

  /** The names of the plant's inputs, states and signals. */
  public List<String> plantSignals() {
    return List.copyOf(plant.logged().keySet());
  }

  /** A run from the initial values. */
  public LoopRun start(TraceListener listener) {
    return new LoopRun(plant, laws, slots.fresh(), listener);
  }

  private static Component owner(Yaml path, Model model) {
    Predicate<Component> runs =
        c -> c.category() == Category.THREAD || c.category() == Category.DEVICE;
    if (model.find(path.text()).orElse(null) instanceof Component found && runs.test(found)) {
      return found;
    }
    List<String> paths = model.components().stream().filter(runs).map(Component::path).toList();
    throw path.error(
        "the model has no thread or device " + path.text() + Names.didYouMean(path.text(), paths));
  }
}

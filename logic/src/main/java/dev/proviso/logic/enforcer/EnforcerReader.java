package dev.proviso.logic.enforcer;

import dev.proviso.aadl.source.Names;
import dev.proviso.logic.check.Scope;
import dev.proviso.logic.syntax.FormulaParser;
import dev.proviso.logic.syntax.FormulaText;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.logic.syntax.Syntax;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.DefinedFunction;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.type.ElementKind;
import dev.proviso.logic.type.Type;
import dev.proviso.logic.yaml.Yaml;
import dev.proviso.logic.yaml.YamlFields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Reads and type-checks one entry of {@code enforcers}. */
final class EnforcerReader {
  private static final String PERIOD = "period";

  private final String contract;
  private final Yaml.Entry entry;
  private final YamlFields fields;
  private final Scope scope;
  private final Binder element;
  private final Sort time;
  private final DefinedFunction period;
  private final Set<String> takenNames = new HashSet<>(Set.of(PERIOD, "true", "false"));

  EnforcerReader(String contract, Yaml.Entry entry, Scope scope) {
    this.contract = contract;
    this.entry = entry;
    this.scope = scope;
    if (!entry.name().matches("[\\w-]+")) {
      throw entry.key().error("an enforcer's name has only letters, digits, _ and -");
    }
    fields = entry.value().fields(EnforcerDefinition.KEYS.toArray(String[]::new));
    element = element();
    time = sort("time");
    period = setting(PERIOD, element.name() + ".Period", time.type());
  }

  EnforcerDefinition read() {
    List<Signal> state = signals(required("state").entries(), true);
    List<Signal> action = signals(required("action").entries(), false);
    List<Signal> disturbance = signals(fields.entries("disturbance"), false);
    if (state.isEmpty() || action.isEmpty()) {
      throw entry.key().error("an enforcer needs a state variable and an action variable");
    }
    List<Signal> choice = concat(state, action);
    List<Signal> move =
        concat(concat(choice, disturbance), state.stream().map(Signal::next).toList());

    List<Formula> conditions =
        Problems.all(
            List.of(
                Map.entry("safe", state),
                Map.entry("enforceable", state),
                Map.entry("step", move),
                Map.entry("allowed", choice)),
            key -> formula(key.getKey(), required(key.getKey()), key.getValue(), Type.BOOL));
    return new EnforcerDefinition(
        contract,
        entry.name(),
        entry.key().location(),
        element,
        settings(),
        state,
        action,
        disturbance,
        conditions.get(0),
        conditions.get(1),
        conditions.get(2),
        conditions.get(3),
        values(required("fallback"), action, state),
        fields.optional("last-resort").map(a -> values(a, action, List.of())).orElse(List.of()));
  }

  private Binder element() {
    Yaml declaration = required("for");
    if (!declaration.isMapping() || declaration.entries().size() != 1) {
      throw declaration.error("expected one variable and its sort, as in for: {t: thread}");
    }
    Yaml.Entry only = declaration.entries().get(0);
    Binder variable = scope.binder(only);
    if (!isComponent(variable.type())) {
      throw only.value().error("an enforcer belongs to a component, and this is another sort");
    }
    take(only.key(), variable.name());
    return variable;
  }

  private EnforcerDefinition.Settings settings() {
    DefinedFunction actuator = setting("actuator", element.name(), sort("component").type());
    if (!isComponent(actuator.body().type())) {
      throw actuator.body().span().error("expected a component");
    }
    return new EnforcerDefinition.Settings(
        actuator,
        setting("priority", "0", Type.REAL),
        period,
        fields.optional("deadline").isEmpty() ? period : setting("deadline", "", time.type()));
  }

  private DefinedFunction setting(String key, String otherwise, Type type) {
    Syntax syntax =
        fields
            .optional(key)
            .map(Yaml::formula)
            .orElseGet(
                () ->
                    FormulaParser.parse(new FormulaText(otherwise, any -> entry.key().location())));
    return new DefinedFunction(
        key, List.of(element), Scope.requireStatic(scope.with(element).term(syntax, type)));
  }

  private List<Signal> signals(List<Yaml.Entry> declarations, boolean haveNext) {
    return Problems.all(
        declarations,
        declaration -> {
          Signal signal = Signal.read(declaration, scope);
          take(declaration.key(), signal.name());
          if (haveNext) {
            take(declaration.key(), signal.next().name());
          }
          return signal;
        });
  }

  private void take(Yaml place, String name) {
    if (!takenNames.add(Names.key(name))) {
      throw place.error("the name " + name + " already has a meaning in this enforcer");
    }
  }

  /** A whole action: one formula for each of its variables. */
  private List<Formula> values(Yaml mapping, List<Signal> action, List<Signal> readable) {
    YamlFields values = mapping.fields(action.stream().map(Signal::name).toArray(String[]::new));
    return Problems.all(
        action,
        signal -> {
          Type type = signal.sort().type();
          Formula value =
              formula("fallback " + signal.name(), values.required(signal.name()), readable, type);
          if (type.equals(Type.INT)
              && value.function().body().type() instanceof Type.Numeric number
              && !number.integer()) {
            throw value.span().error(signal.name() + " is an int; round this with floor or ceil");
          }
          return value;
        });
  }

  private Formula formula(String name, Yaml text, List<Signal> signals, Type type) {
    var parameters = new ArrayList<>(List.of(element, new Binder(PERIOD, time)));
    signals.forEach(signal -> parameters.add(new Binder(signal.name(), signal.sort())));
    Term body = Scope.requireStatic(scope.with(parameters).term(text.formula(), type));
    return new Formula(new DefinedFunction(name, parameters, body), period, signals);
  }

  private Yaml required(String key) {
    return fields
        .optional(key)
        .orElseThrow(() -> entry.key().error("the enforcer " + entry.name() + " needs " + key));
  }

  private Sort sort(String name) {
    return scope.sort(new Syntax.Name(entry.key().span(), name));
  }

  private static boolean isComponent(Type type) {
    return type instanceof Type.Elements elements
        && !Collections.disjoint(ElementKind.components(), elements.kinds());
  }

  private static List<Signal> concat(List<Signal> first, List<Signal> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}

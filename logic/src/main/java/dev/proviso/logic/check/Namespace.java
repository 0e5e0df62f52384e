package dev.proviso.logic.check;

import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.library.Definitions;
import dev.proviso.logic.library.Definitions.FunctionDefinition;
import dev.proviso.logic.library.Definitions.SortDefinition;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.logic.syntax.Syntax;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.DefinedFunction;
import dev.proviso.logic.term.RuntimeFunction;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.type.Type;
import dev.proviso.logic.yaml.Yaml;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The definitions of one domain or contract, each type-checked once, when it is first used. */
final class Namespace {
  private static final int MAX_CHAIN = 50;

  /** A function that a formula can call. */
  sealed interface Callee {
    List<Binder> parameters();
  }

  record Defined(DefinedFunction function) implements Callee {
    @Override
    public List<Binder> parameters() {
      return function.parameters();
    }
  }

  record Observed(RuntimeFunction function) implements Callee {
    @Override
    public List<Binder> parameters() {
      return function.parameters();
    }
  }

  private final Vocabulary vocabulary;
  private final String owner;
  private final boolean builtIn;
  private final Definitions definitions;
  private final Map<Yaml, Sort> sorts = new HashMap<>();
  private final Map<Yaml, Callee> functions = new HashMap<>();
  private final Map<Yaml, DefinedFunction> parameters = new HashMap<>();
  private final Set<Yaml> beingChecked = new HashSet<>();

  Namespace(Vocabulary vocabulary, String owner, boolean builtIn, Definitions definitions) {
    this.vocabulary = vocabulary;
    this.owner = owner;
    this.builtIn = builtIn;
    this.definitions = definitions;
  }

  String owner() {
    return owner;
  }

  boolean isBuiltIn() {
    return builtIn;
  }

  Definitions definitions() {
    return definitions;
  }

  Scope scope() {
    return new Scope(vocabulary, this, List.of());
  }

  Optional<Sort> sort(String name) {
    return Optional.ofNullable(definitions.sorts().get(Names.key(name)))
        .map(definition -> once(sorts, definition.name(), () -> check(definition)));
  }

  Optional<Callee> function(String name) {
    return Optional.ofNullable(definitions.functions().get(Names.key(name)))
        .map(definition -> once(functions, definition.name(), () -> check(definition)));
  }

  /** A parameter is a function of no arguments. */
  Optional<DefinedFunction> parameter(String name) {
    return Optional.ofNullable(definitions.parameters().get(Names.key(name)))
        .map(entry -> once(parameters, entry.key(), () -> checkParameter(entry)));
  }

  void checkAll() {
    var problems = new Problems();
    problems.each(definitions.parameters().keySet(), this::parameter);
    problems.each(definitions.sorts().keySet(), this::sort);
    problems.each(definitions.functions().keySet(), this::function);
    problems.throwIfAny();
  }

  private DefinedFunction checkParameter(Yaml.Entry entry) {
    Term standard = scope().staticTerm(entry.value().formula());
    Term value =
        vocabulary
            .setting(owner, entry.name())
            .map(
                setting ->
                    TypeChecker.isZero(standard)
                        ? scope().term(setting)
                        : scope().term(setting, standard.type()))
            .orElse(standard);
    return new DefinedFunction(entry.name(), List.of(), Scope.requireStatic(value));
  }

  private Sort check(SortDefinition definition) {
    String name = definition.name().text();
    if (definition instanceof Definitions.Selection selection) {
      Binder variable = scope().binder(selection.variable());
      if (!(variable.type() instanceof Type.Elements)) {
        throw selection.variable().value().error("a sort selects from elements of the model");
      }
      Term condition =
          selection
              .where()
              .map(
                  where ->
                      Scope.requireStatic(scope().with(variable).term(where.formula(), Type.BOOL)))
              .orElseGet(() -> TypeChecker.truth(definition.name().span(), true));
      return new Sort.Selected(name, variable, condition);
    }
    List<String> literals = ((Definitions.Enumeration) definition).literals();
    List<Value> values =
        literals.stream().map(Names::key).distinct().<Value>map(Value.Literal::new).toList();
    return new Sort.Finite(name, new Type.Enumerated(literals), values);
  }

  private Callee check(FunctionDefinition definition) {
    String name = definition.name().text();
    List<Binder> arguments = definition.arguments().stream().map(scope()::binder).toList();
    Optional<Type> declared = definition.type().map(sort -> scope().sort(sort).type());
    if (definition.value().isPresent()) {
      Syntax value = definition.value().get().formula();
      Scope inner = scope().with(arguments);
      return new Defined(
          new DefinedFunction(
              name,
              arguments,
              declared.map(type -> inner.term(value, type)).orElseGet(() -> inner.term(value))));
    }
    Type type = declared.orElseThrow();
    return new Observed(
        new RuntimeFunction(
            owner, name, arguments, type, definition.level(), definition.description()));
  }

  private <T> T once(Map<Yaml, T> checked, Yaml name, Supplier<T> check) {
    T known = checked.get(name);
    if (known != null) {
      return known;
    } else if (beingChecked.size() >= MAX_CHAIN) {
      throw name.error("definitions rest on each other more than " + MAX_CHAIN + " deep");
    } else if (!beingChecked.add(name)) {
      throw name.error(name.text() + " is defined in terms of itself");
    }
    try {
      T result = check.get();
      checked.put(name, result);
      return result;
    } finally {
      beingChecked.remove(name);
    }
  }
}

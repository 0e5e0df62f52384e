package dev.proviso.logic.semantics;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.source.Source;
import dev.proviso.logic.check.Scope;
import dev.proviso.logic.library.Definitions;
import dev.proviso.logic.library.Domain;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.Level;
import dev.proviso.logic.term.RuntimeFunction;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.term.Terms;
import dev.proviso.logic.type.Type;
import dev.proviso.logic.yaml.Yaml;
import dev.proviso.logic.yaml.YamlFields;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads and type-checks the {@code semantics} section of a domain. */
final class SemanticsReader {
  static final List<String> KEYS =
      List.of(
          "scope",
          "members",
          "scope-of",
          "elsewhere",
          "parameters",
          "ticks-per-unit",
          "requires",
          "promela",
          "programs",
          "lanes",
          "grid");
  static final List<String> PAIR_KEYS = List.of("other", "value");
  static final List<String> REQUIREMENT_KEYS = List.of("that", "reason");
  static final List<String> PROGRAM_KEYS =
      List.of(
          "name", "promela", "kind", "when", "joint", "assumes-covered", "max-steps", "instead-of");
  static final List<String> GRID_KEYS = List.of("rows", "columns", "cell", "legend");

  private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*");

  private final Domain domain;
  private final Scope outer;
  private final Yaml section;
  private final YamlFields fields;
  private final Optional<Binder> scopeVariable;
  private final Optional<Binder> member;
  private final Scope inner;

  SemanticsReader(Domain domain, Scope scope) {
    this.domain = domain;
    this.outer = scope;
    this.section =
        domain
            .semantics()
            .orElseThrow(
                () -> new BadInputException(domain.location(), "this domain has no semantics"));
    this.fields = fields(section, KEYS);
    this.scopeVariable = fields.optional("scope").map(this::variable);
    this.member = fields.optional("members").map(this::variable);
    this.inner = scope.with(Stream.concat(scopeVariable.stream(), member.stream()).toList());
  }

  Semantics read() {
    Layout layout = layout();
    var problems = new Problems();
    List<RuntimeFunction> functions =
        problems.each(runtimeDefinitions(), definition -> function(definition.name(), layout));
    List<Semantics.Parameter> parameters =
        problems.each(fields.entries("parameters"), this::parameter);
    List<Semantics.Requirement> requirements =
        problems.each(fields.list("requires"), this::requirement);
    problems.throwIfAny();
    functions.forEach(function -> requireTick(function, parameters));
    return new Semantics(
        domain,
        layout,
        functions,
        parameters,
        fields.optional("ticks-per-unit").map(SemanticsReader::positive).orElse(1),
        requirements,
        programs(),
        laneStates(functions, layout),
        fields.optional("grid").map(this::grid));
  }

  private static YamlFields fields(Yaml mapping, List<String> keys) {
    return mapping.fields(keys.toArray(String[]::new));
  }

  private Binder variable(Yaml declaration) {
    if (!declaration.isMapping() || declaration.entries().size() != 1) {
      throw declaration.error("expected one variable and its sort, as in {d: device}");
    }
    Binder binder = outer.binder(declaration.entries().get(0));
    if (!(binder.type() instanceof Type.Elements)) {
      throw declaration.error("expected a sort of model elements, not " + binder.sort().name());
    }
    return binder;
  }

  private Layout layout() {
    if (scopeVariable.isEmpty() || member.isEmpty()) {
      for (String key : List.of("scope-of", "elsewhere")) {
        if (fields.optional(key).isPresent()) {
          throw fields.required(key).error(key + " needs both scope and members");
        }
      }
      return new Layout(scopeVariable, member, Optional.empty(), Optional.empty());
    } else if (scopeVariable.get().name().equalsIgnoreCase(member.get().name())) {
      throw fields.required("members").error("the scope's variable has this name already");
    }
    Term scopeOf = outer.with(member.get()).staticTerm(fields.required("scope-of").formula());
    if (!(scopeOf.type() instanceof Type.Elements)) {
      throw fields.required("scope-of").error("expected a model element, not " + scopeOf.type());
    }
    return new Layout(
        scopeVariable,
        member,
        Optional.of(scopeOf),
        fields.optional("elsewhere").map(this::condition));
  }

  private List<Definitions.FunctionDefinition> runtimeDefinitions() {
    return domain.definitions().functions().values().stream()
        .filter(definition -> definition.level() == Level.STATE)
        .toList();
  }

  private RuntimeFunction function(Yaml name, Layout layout) {
    RuntimeFunction function = outer.runtimeFunction(name.text()).orElseThrow();
    boolean placed = scopeVariable.isEmpty();
    for (Binder argument : function.parameters()) {
      boolean element = argument.type() instanceof Type.Elements;
      placed |= element;
      if (element && !layout.isMember(argument.sort()) && !layout.isScope(argument.sort())) {
        throw name.error(
            "the argument %s of %s is a %s, which is neither the scope nor a member of the semantics"
                .formatted(argument.name(), name.text(), argument.sort().name()));
      }
      requireNumberLike(argument.type(), name, "the argument " + argument.name());
    }
    if (!placed) {
      throw name.error(name.text() + " needs a scope or a member among its arguments");
    }
    requireNumberLike(function.type(), name, name.text());
    return function;
  }

  private void requireTick(RuntimeFunction function, List<Semantics.Parameter> parameters) {
    for (Type type :
        Stream.concat(Stream.of(function.type()), function.parameters().stream().map(Binder::type))
            .toList()) {
      if (type instanceof Type.Numeric quantity
          && !quantity.dimension().powers().isEmpty()
          && parameters.stream()
              .noneMatch(
                  p ->
                      p.value().type() instanceof Type.Numeric given
                          && given.dimension().equals(quantity.dimension()))) {
        throw section.error(
            "%s uses %s, but no parameter does, so its tick is not defined; add a parameter whose value is one tick"
                .formatted(function.name(), type));
      }
    }
  }

  private static void requireNumberLike(Type type, Yaml place, String what) {
    if (type != Type.BOOL
        && !(type instanceof Type.Numeric
            || type instanceof Type.Enumerated
            || type instanceof Type.Elements)) {
      throw place.error(
          "Promela takes numbers, truth values, enumeration literals and members, but %s is %s"
              .formatted(what, type));
    }
  }

  private Semantics.Parameter parameter(Yaml.Entry entry) {
    if (!NAME.matcher(entry.name()).matches()) {
      throw entry.key().error("Promela cannot use this name; use letters, digits and _");
    }
    Term value;
    List<Binder> members;
    if (entry.value().isMapping()) {
      YamlFields pair = fields(entry.value(), PAIR_KEYS);
      Binder first = member.orElseThrow(() -> entry.key().error("the semantics have no members"));
      members = List.of(first, new Binder(pair.required("other").text(), first.sort()));
      value = inner.with(members.get(1)).staticTerm(pair.required("value").formula());
    } else {
      value = inner.staticTerm(entry.value().formula());
      members = perMember(value) ? List.of(member.orElseThrow()) : List.of();
    }
    requireNumberLike(value.type(), entry.key(), entry.name());
    return new Semantics.Parameter(entry.name(), entry.key().location(), members, value);
  }

  private boolean perMember(Term term) {
    return member.isPresent() && Terms.freeVariables(term).contains(member.get());
  }

  private Term condition(Yaml formula) {
    return Scope.requireStatic(inner.term(formula.formula(), Type.BOOL));
  }

  private Semantics.Requirement requirement(Yaml item) {
    if (!item.isMapping()) {
      Term condition = condition(item);
      String subject =
          Stream.concat(member.stream().filter(m -> perMember(condition)), scopeVariable.stream())
              .findFirst()
              .map(v -> "{" + v.name() + "}")
              .orElse("the model");
      return new Semantics.Requirement(
          condition,
          perMember(condition),
          subject + " does not meet the requirement " + item.text().strip());
    }
    YamlFields parts = fields(item, REQUIREMENT_KEYS);
    Term condition = condition(parts.required("that"));
    return new Semantics.Requirement(
        condition, perMember(condition), parts.required("reason").text().strip());
  }

  private List<Program> programs() {
    Optional<Yaml> files = fields.optional("promela");
    if (files.isPresent() == !fields.list("programs").isEmpty()) {
      throw section.error("semantics need either promela, for one exact program, or programs");
    }
    var programs = new ArrayList<Program>();
    fields.list("programs").forEach(item -> programs.add(program(item, programs)));
    return files.isEmpty()
        ? List.copyOf(programs)
        : List.of(
            new Program(
                "exact",
                files.get().location(),
                files(files.get()),
                Program.Kind.EXACT,
                Optional.empty(),
                false,
                false,
                0,
                Optional.empty()));
  }

  private List<Source> files(Yaml names) {
    return names.list().stream().map(domain.folder()::read).toList();
  }

  private Program program(Yaml item, List<Program> earlier) {
    YamlFields parts = fields(item, PROGRAM_KEYS);
    List<String> names = earlier.stream().map(Program::name).toList();
    Optional<Yaml> insteadOf = parts.optional("instead-of");
    if (insteadOf.isPresent() && !names.contains(insteadOf.get().text())) {
      throw insteadOf
          .get()
          .error(
              "expected the name of an earlier program"
                  + Names.didYouMean(insteadOf.get().text(), names));
    } else if (names.contains(parts.required("name").text())) {
      throw parts.required("name").error("an earlier program has this name");
    }
    Program.Kind kind = kind(parts.required("kind"));
    boolean assumesCovered = parts.optional("assumes-covered").map(Yaml::bool).orElse(false);
    return new Program(
        parts.required("name").text(),
        parts.required("promela").location(),
        files(parts.required("promela")),
        kind,
        parts.optional("when").map(this::condition),
        parts.optional("joint").map(Yaml::bool).orElse(false),
        assumesCovered,
        parts.optional("max-steps").map(SemanticsReader::positive).orElse(0),
        insteadOf.map(Yaml::text));
  }

  private static Program.Kind kind(Yaml word) {
    List<Program.Kind> kinds = List.of(Program.Kind.values());
    List<String> words = kinds.stream().map(Program.Kind::word).toList();
    int index = words.indexOf(Names.key(word.text()));
    if (index < 0) {
      throw word.error("expected one of " + String.join(", ", words));
    }
    return kinds.get(index);
  }

  private List<RuntimeFunction> laneStates(List<RuntimeFunction> functions, Layout layout) {
    var fitting = new LinkedHashMap<String, RuntimeFunction>();
    for (RuntimeFunction function : functions) {
      if (function.type() == Type.BOOL && layout.describesLane(function)) {
        fitting.put(Names.key(function.name()), function);
      }
    }
    if (fields.optional("lanes").isEmpty()) {
      return List.copyOf(fitting.values());
    }
    var states = new ArrayList<RuntimeFunction>();
    for (Yaml name : fields.list("lanes")) {
      RuntimeFunction function = fitting.get(Names.key(name.text()));
      if (function == null) {
        throw name.error(
            "expected a runtime function of one member that is true or false"
                + Names.didYouMean(name.text(), fitting.keySet()));
      }
      states.add(function);
    }
    return states;
  }

  private Semantics.Grid grid(Yaml mapping) {
    YamlFields parts = fields(mapping, GRID_KEYS);
    Scope scope = outer.with(scopeVariable.stream().toList());
    return new Semantics.Grid(
        Scope.requireStatic(scope.term(parts.required("rows").formula(), Type.INT)),
        Scope.requireStatic(scope.term(parts.required("columns").formula(), Type.INT)),
        parts.required("cell").text(),
        parts.required("legend").list().stream().map(Yaml::text).toList());
  }

  private static int positive(Yaml number) {
    if (!number.text().matches("[1-9]\\d{0,8}")) {
      throw number.error("expected a whole number from 1 to 999999999");
    }
    return Integer.parseInt(number.text());
  }
}

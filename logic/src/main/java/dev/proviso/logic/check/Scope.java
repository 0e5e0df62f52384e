package dev.proviso.logic.check;

import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Diagnostic;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.library.Definitions;
import dev.proviso.logic.syntax.Span;
import dev.proviso.logic.syntax.Syntax;
import dev.proviso.logic.syntax.Syntax.Name;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.DefinedFunction;
import dev.proviso.logic.term.Level;
import dev.proviso.logic.term.RuntimeFunction;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.type.ElementKind;
import dev.proviso.logic.type.Type;
import dev.proviso.logic.yaml.Yaml;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The names in force at one place, and the way to type-check a formula there. */
public final class Scope {
  private final Vocabulary vocabulary;
  private final Namespace own;
  private final List<Binder> variables;

  Scope(Vocabulary vocabulary, Namespace own, List<Binder> variables) {
    this.vocabulary = vocabulary;
    this.own = own;
    this.variables = variables;
  }

  public Vocabulary vocabulary() {
    return vocabulary;
  }

  public Scope with(Binder variable) {
    return with(List.of(variable));
  }

  public Scope with(List<Binder> more) {
    return new Scope(vocabulary, own, Stream.concat(more.stream(), variables.stream()).toList());
  }

  /** A formula of any type. */
  public Term term(Syntax syntax) {
    return new TypeChecker(this).infer(syntax, Type.NOTHING);
  }

  /** A formula that must have this type; a whole number and a real one fit each other. */
  public Term term(Syntax syntax, Type expected) {
    return new TypeChecker(this).expect(syntax, expected);
  }

  /** A formula whose value the model alone decides. */
  public Term staticTerm(Syntax syntax) {
    return requireStatic(term(syntax));
  }

  /** A clause: true or false, with each part that depends on a run inside {@link Term.AllRuns}. */
  public Term claim(Syntax syntax) {
    return RunScoping.close(term(syntax, Type.BOOL), vocabulary);
  }

  public static Term requireStatic(Term term) {
    if (term.level() != Level.STATIC) {
      throw term.span().error("this must follow from the model alone, with no runtime function");
    }
    return term;
  }

  /** Type-checks the sorts, functions and parameters of this scope's domain or contract. */
  public void checkDefinitions() {
    own.checkAll();
  }

  /** The variable that {@code name: sort} declares. */
  public Binder binder(Yaml.Entry declaration) {
    return new Binder(declaration.name(), sort(declaration.value()));
  }

  public Sort sort(Yaml name) {
    return sort(new Name(name.span(), name.text().strip().replace(' ', '_')));
  }

  public Sort sort(Name name) {
    return findSort(name)
        .orElseThrow(
            () ->
                Names.didYouMean(name.name(), sortNames()).isEmpty()
                    ? name.span()
                        .error(
                            "unknown sort "
                                + name.name()
                                + "; expected a category, bool, int, real, time, a qualified units type, or a sort of a domain")
                    : unknown("sort", name, sortNames()));
  }

  /** The runtime or trace function of this name. */
  public Optional<RuntimeFunction> runtimeFunction(String name) {
    return own.function(name)
        .flatMap(
            callee ->
                callee instanceof Namespace.Observed o
                    ? Optional.of(o.function())
                    : Optional.empty());
  }

  /** The property that a name means on elements of these kinds. */
  public Optional<Property> property(Name name, Set<ElementKind> kinds) {
    return PropertyNames.resolve(vocabulary, name, kinds, own.isBuiltIn());
  }

  /** Built-in text is not the user's to mend, so it gives no warnings. */
  public void warn(Span span, String message) {
    if (!own.isBuiltIn()) {
      vocabulary.warn(Diagnostic.warning(span.location(), message));
    }
  }

  Optional<Binder> variable(String name) {
    return variables.stream()
        .filter(variable -> variable.name().equalsIgnoreCase(name))
        .findFirst();
  }

  Optional<Sort> findSort(Name name) {
    return StandardSorts.find(name.name(), vocabulary)
        .or(() -> find(name, Namespace::sort, sort -> true));
  }

  Optional<DefinedFunction> parameter(Name name) {
    return find(name, Namespace::parameter, parameter -> true);
  }

  Optional<Namespace.Callee> function(Name name, Predicate<Namespace.Callee> fits) {
    return find(name, Namespace::function, fits);
  }

  boolean isShared(Name function) {
    return vocabulary.namespaces().stream()
            .filter(
                namespace ->
                    namespace.definitions().functions().containsKey(Names.key(function.name())))
            .count()
        > 1;
  }

  /** Own definitions come first, then the user's domains, then the built-in ones. */
  private <T> Optional<T> find(
      Name name, BiFunction<Namespace, String, Optional<T>> lookup, Predicate<T> fits) {
    int cut = name.name().lastIndexOf("::");
    String simple = name.name().substring(cut < 0 ? 0 : cut + 2);
    for (List<Namespace> level :
        cut < 0 ? levels() : List.of(named(name.name().substring(0, cut)))) {
      var found = new LinkedHashMap<String, T>();
      level.forEach(
          n ->
              lookup
                  .apply(n, simple)
                  .filter(fits)
                  .ifPresent(it -> found.put(prefix(n) + "::" + simple, it)));
      if (found.size() > 1) {
        throw name.span()
            .error(simple + " is ambiguous; write " + String.join(" or ", found.keySet()));
      } else if (found.size() == 1) {
        return found.values().stream().findFirst();
      }
    }
    return Optional.empty();
  }

  /** Built-in text sees the user's domains last, as they could otherwise change its meaning. */
  private List<List<Namespace>> levels() {
    Map<Boolean, List<Namespace>> byBuiltIn =
        vocabulary.namespaces().stream().collect(Collectors.partitioningBy(Namespace::isBuiltIn));
    List<Namespace> users = byBuiltIn.getOrDefault(false, List.of());
    List<Namespace> builtIn = byBuiltIn.getOrDefault(true, List.of());
    return own.isBuiltIn()
        ? List.of(List.of(own), builtIn, users)
        : List.of(List.of(own), users, builtIn);
  }

  private List<Namespace> named(String prefix) {
    return vocabulary.namespaces().stream()
        .filter(n -> prefix(n).equalsIgnoreCase(prefix))
        .toList();
  }

  private static String prefix(Namespace namespace) {
    return namespace.owner().replaceAll("\\W", "_");
  }

  private Stream<Definitions> definitions() {
    return levels().stream().flatMap(List::stream).map(Namespace::definitions);
  }

  private List<String> sortNames() {
    return Stream.concat(
            StandardSorts.names(), definitions().flatMap(d -> d.sorts().keySet().stream()))
        .toList();
  }

  List<String> functionNames() {
    return definitions()
        .flatMap(d -> d.functions().values().stream())
        .map(f -> f.name().text())
        .toList();
  }

  List<String> valueNames() {
    return Stream.concat(
            variables.stream().map(Binder::name),
            definitions().flatMap(d -> d.parameters().keySet().stream()))
        .toList();
  }

  static BadInputException unknown(String what, Name name, List<String> candidates) {
    return name.span()
        .error("unknown " + what + " " + name.name() + Names.didYouMean(name.name(), candidates));
  }
}

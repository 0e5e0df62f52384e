package dev.proviso.logic.check;

import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.model.PropertyCatalog;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.check.Namespace.Callee;
import dev.proviso.logic.syntax.Syntax;
import dev.proviso.logic.syntax.Syntax.Name;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.Level;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.type.ElementKind;
import dev.proviso.logic.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Checks {@code x.Name} and {@code Name(x)}: properties, fields and the functions of domains. */
final class Calls {
  private final TypeChecker checker;
  private final Scope scope;

  Calls(TypeChecker checker) {
    this.checker = checker;
    this.scope = checker.scope();
  }

  Term member(Syntax.Member member) {
    Term target = checker.infer(member.target(), Type.NOTHING);
    Name name = member.name();
    String key = Names.key(name.name());
    Type type = target.type();
    if (type instanceof Type.Elements elements) {
      return property(member, target, elements.kinds());
    } else if (type == Type.NOTHING) {
      return target;
    }
    Map<String, Type> fields = type instanceof Type.RecordOf record ? record.fields() : Map.of();
    if (type instanceof Type.RangeOf range) {
      fields = Map.of("min", range.bound(), "max", range.bound());
    }
    Type field = fields.get(key);
    if (field == null) {
      throw name.span()
          .error(
              "%s is %s, which has no field %s%s"
                  .formatted(
                      target.span().text(),
                      type,
                      name.name(),
                      Names.didYouMean(key, fields.keySet())));
    }
    return new Term.Field(member.span(), field, target, key);
  }

  private Term property(Syntax.Member member, Term target, Set<ElementKind> kinds) {
    Name name = member.name();
    PropertyCatalog catalog = scope.vocabulary().catalog();
    Optional<Property> found = scope.property(name, kinds);
    if (found.isEmpty()) {
      String set = name.name().replaceFirst("::.*", "");
      if (!set.equals(name.name()) && catalog.isMissing(set)) {
        return new Term.Unreadable(member.span(), "the property set " + set + " is missing");
      } else if (scope.function(name, callee -> true).isPresent()) {
        return call(new Syntax.Call(member.span(), name, List.of(member.target())), Type.NOTHING);
      }
      String simple = name.name().replaceFirst(".*::", "");
      List<String> qualified = catalog.find(simple).stream().map(Property::qualifiedName).toList();
      String hint =
          qualified.isEmpty()
              ? Names.didYouMean(simple, catalog.names())
              : "; did you mean " + qualified.get(0) + "?";
      throw name.span().error("unknown property " + name.name() + hint);
    }
    Property property = found.get();
    if (property.type().isEmpty()) {
      return new Term.Unreadable(
          member.span(), "the type of " + property.qualifiedName() + " cannot be read");
    } else if (!PropertyNames.appliesTo(property, kinds)) {
      scope.warn(
          name.span(),
          property.qualifiedName()
              + " does not apply to "
              + target.type()
              + ", so it has no value here");
    }
    PropertyTypes types = scope.vocabulary().propertyTypes();
    return new Term.Read(
        member.span(),
        types.of(property),
        target,
        property,
        PropertyTypes.declared(property),
        types.converter(property.type().get()));
  }

  Term call(Syntax.Call call, Type hint) {
    Name name = call.function();
    Optional<Callee> any = Optional.empty();
    // Domains may share a name; the sort of the first argument then tells them apart.
    if (!call.arguments().isEmpty()
        && checker.needForHint(call.arguments().get(0)) == 0
        && scope.isShared(name)) {
      Type first = checker.infer(call.arguments().get(0), Type.NOTHING).type();
      any =
          scope.function(
              name, f -> !f.parameters().isEmpty() && overlap(first, f.parameters().get(0).type()));
    }
    Optional<Callee> callee = any.or(() -> scope.function(name, f -> true));
    if (callee.isPresent()) {
      return TypeChecker.withoutPaths(apply(call, callee.get()));
    }
    return new BuiltinCalls(checker, call)
        .check(hint)
        .orElseThrow(
            () ->
                Scope.unknown(
                    "function",
                    name,
                    Stream.concat(scope.functionNames().stream(), BuiltinCalls.names()).toList()));
  }

  private Term apply(Syntax.Call call, Callee callee) {
    List<Binder> parameters = callee.parameters();
    if (parameters.size() != call.arguments().size()) {
      throw call.span()
          .error(
              "expected %s(%s)"
                  .formatted(
                      call.function().name(),
                      parameters.stream()
                          .map(p -> p.name() + ": " + p.sort().name())
                          .collect(joining(", "))));
    }
    var arguments = new ArrayList<Term>();
    for (int i = 0; i < parameters.size(); i++) {
      Term argument = checker.expect(call.arguments().get(i), parameters.get(i).type());
      if (!overlap(argument.type(), parameters.get(i).type())) {
        throw TypeChecker.mismatch(argument, "a " + parameters.get(i).sort().name());
      }
      arguments.add(argument);
    }
    if (callee instanceof Namespace.Defined defined) {
      Level level =
          Level.of(
              Stream.concat(arguments.stream(), Stream.of(defined.function().body())).toList());
      return new Term.DefinedCall(call.span(), defined.function(), arguments, level);
    }
    arguments.forEach(Scope::requireStatic);
    return new Term.RuntimeCall(call.span(), ((Namespace.Observed) callee).function(), arguments);
  }

  static boolean overlap(Type a, Type b) {
    if (a instanceof Type.Elements x && b instanceof Type.Elements y) {
      return !Collections.disjoint(x.kinds(), y.kinds());
    }
    return Type.common(a, b).isPresent();
  }
}

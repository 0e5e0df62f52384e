package dev.proviso.aadl.xmi;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.classifier.Declarations;
import dev.proviso.aadl.model.Decimals;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.model.PropertyType;
import dev.proviso.aadl.model.Units;
import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.property.PropertyDefinition;
import dev.proviso.aadl.property.ValueTerm;
import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.syntax.AadlUnit;
import dev.proviso.aadl.syntax.Ident;
import dev.proviso.aadl.syntax.PropertyExpr;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sosy_lab.common.rationals.Rational;

/** Reads the property values of an instance file. Faults are {@link Unresolved}. */
public final class XmiValues {
  /** First literals of the types in AADL_Project that have had one order in every OSATE. */
  private static final Set<String> STABLE = Set.of("ps", "bits", "periodic", "kips");

  private final XmiDocument document;
  private final LinkedText text;
  private final Declarations declarations;
  private final Function<XmiElement, @Nullable Element> instances;
  private final Map<String, Optional<String>> literals = new HashMap<>();

  public XmiValues(
      XmiDocument document,
      LinkedText text,
      Declarations declarations,
      Function<XmiElement, @Nullable Element> instances) {
    this.document = document;
    this.text = text;
    this.declarations = declarations;
    this.instances = instances;
  }

  /** The property of an association; null, with a warning, if nothing declares it. */
  public @Nullable PropertyDefinition property(XmiElement association) {
    XmiLink link = XmiLink.of(association.link("property"));
    String name = text.entryName(link);
    List<Property> found = name == null ? List.of() : declarations.properties().find(name);
    if (!found.isEmpty()) {
      return (PropertyDefinition) found.get(0);
    }
    if (name == null) {
      throw new Unresolved(
          association.location(),
          "this value belongs to a property that cannot be identified without " + link.file());
    }
    if (text.unit(link) == null) {
      declarations.properties().noteMissing(name.substring(0, Math.max(0, name.indexOf("::"))));
    } else {
      declarations
          .faults()
          .warn(null, "the instance file has values for " + name + ", which is not declared");
    }
    return null;
  }

  /** The meaning of a value element. */
  public ValueTerm term(@Nullable XmiElement value, PropertyType type, Location around) {
    if (value == null) {
      throw new Unresolved(around, "a value is missing here");
    }
    Location at = value.location();
    if (value.type().equals("ListValue") && type instanceof PropertyType.ListType list) {
      return ValueTerm.list(
          value.children("ownedListElement").stream()
              .map(item -> term(item, list.of(), at))
              .toList());
    }
    if (value.type().equals("RangeValue") && type instanceof PropertyType.RangeType range) {
      return ValueTerm.range(
          term(value.child("minimum"), range.of(), at),
          term(value.child("maximum"), range.of(), at),
          at);
    }
    if (value.type().equals("RecordValue") && type instanceof PropertyType.RecordType record) {
      return record(value, record);
    }
    if (value.type().equals("NamedValue")
        && !value.link("namedValue").contains("Literal")
        && !requireChild(value, "namedValue").type().endsWith("Literal")) {
      return named(XmiLink.of(value.link("namedValue")), type, at);
    }
    if (type instanceof PropertyType.ListType list) {
      return ValueTerm.list(List.of(term(value, list.of(), at)));
    }
    if (value.type().equals("Operation") && type instanceof PropertyType.NumberType) {
      ValueTerm operand = term(value.child("ownedPropertyExpression"), type, at);
      return value.attribute("op", "").matches("-|minus") ? ValueTerm.negated(operand) : operand;
    }
    Value simple = simple(value, type);
    if (simple == null) {
      throw new Unresolved(
          at, "this " + value.type() + " cannot be read as a value of its property");
    }
    return new ValueTerm.Known(simple);
  }

  private static XmiElement requireChild(XmiElement parent, String tag) {
    XmiElement child = parent.child(tag);
    if (child == null) {
      throw new Unresolved(parent.location(), "this element has no " + tag);
    }
    return child;
  }

  private @Nullable Value simple(XmiElement value, PropertyType type) {
    if (type instanceof PropertyType.NumberType number) {
      return value.type().matches("(Integer|Real)Literal") ? number(value, number) : null;
    }
    if (type instanceof PropertyType.EnumType enumeration && value.type().equals("NamedValue")) {
      return new Value.Literal(Names.key(literal(value, "namedValue", enumeration.literals())));
    }
    if (type instanceof PropertyType.BooleanType && value.type().equals("BooleanLiteral")) {
      return new Value.Bool(value.attribute("value", "").equals("true"));
    }
    if (type instanceof PropertyType.StringType && value.type().equals("StringLiteral")) {
      return new Value.Text(value.attribute("value", ""));
    }
    if (type instanceof PropertyType.ClassifierType) {
      var classifier = text.classifier(XmiLink.of(value.link("classifier")));
      return classifier == null ? null : new Value.Text(classifier.qualifiedName());
    }
    List<XmiElement> targets = document.targets(value, "referencedInstanceObject");
    Element target = targets.size() == 1 ? instances.apply(targets.get(0)) : null;
    return target != null && type instanceof PropertyType.ReferenceType
        ? new Value.Ref(target)
        : null;
  }

  private @Nullable Value number(XmiElement value, PropertyType.NumberType type) {
    String digits = value.attribute("value", "0");
    if (!digits.matches("-?\\d{1,40}(\\.\\d{1,40})?([eE][-+]?\\d{1,3})?")) {
      return null;
    }
    Rational number = Decimals.exact(new BigDecimal(digits));
    Units units = type.units().orElse(null);
    if (units != null && (number.signum() != 0 || value.child("unit") != null)) {
      String unit = literal(value, "unit", List.copyOf(units.factors().keySet()));
      number = number.times(units.factor(unit).orElseThrow());
    }
    return type.integer() && !number.isIntegral() ? null : new Value.Num(number);
  }

  /**
   * Literals are linked by position. Where the link is to an OSATE whose sets differ from ours,
   * only the position within the type is left, which is safe for types that have never changed.
   */
  private String literal(XmiElement value, String tag, List<String> declared) {
    String href = requireChild(value, tag).attribute("href", "");
    XmiLink link = XmiLink.of(href);
    String named =
        literals.computeIfAbsent(href, key -> Optional.ofNullable(text.literal(link))).orElse("");
    for (String literal : declared) {
      if (literal.equalsIgnoreCase(named)) {
        return literal;
      }
    }
    boolean stable =
        link.isIntoOsate()
            && declarations.workspace().standard(Names.key(link.stem())) != null
            && (!link.stem().equalsIgnoreCase("AADL_Project")
                || STABLE.contains(Names.key(declared.get(0))));
    String literal = stable ? XmiLink.pick(declared, link.lastIndex()) : null;
    if (literal == null) {
      throw new Unresolved(
          value.location(),
          "this value cannot be read without the "
              + link.stem()
              + " that the instance was made with");
    }
    return literal;
  }

  private ValueTerm named(XmiLink link, PropertyType type, Location at) {
    String name = text.entryName(link);
    AadlUnit set = text.unit(link);
    if (name == null || set == null || text.isMissing(link)) {
      throw new Unresolved(at, "this value is declared in " + link.file() + ", which is missing");
    }
    return declarations
        .properties()
        .check(new PropertyExpr.Named(Ident.of(name, at), at), type, set);
  }

  private ValueTerm record(XmiElement value, PropertyType.RecordType type) {
    List<String> names = List.copyOf(type.fields().keySet());
    Map<String, ValueTerm> fields = new LinkedHashMap<>();
    for (XmiElement field : value.children("ownedFieldValue")) {
      String name = XmiLink.pick(names, XmiLink.of(field.link("property")).lastIndex());
      if (name == null) {
        throw new Unresolved(field.location(), "this field is not in the record's type");
      }
      PropertyType fieldType = requireNonNull(type.fields().get(name));
      fields.put(name, term(field.child("ownedValue"), fieldType, field.location()));
    }
    return ValueTerm.record(fields);
  }
}

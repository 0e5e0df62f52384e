package dev.proviso.aadl.xmi;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.classifier.Declarations;
import dev.proviso.aadl.model.PropertyType;
import dev.proviso.aadl.resolve.ClassifierNames.Declared;
import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.syntax.AadlUnit;
import dev.proviso.aadl.syntax.ClassifierDecl;
import dev.proviso.aadl.syntax.Ident;
import dev.proviso.aadl.syntax.MemberDecl;
import dev.proviso.aadl.syntax.PropertySetEntry;
import dev.proviso.aadl.syntax.PropertyTypeExpr;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows the links of an instance file into the AADL text that it was made from. */
public final class LinkedText {
  private final Declarations declarations;
  private final Map<String, AadlUnit> unitsByFile;
  private final Map<XmiLink, Optional<Declared>> classifiers = new HashMap<>();

  /** {@code unitsByFile} has the user's files, under the names that links use for them. */
  public LinkedText(Declarations declarations, Map<String, AadlUnit> unitsByFile) {
    this.declarations = declarations;
    this.unitsByFile = unitsByFile;
  }

  /** The link from the system instance to its implementation. */
  public static XmiLink rootLink(XmiElement system) {
    return XmiLink.of(
        Stream.of("componentImplementation", "systemImplementation", "classifier")
            .map(system::link)
            .filter(link -> !link.isEmpty())
            .findFirst()
            .orElse(""));
  }

  /** The user's unit that a link leads into, else the standard one of that name. */
  @Nullable AadlUnit unit(XmiLink link) {
    AadlUnit own = unitsByFile.get(link.file());
    return own != null ? own : declarations.workspace().standard(Names.key(link.stem()));
  }

  /** Whether the link leads to a file of the project that is not there. */
  boolean isMissing(XmiLink link) {
    return !unitsByFile.containsKey(link.file()) && !link.isIntoOsate();
  }

  /** Whether positions in the link count the declarations of the text that proviso has. */
  boolean hasKnownPositions(XmiLink link) {
    return unitsByFile.containsKey(link.file())
        || (link.isIntoOsate() && link.file().contains("contrib"));
  }

  /** The classifier that a link leads to, or into. */
  public @Nullable Declared classifier(XmiLink link) {
    return classifiers
        .computeIfAbsent(link.toClassifier(), key -> Optional.ofNullable(search(key)))
        .orElse(null);
  }

  private @Nullable Declared search(XmiLink link) {
    AadlUnit unit = unit(link);
    if (unit == null) {
      return null;
    }
    Map<String, Declared> declared = declarations.names().declaredIn(unit);
    List<String> steps = link.steps();
    if (steps.size() < 2) {
      String prefix = unit.name().key().replace("::", ".") + ".";
      String name = Names.key(link.fragment()).replace("::", ".");
      return name.startsWith(prefix) ? declared.get(name.substring(prefix.length())) : null;
    }
    boolean isPrivate = steps.get(0).contains("Private");
    ClassifierDecl written =
        XmiLink.pick(
            unit.classifiers().stream().filter(each -> each.isPrivate() == isPrivate).toList(),
            XmiLink.index(steps.get(1)));
    return written == null ? null : declared.get(written.name().key());
  }

  /** The classifier of a component instance. Older files only link to its subcomponent. */
  public @Nullable Declared classifierOf(XmiElement component) {
    if (component.child("classifier") != null || component.child("subcomponent") == null) {
      return classifier(rootLink(component));
    }
    Declared whole = classifier(XmiLink.of(component.link("subcomponent")));
    for (MemberDecl member :
        whole == null ? List.<MemberDecl>of() : whole.declaration().members()) {
      if (member instanceof MemberDecl.SubcomponentDecl part
          && part.classifier() != null
          && part.name().text().equalsIgnoreCase(component.attribute("name", ""))) {
        return quietly(part.classifier().name(), requireNonNull(whole));
      }
    }
    return null;
  }

  /** The classifier, and all that it extends or implements. */
  public Set<Declared> lineage(Declared classifier) {
    Set<Declared> lineage = new LinkedHashSet<>();
    Deque<Declared> open = new ArrayDeque<>(List.of(classifier));
    while (!open.isEmpty()) {
      Declared next = open.poll();
      ClassifierDecl written = next.declaration();
      if (lineage.add(next)) {
        Stream.of(written.base(), written.name().beforeDot())
            .filter(Objects::nonNull)
            .map(name -> quietly(name, next))
            .filter(Objects::nonNull)
            .forEach(open::add);
      }
    }
    return lineage;
  }

  private @Nullable Declared quietly(Ident name, Declared from) {
    try {
      return declarations.names().find(name, from.unit());
    } catch (Unresolved missing) {
      return null;
    }
  }

  /** The name of the declared connection that a link leads to. */
  public @Nullable String connectionName(XmiLink link) {
    Declared whole = classifier(link);
    List<String> steps = link.steps();
    if (whole == null || steps.size() != 3) {
      return null;
    }
    String feature = XmiLink.feature(steps.get(2));
    List<MemberDecl> ofKind = new ArrayList<>();
    for (MemberDecl member : whole.declaration().members()) {
      if (member instanceof MemberDecl.ConnectionDecl connection
          && feature.equalsIgnoreCase(
              "owned" + connection.kind().name().replace("_", "") + "Connection")) {
        ofKind.add(member);
      }
    }
    MemberDecl connection = XmiLink.pick(ofKind, link.lastIndex());
    return connection == null ? null : connection.name().key();
  }

  /** The qualified name of the property or constant that a link leads to. */
  @Nullable String entryName(XmiLink link) {
    List<String> steps = link.steps();
    if (steps.isEmpty()) {
      return link.fragment().replace(".", "::");
    }
    AadlUnit set = unit(link);
    PropertySetEntry entry =
        set == null || !hasKnownPositions(link) ? null : entry(set, steps.get(0));
    return set == null || entry == null ? null : set.name() + "::" + entry.name();
  }

  private static @Nullable PropertySetEntry entry(AadlUnit set, String step) {
    var kind =
        switch (XmiLink.feature(step)) {
          case "ownedPropertyType" -> PropertySetEntry.Kind.TYPE;
          case "ownedPropertyConstant" -> PropertySetEntry.Kind.CONSTANT;
          default -> PropertySetEntry.Kind.PROPERTY;
        };
    return XmiLink.pick(
        set.entries().stream().filter(entry -> entry.kind() == kind).toList(), XmiLink.index(step));
  }

  /** The unit or enumeration literal that a link leads to. */
  @Nullable String literal(XmiLink link) {
    List<String> steps = link.steps();
    if (steps.isEmpty()) {
      return link.fragment().substring(link.fragment().lastIndexOf('.') + 1);
    }
    AadlUnit set = unit(link);
    PropertySetEntry entry =
        set == null || !hasKnownPositions(link) ? null : entry(set, steps.get(0));
    PropertyTypeExpr type = entry == null ? null : entry.type();
    for (String step : steps.subList(1, steps.size())) {
      if (type instanceof PropertyTypeExpr.ListOf list && step.contains("ElementType")) {
        type = list.of();
      } else if (type instanceof PropertyTypeExpr.RangeOf range && step.contains("NumberType")) {
        type = range.of();
      } else if (type instanceof PropertyTypeExpr.Numeric number && step.contains("UnitsType")) {
        type = number.units();
      } else if (type instanceof PropertyTypeExpr.RecordOf record && step.contains("Field")) {
        PropertyTypeExpr.Field field = XmiLink.pick(record.fields(), XmiLink.index(step));
        type = field == null ? null : field.type();
      }
    }
    if (type instanceof PropertyTypeExpr.UnitList list) {
      return XmiLink.pick(
          list.units().stream().map(unit -> unit.name().text()).toList(), link.lastIndex());
    }
    return type instanceof PropertyTypeExpr.Plain plain
            && plain.type() instanceof PropertyType.EnumType enumeration
        ? XmiLink.pick(enumeration.literals(), link.lastIndex())
        : null;
  }
}

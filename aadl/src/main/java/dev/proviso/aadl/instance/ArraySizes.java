package dev.proviso.aadl.instance;

import dev.proviso.aadl.classifier.ClassifierMember;
import dev.proviso.aadl.model.Lookup;
import dev.proviso.aadl.model.PropertyType;
import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.property.PropertyDefinition;
import dev.proviso.aadl.property.ValueTerm;
import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.syntax.MemberDecl;
import dev.proviso.aadl.syntax.PropertyExpr;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Works out the dimensions of arrays, which may be constants or properties. */
final class ArraySizes {
  private static final PropertyType INTEGER =
      new PropertyType.NumberType(true, Optional.empty(), Optional.empty());

  private record FromProperty(
      ComponentNode component, PropertyDefinition property, Lookup seen, Location at) {}

  private final InstanceTree tree;
  private final List<FromProperty> fromProperties = new ArrayList<>();

  ArraySizes(InstanceTree tree) {
    this.tree = tree;
  }

  /** The dimensions of a subcomponent or a feature of {@code component}. */
  int[] of(ClassifierMember member, ComponentNode component) {
    List<MemberDecl.Dimension> dimensions =
        member.declaration() instanceof MemberDecl.SubcomponentDecl subcomponent
            ? subcomponent.dimensions()
            : ((MemberDecl.FeatureDecl) member.declaration()).dimensions();
    if (dimensions.isEmpty()) {
      return member.refines() == null ? InstanceNode.SCALAR : of(member.refines(), component);
    }
    int[] sizes = new int[dimensions.size()];
    long count = 1;
    for (int d = 0; d < sizes.length; d++) {
      sizes[d] = size(dimensions.get(d), member, component);
      count *= sizes[d];
      tree.checkRoomFor(0, count, member.name());
    }
    return sizes;
  }

  private int size(
      MemberDecl.Dimension dimension, ClassifierMember member, ComponentNode component) {
    PropertyExpr written = dimension.size();
    Value value = null;
    if (written != null) {
      ValueTerm term = tree.properties.check(written, INTEGER, member.owner().unit());
      if (term instanceof ValueTerm.Known known) {
        value = known.value();
      } else if (term instanceof ValueTerm.OtherProperty other) {
        Lookup seen = tree.lookup(component, other.property());
        fromProperties.add(new FromProperty(component, other.property(), seen, dimension.at()));
        value = valueOf(seen);
      }
    }
    if (!(value instanceof Value.Num number)) {
      throw new Unresolved(
          dimension.at(), "the size of the array " + member.name() + " is not given");
    }
    if (number.value().signum() <= 0) {
      throw new Unresolved(
          dimension.at(), "the array " + member.name() + " needs a size of at least 1");
    }
    return number.value().getNum().min(BigInteger.valueOf(Integer.MAX_VALUE)).intValue();
  }

  private static @Nullable Value valueOf(Lookup lookup) {
    return lookup instanceof Lookup.Found found ? found.value() : null;
  }

  /** Sizes are needed before contained associations can be followed, so these must not matter. */
  void checkUnchanged() {
    for (FromProperty use : fromProperties) {
      if (!Objects.equals(
          valueOf(use.seen()), valueOf(tree.lookup(use.component(), use.property())))) {
        tree.faults.error(
            use.at(),
            use.property().name()
                + " gives the size of an array, so it cannot be set with 'applies to'");
      }
    }
  }
}

package dev.proviso.aadl.instance;

import dev.proviso.aadl.model.Feature;
import dev.proviso.aadl.property.PropertyDefinition;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A feature instance. */
final class FeatureNode extends InstanceNode implements Feature, PropertyDefinition.Classified {
  private final Kind kind;
  private final Direction direction;

  List<Feature> members = List.of();

  /** Why its classifier cannot be read, if it names one in a package that is missing. */
  @Nullable String unknownClassifier;

  /** The connections of its component that end at it. */
  List<LinkNode> links = List.of();

  /** Those that end at it, or at one of its members. */
  List<LinkNode> linksWithin = List.of();

  boolean triggersTransition;

  FeatureNode(
      InstanceNode holder, String key, int[] index, Location at, Kind kind, Direction direction) {
    super(holder, key, index, at);
    this.kind = kind;
    this.direction = direction;
  }

  @Override
  public Kind kind() {
    return kind;
  }

  @Override
  public Direction direction() {
    return direction;
  }

  @Override
  public List<Feature> members() {
    return members;
  }

  @Override
  public boolean isA(String qualifiedClassifier) {
    return classifier != null && classifier.isKindOf(Names.key(qualifiedClassifier));
  }

  /** Itself, or the outermost feature group around it. */
  FeatureNode outermost() {
    return holder instanceof FeatureNode group ? group.outermost() : this;
  }

  void attach(LinkNode link) {
    links = plus(links, link);
    for (InstanceNode at = this; at instanceof FeatureNode feature; at = at.holder) {
      feature.linksWithin = plus(feature.linksWithin, link);
    }
  }

  private static List<LinkNode> plus(List<LinkNode> known, LinkNode link) {
    List<LinkNode> all = known.isEmpty() ? new ArrayList<>(2) : known;
    all.add(link);
    return all;
  }

  /** The connections of its component that end within it, or at a group around it. */
  List<LinkNode> linksTouching() {
    List<LinkNode> all = new ArrayList<>(linksWithin);
    for (InstanceNode at = holder; at instanceof FeatureNode group; at = at.holder) {
      all.addAll(group.links);
    }
    return all;
  }

  boolean isPort() {
    return kind == Kind.DATA_PORT || kind == Kind.EVENT_PORT || kind == Kind.EVENT_DATA_PORT;
  }

  boolean isAccess() {
    return switch (kind) {
      case DATA_ACCESS, BUS_ACCESS, SUBPROGRAM_ACCESS, SUBPROGRAM_GROUP_ACCESS -> true;
      default -> false;
    };
  }

  /** Whether something can pass it in this direction. Access works both ways. */
  boolean passes(Direction way) {
    return direction == way || direction == Direction.IN_OUT || isAccess();
  }
}

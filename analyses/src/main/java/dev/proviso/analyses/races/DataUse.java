package dev.proviso.analyses.races;

import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Feature;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Value;
import dev.proviso.analyses.Facts;
import dev.proviso.analyses.GiveUp;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One way in which a component reaches a data component.
 *
 * @param user a thread, or another component whose timing is not known
 * @param lock the protocol that protects the access, in lower case
 */
record DataUse(Component data, Component user, boolean writes, Optional<String> lock) {
  /** These keep only the threads of the same processor out. */
  private static final Set<String> LOCAL_LOCKS = Set.of("interrupt_masking", "maximum_priority");

  static List<DataUse> all(Model model, Facts facts) {
    var uses = new LinkedHashSet<DataUse>();
    for (Connection connection : model.connections()) {
      add(facts, connection, connection.source(), connection.destination(), uses);
      add(facts, connection, connection.destination(), connection.source(), uses);
    }
    // A thread needs no connection to use its own data.
    for (DataUse use : List.copyOf(uses)) {
      enclosing(use.data())
          .filter(owner -> owner.category() == Category.THREAD)
          .findFirst()
          .ifPresent(owner -> uses.add(of(facts, use.data(), owner, true, Optional.empty())));
    }
    return List.copyOf(uses);
  }

  private static void add(
      Facts facts, Connection connection, Element end, Element other, Set<DataUse> uses) {
    // The end may also be a subprogram that the data offers.
    Component data = enclosing(end).filter(DataUse::isData).findFirst().orElse(null);
    // What goes on inside data counts through the calls of its subprograms.
    if (data == null || isData(connection.parent().orElseThrow())) {
      return;
    } else if (!connection.activeWhen().isEmpty()) {
      throw new GiveUp(
          connection.path() + " exists only in some modes, and the analysis does not cover modes");
    }
    Component user =
        enclosing(other)
            .filter(component -> component.category() == Category.THREAD)
            .findFirst()
            .orElseGet(() -> enclosing(other).findFirst().orElseThrow());
    if (other instanceof Feature feature && feature.kind() == Feature.Kind.DATA_ACCESS) {
      boolean reads =
          isReadOnly(facts, facts.isTrue(feature, "explicit(x.Access_Right)") ? feature : data);
      uses.add(of(facts, data, user, !reads, lockOf(facts, feature)));
    } else {
      boolean reads = connection.kind() == Connection.Kind.PORT && connection.source().equals(data);
      uses.add(of(facts, data, user, !reads, Optional.empty()));
    }
  }

  private static DataUse of(
      Facts facts, Component data, Component user, boolean writes, Optional<String> ownLock) {
    Optional<String> lock =
        enclosing(data)
            .takeWhile(DataUse::isData)
            .flatMap(whole -> lockOf(facts, whole).stream())
            .findFirst()
            .or(() -> ownLock);
    return new DataUse(data, user, writes, lock);
  }

  private static boolean isData(Component component) {
    return component.category() == Category.DATA;
  }

  static boolean isReadOnly(Facts facts, Element element) {
    return facts.isTrue(element, "x.Access_Right = \"read_only\"");
  }

  private static Optional<String> lockOf(Facts facts, Element element) {
    return facts
        .optional(element, "x.Concurrency_Control_Protocol")
        .map(protocol -> ((Value.Literal) protocol).name())
        .filter(protocol -> !protocol.startsWith("none"));
  }

  /** The element, if it is a component, and the components around it, from the inside out. */
  static Stream<Component> enclosing(Element element) {
    Stream<Component> around = element.parent().stream().flatMap(DataUse::enclosing);
    return element instanceof Component self ? Stream.concat(Stream.of(self), around) : around;
  }

  /** Any number of threads may be in a subprogram that lies outside them all. */
  boolean isReentrant() {
    return user.category() == Category.SUBPROGRAM || user.category() == Category.SUBPROGRAM_GROUP;
  }

  boolean isLocked(boolean onOneProcessor) {
    return lock.isPresent() && (onOneProcessor || !LOCAL_LOCKS.contains(lock.get()));
  }
}

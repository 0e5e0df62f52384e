package dev.proviso.aadl.instance;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.model.Lookup;
import dev.proviso.aadl.model.ModeCondition;
import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.property.PropertyDefinition;
import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.source.Location;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the elements of the arrays at the two ends of a connection or a flow specification, as
 * {@code Connection_Pattern} and {@code Connection_Set} say. As in OSATE, the dimensions of an end
 * count from the feature outwards.
 */
final class ArrayPatterns {
  private final InstanceTree tree;

  ArrayPatterns(InstanceTree tree) {
    this.tree = tree;
  }

  /** Takes a pair of elements, which is joined while the conditions are true. */
  interface PairAction {
    void accept(InstanceNode source, InstanceNode destination, List<ModeCondition> when);
  }

  /** One end: its nodes from the feature up to the container, and their free dimensions. */
  private record End(List<InstanceNode> chain, List<InstanceNode> pinned, List<Integer> sizes) {
    static End of(InstanceNode node, InstanceNode container, List<InstanceNode> pinned) {
      var end = new End(new ArrayList<>(), pinned, new ArrayList<>());
      for (InstanceNode at = node; at != container; at = requireNonNull(at.holder)) {
        end.chain.add(at);
        if (end.isFree(at)) {
          Arrays.stream(at.array().sizes).forEach(end.sizes::add);
        }
      }
      return end;
    }

    boolean isFree(InstanceNode node) {
      return node.index.length > 0 && !pinned.contains(node);
    }

    InstanceNode at(List<Integer> indices, Location declared) {
      InstanceNode node = chain.get(chain.size() - 1).holder;
      int from = sizes.size();
      for (int i = chain.size() - 1; i >= 0 && node != null; i--) {
        InstanceNode first = chain.get(i);
        NodeArray array = node.part(first.key);
        if (array == null) {
          node = null;
        } else if (isFree(first)) {
          from -= first.index.length;
          node = array.at(indices, from);
        } else {
          node = array.at(Arrays.stream(first.index).boxed().toList(), 0);
        }
      }
      if (node == null || (!sizes.isEmpty() && indices.size() != sizes.size())) {
        throw new Unresolved(
            declared, "the end " + chain.get(0).key + " has no element at the indices " + indices);
      }
      return node;
    }
  }

  /**
   * Passes on each pair of elements. The ends are in the declared direction of {@code outermost}.
   * Throws {@link Unresolved}.
   */
  void expand(
      DeclarationNode outermost,
      List<? extends DeclarationNode> links,
      InstanceNode source,
      InstanceNode destination,
      PairAction action) {
    ComponentNode container = outermost.component();
    if (!isInArray(source, container) && !isInArray(destination, container)) {
      action.accept(source, destination, List.of());
      return;
    }
    List<InstanceNode> pinned = new ArrayList<>();
    for (DeclarationNode declared : links) {
      if (declared instanceof LinkNode link) {
        pinned.addAll(link.pinned);
      }
    }
    End from = End.of(source, container, pinned);
    End to = End.of(destination, container, pinned);
    Location at = outermost.location();
    Lookup sets = valueOn(links, "Connection_Set");
    inEachMode(
        valueOn(links, "Connection_Pattern"),
        List.of(),
        at,
        (patterns, outer) ->
            inEachMode(
                sets,
                outer,
                at,
                (set, when) ->
                    new Pairing(
                            from,
                            to,
                            outermost,
                            (i, j) -> action.accept(from.at(i, at), to.at(j, at), when))
                        .run(patterns, set)));
  }

  /** Passes on each value that a lookup has, or null where it has none, with its modes. */
  private static void inEachMode(
      Lookup lookup,
      List<ModeCondition> when,
      Location at,
      BiConsumer<@Nullable Value, List<ModeCondition>> action) {
    if (lookup instanceof Lookup.Modal modal) {
      modal
          .byMode()
          .forEach(
              (mode, inner) ->
                  inEachMode(
                      inner,
                      ModeConditions.and(
                          when, List.of(new ModeCondition(modal.owner(), Set.of(mode)))),
                      at,
                      action));
    } else if (lookup instanceof Lookup.Unreadable unreadable) {
      throw new Unresolved(at, "which elements this joins is unknown: " + unreadable.reason());
    } else if (ModeConditions.isPossible(when)) {
      action.accept(lookup instanceof Lookup.Found found ? found.value() : null, when);
    }
  }

  private static boolean isInArray(InstanceNode end, InstanceNode container) {
    return end != container
        && (end.index.length > 0 || isInArray(requireNonNull(end.holder), container));
  }

  private Lookup valueOn(List<? extends DeclarationNode> links, String name) {
    PropertyDefinition property = tree.properties.predeclared("Communication_Properties::" + name);
    for (DeclarationNode link : links) {
      Lookup lookup = property == null ? new Lookup.Absent() : tree.lookup(link, property);
      if (!(lookup instanceof Lookup.Absent)) {
        return lookup;
      }
    }
    return new Lookup.Absent();
  }

  private static List<Value> items(@Nullable Value list) {
    return list instanceof Value.Items items ? items.items() : List.of();
  }

  private static List<Integer> indices(Value pair, String field) {
    return items(((Value.Fields) pair).fields().get(field)).stream()
        .map(index -> ((Value.Num) index).value().getNum())
        .map(index -> index.bitLength() < Integer.SIZE ? index.intValue() : 0)
        .toList();
  }

  private static List<String> defaultPattern(End from, End to, Location at) {
    int sources = from.sizes().size();
    int destinations = to.sizes().size();
    if (sources == 0 || destinations == 0) {
      return Collections.nCopies(
          sources + destinations, sources == 0 ? "one_to_all" : "all_to_one");
    }
    if (sources != destinations) {
      throw new Unresolved(
          at, "the ends are arrays with unequal dimensions, so a Connection_Pattern is needed");
    }
    return Collections.nCopies(sources, "one_to_one");
  }

  /** Walks the dimensions of both ends, one pattern at a time. */
  private final class Pairing {
    final End from;
    final End to;
    final DeclarationNode declared;
    final Location at;
    final BiConsumer<List<Integer>, List<Integer>> action;
    final List<Integer> sources = new ArrayList<>();
    final List<Integer> destinations = new ArrayList<>();

    Pairing(
        End from,
        End to,
        DeclarationNode declared,
        BiConsumer<List<Integer>, List<Integer>> action) {
      this.from = from;
      this.to = to;
      this.declared = declared;
      this.at = declared.location();
      this.action = action;
    }

    void run(@Nullable Value patterns, @Nullable Value set) {
      if (patterns == null && set == null) {
        run(defaultPattern(from, to, at));
      }
      for (Value pattern : items(patterns)) {
        run(items(pattern).stream().map(item -> ((Value.Literal) item).name()).toList());
      }
      for (Value pair : items(set)) {
        action.accept(indices(pair, "src"), indices(pair, "dst"));
      }
    }

    private void run(List<String> patterns) {
      if (patterns.isEmpty()) {
        if (sources.size() == from.sizes().size() && destinations.size() == to.sizes().size()) {
          action.accept(sources, destinations);
        } else {
          LeftOutNode.add(
              tree,
              declared,
              declared.declaration().name()
                  + " is left out: its Connection_Pattern does not cover every dimension of its ends");
        }
        return;
      }
      String pattern = patterns.get(0);
      List<String> rest = patterns.subList(1, patterns.size());
      int rows = pattern.equals("one_to_all") ? 0 : next(from, sources);
      int columns = pattern.equals("all_to_one") ? 0 : next(to, destinations);
      if (rows == 0 || columns == 0 || pattern.equals("all_to_all")) {
        tree.checkRoomFor(0, (long) rows * columns, declared.declaration().name());
        for (int i = Math.min(1, rows); i <= rows; i++) {
          for (int j = Math.min(1, columns); j <= columns; j++) {
            step(i, j, rest);
          }
        }
        return;
      }
      if (rows != columns) {
        throw new Unresolved(
            at,
            "the arrays at the ends have %d and %d elements, but %s needs equal sizes"
                .formatted(rows, columns, pattern));
      }
      for (int i = 1; i <= rows; i++) {
        int j = partner(pattern, i, rows);
        if (j >= 1 && j <= rows) {
          step(i, j, rest);
        }
      }
    }

    private int next(End end, List<Integer> taken) {
      if (taken.size() >= end.sizes().size()) {
        throw new Unresolved(at, "the Connection_Pattern has more dimensions than the arrays");
      }
      return end.sizes().get(taken.size());
    }

    /** An index of 0 means that the pattern takes no dimension from that end. */
    private void step(int i, int j, List<String> rest) {
      int sourceCount = sources.size();
      int destinationCount = destinations.size();
      if (i > 0) {
        sources.add(i);
      }
      if (j > 0) {
        destinations.add(j);
      }
      run(rest);
      sources.subList(sourceCount, sources.size()).clear();
      destinations.subList(destinationCount, destinations.size()).clear();
    }

    /** The destination for source {@code i}; outside 1 to {@code size} if it has none. */
    private int partner(String pattern, int i, int size) {
      if (pattern.startsWith("cyclic_")) {
        return Math.floorMod(partner(pattern.substring("cyclic_".length()), i, size) - 1, size) + 1;
      }
      return switch (pattern) {
        case "one_to_one" -> i;
        case "next" -> i + 1;
        case "previous" -> i - 1;
        case "next_next" -> i + 2;
        case "previous_previous" -> i - 2;
        case "odd_to_odd" -> i % 2 == 1 ? i : 0;
        case "even_to_even" -> i % 2 == 0 ? i : 0;
        default -> throw new Unresolved(at, "the connection pattern " + pattern + " is not known");
      };
    }
  }
}

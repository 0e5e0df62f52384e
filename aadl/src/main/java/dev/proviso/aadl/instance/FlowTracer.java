package dev.proviso.aadl.instance;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.ModeCondition;
import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.syntax.ElementPath;
import dev.proviso.aadl.syntax.Ident;
import dev.proviso.aadl.syntax.MemberDecl.FlowDecl;
import dev.proviso.aadl.syntax.MemberDecl.FlowKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Follows a declared end-to-end flow through flow implementations and semantic connections. It
 * forks wherever there are several: array elements, implementations, members of a feature group.
 */
final class FlowTracer {
  /** One way along the flow. */
  record Traced(List<Element> steps, List<ModeCondition> conditions) {}

  /** The steps of a declaration that are still to come, and those of the declarations around it. */
  private record Cursor(
      ComponentNode context, FlowDecl flow, List<ElementPath> rest, @Nullable Cursor outer) {
    Cursor next() {
      return new Cursor(context, flow, rest.subList(1, rest.size()), outer);
    }
  }

  /** The steps so far, the last one first. */
  private record Trail(InstanceNode step, @Nullable Trail before) {}

  /**
   * A flow under way.
   *
   * @param pending the declared connections since the last step
   * @param exit where the next connection must start
   */
  private record Branch(
      Cursor cursor,
      @Nullable Trail trail,
      List<Ident> pending,
      @Nullable InstanceNode exit,
      List<ModeCondition> conditions) {
    Branch at(Cursor moved, List<ModeCondition> more) {
      return new Branch(moved, trail, pending, exit, ModeConditions.and(conditions, more));
    }

    Branch through(@Nullable ConnectionNode connection, InstanceNode step, InstanceNode leaving) {
      Trail before = connection == null ? trail : new Trail(connection, trail);
      List<ModeCondition> all = ModeConditions.and(conditions, step.conditions);
      return new Branch(
          cursor,
          new Trail(step, before),
          List.of(),
          leaving,
          connection == null ? all : ModeConditions.and(all, connection.conditions));
    }
  }

  private final InstanceTree tree;

  private final ConnectionIndex connections;

  FlowTracer(InstanceTree tree) {
    this.tree = tree;
    connections = new ConnectionIndex(tree.connections);
  }

  /** Throws {@link Unresolved}. */
  List<Traced> trace(DeclarationNode declared) {
    var flow = (FlowDecl) declared.declaration();
    var start = new Cursor(declared.component(), flow, flow.steps(), null);
    Deque<Branch> open = new ArrayDeque<>();
    open.push(new Branch(start, null, List.of(), null, declared.conditions));
    List<Traced> traced = new ArrayList<>();
    while (!open.isEmpty()) {
      Branch branch = open.pop();
      tree.count(declared.location());
      Cursor cursor = branch.cursor();
      if (!ModeConditions.isPossible(branch.conditions())) {
        continue;
      }
      if (!cursor.rest().isEmpty()) {
        List<Branch> next = advance(branch.at(cursor.next(), List.of()), cursor.rest().get(0));
        for (int i = next.size() - 1; i >= 0; i--) {
          open.push(next.get(i));
        }
      } else if (cursor.outer() != null) {
        open.push(branch.at(cursor.outer(), List.of()));
      } else if (branch.trail() != null) {
        traced.add(new Traced(steps(branch.trail()), branch.conditions()));
      }
    }
    return traced;
  }

  private static List<Element> steps(Trail last) {
    Deque<Element> steps = new ArrayDeque<>();
    for (Trail trail = last; trail != null; trail = trail.before()) {
      steps.push(trail.step());
    }
    return List.copyOf(steps);
  }

  private List<Branch> advance(Branch branch, ElementPath path) {
    ComponentNode context = branch.cursor().context();
    List<InstanceNode> named = InstancePaths.step(context, path.steps().get(0));
    if (named.isEmpty()) {
      return List.of();
    }
    if (named.get(0) instanceof LinkNode link) {
      List<Ident> pending = new ArrayList<>(branch.pending());
      pending.add(link.declaration().name());
      return List.of(
          new Branch(branch.cursor(), branch.trail(), pending, branch.exit(), branch.conditions()));
    }
    if (named.get(0) instanceof DeclarationNode nested) {
      return List.of(nest(branch, nested, path));
    }
    List<Branch> next = new ArrayList<>();
    if (named.get(0) instanceof FeatureNode) {
      throughAccessed(branch, next);
      return next;
    }
    for (InstanceNode element : reachable(branch, named)) {
      var component = (ComponentNode) element;
      if (path.steps().size() == 1) {
        throughWhole(branch, component, next);
        continue;
      }
      for (InstanceNode part : InstancePaths.step(component, path.steps().get(1))) {
        if (part instanceof DeclarationNode specification
            && specification.declaration() instanceof FlowDecl) {
          throughSpecification(branch, specification, path, next);
        } else if (part instanceof FeatureNode feature && feature.isAccess()) {
          throughAccessed(branch, next);
        } else {
          throw new Unresolved(path.at(), path + " is not a flow specification");
        }
      }
    }
    return next;
  }

  /** The elements of an array in which one of the next connections ends. */
  private List<InstanceNode> reachable(Branch branch, List<InstanceNode> elements) {
    if (elements.size() == 1 || branch.trail() == null) {
      return elements;
    }
    InstanceNode first = elements.get(0);
    Set<InstanceNode> reached =
        new TreeSet<>(Comparator.comparing(node -> node.component().number));
    for (ConnectionNode connection : arriving(branch, requireNonNull(first.holder))) {
      for (InstanceNode at = connection.destination(); at != null; at = at.holder) {
        if (at.holder == first.holder && at.key.equals(first.key)) {
          reached.add(at);
        }
      }
    }
    if (elements.size() < first.array().nodes.size()) {
      reached.retainAll(elements);
    }
    return List.copyOf(reached);
  }

  private static Branch nest(Branch branch, DeclarationNode nested, ElementPath path) {
    var flow = (FlowDecl) nested.declaration();
    if (flow.kind() != FlowKind.END_TO_END) {
      throw new Unresolved(path.at(), path + " must be the flow of a subcomponent: name." + path);
    }
    for (Cursor around = branch.cursor(); around != null; around = around.outer()) {
      if (around.flow().name().equals(flow.name())) {
        throw new Unresolved(path.at(), "the flow " + path + " contains itself, which is a cycle");
      }
    }
    return branch.at(
        new Cursor(nested.component(), flow, flow.steps(), branch.cursor()), nested.conditions);
  }

  /**
   * The semantic connections from the last step into a component, along the pending declarations.
   */
  private List<ConnectionNode> arriving(Branch branch, InstanceNode target) {
    InstanceNode exit = branch.exit();
    return exit == null || branch.pending().isEmpty()
        ? List.of()
        : connections.along(exit, branch.pending(), target);
  }

  private void throughWhole(Branch branch, ComponentNode component, List<Branch> next) {
    if (branch.trail() == null) {
      next.add(branch.through(null, component, component));
    }
    for (ConnectionNode connection : arriving(branch, component)) {
      next.add(branch.through(connection, component, component));
    }
  }

  /** An access feature stands for the shared component that it leads to. */
  private void throughAccessed(Branch branch, List<Branch> next) {
    for (ConnectionNode connection : arriving(branch, tree.root())) {
      if (connection.destination() instanceof ComponentNode shared) {
        next.add(branch.through(connection, shared, shared));
      }
    }
  }

  private void throughSpecification(
      Branch branch, DeclarationNode specification, ElementPath path, List<Branch> next) {
    ComponentNode component = specification.component();
    if (specification.instances.isEmpty()) {
      throw new Unresolved(
          path.at(),
          "the flow specification " + path + " has faults (" + specification.location() + ")");
    }
    boolean implemented = false;
    for (FlowDecl flow :
        requireNonNull(component.classifier).implementationsOf(specification.key)) {
      if (flow.steps().isEmpty()) {
        continue;
      }
      implemented = true;
      List<ModeCondition> modes =
          ModeConditions.and(specification.conditions, component, flow.inModes());
      int first = flow.kind() == FlowKind.SOURCE ? 0 : 1;
      int end = flow.steps().size() - (flow.kind() == FlowKind.SINK ? 0 : 1);
      // What happens within a thread is below the level of the instance model.
      if (end - first < 2 || component.category() == Category.THREAD) {
        atLeaf(branch.at(branch.cursor(), modes), specification, end > first ? null : flow, next);
      } else {
        var inner = new Cursor(component, flow, flow.steps().subList(first, end), branch.cursor());
        next.add(branch.at(inner, modes));
      }
    }
    if (!implemented) {
      atLeaf(branch, specification, null, next);
    }
  }

  /** An implementation without steps may narrow the ends to members of their feature groups. */
  private void atLeaf(
      Branch branch, DeclarationNode declared, @Nullable FlowDecl narrowing, List<Branch> next) {

    if (branch.trail() == null) {
      for (InstanceNode each : declared.instances) {
        next.add(branch.through(null, each, exit((FlowSpecificationNode) each, narrowing)));
      }
    }
    for (ConnectionNode connection : arriving(branch, declared.component())) {
      for (InstanceNode each : declared.instances) {
        var specification = (FlowSpecificationNode) each;
        InstanceNode entry = narrowed(specification.in, narrowing, 0);
        if (entry != null && connection.destination().isWithin(entry)) {
          next.add(branch.through(connection, specification, exit(specification, narrowing)));
        }
      }
    }
  }

  private static InstanceNode exit(FlowSpecificationNode specification, @Nullable FlowDecl flow) {
    InstanceNode out =
        narrowed(specification.out, flow, flow == null ? 0 : flow.steps().size() - 1);
    return out == null ? specification.component() : out;
  }

  private static @Nullable InstanceNode narrowed(
      @Nullable FeatureNode end, @Nullable FlowDecl flow, int step) {
    if (end == null || flow == null) {
      return end;
    }
    InstanceNode named = InstancePaths.end(end.component(), flow.steps().get(step), pinned -> {});
    return named != null && named.isWithin(end) ? named : end;
  }
}

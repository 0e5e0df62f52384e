package dev.proviso.verifier;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.graph.GraphBuilder;
import com.google.common.graph.MutableGraph;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.logic.term.Access;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** Finds who depends on whom, and sorts. Contracts are known by their positions. */
final class Planner {
  private record Write(int writer, Access access) {}

  private final List<Contract> contracts;
  private final MutableGraph<Integer> graph = GraphBuilder.directed().build();
  private final Map<List<Integer>, Plan.Dependency> dependencies = new LinkedHashMap<>();

  Planner(List<Contract> contracts) {
    this.contracts = contracts;
  }

  Plan plan() {
    Map<String, List<Write>> writes = writesByProperty();
    IntStream.range(0, contracts.size()).forEach(graph::addNode);
    for (int reader = 0; reader < contracts.size(); reader++) {
      for (Access read : contracts.get(reader).reads()) {
        for (Write write : writes.getOrDefault(read.key(), List.of())) {
          if (write.writer() != reader && write.access().affects(read)) {
            depend(write, reader);
          }
        }
      }
    }
    return new Plan(sorted(), List.copyOf(dependencies.values()));
  }

  private Map<String, List<Write>> writesByProperty() {
    var writes = new HashMap<String, List<Write>>();
    var problems = new Problems();
    for (int writer = 0; writer < contracts.size(); writer++) {
      Contract contract = contracts.get(writer);
      for (Contract.Output output : contract.outputs()) {
        List<Write> others =
            writes.computeIfAbsent(output.access().key(), key -> new ArrayList<>());
        for (Write other : others) {
          if (other.writer() != writer && other.access().overlaps(output.access())) {
            problems.add(
                new BadInputException(
                    contract.source().location(),
                    "%s and %s both write %s; select only one of them"
                        .formatted(
                            contracts.get(other.writer()).name(),
                            contract.name(),
                            output.access())));
          }
        }
        others.add(new Write(writer, output.access()));
      }
    }
    problems.throwIfAny();
    return writes;
  }

  private void depend(Write write, int reader) {
    graph.putEdge(write.writer(), reader);
    List<Access> through =
        dependencies
            .computeIfAbsent(
                List.of(write.writer(), reader),
                pair ->
                    new Plan.Dependency(
                        contracts.get(write.writer()), contracts.get(reader), new ArrayList<>()))
            .through();
    if (!through.contains(write.access())) {
      through.add(write.access());
    }
  }

  /** Takes nodes out of the graph as they become ready; those that stay lie on or after a cycle. */
  private List<Contract> sorted() {
    var order = new ArrayList<Contract>();
    var ready =
        new PriorityQueue<>(
            graph.nodes().stream().filter(node -> graph.inDegree(node) == 0).toList());
    while (!ready.isEmpty()) {
      Integer next = ready.remove();
      order.add(contracts.get(next));
      graph.successors(next).stream()
          .filter(reader -> graph.inDegree(reader) == 1)
          .forEach(ready::add);
      graph.removeNode(next);
    }
    if (!graph.nodes().isEmpty()) {
      throw cycle();
    }
    return order;
  }

  private BadInputException cycle() {
    var walk = new LinkedHashSet<Integer>();
    Integer at = Collections.min(graph.nodes());
    while (walk.add(at)) {
      at = Collections.min(graph.predecessors(at));
    }
    var path = new ArrayList<>(walk);
    path.add(at);
    var message =
        new StringBuilder("the analyses depend on each other in a cycle, so no order is safe:");
    for (int i = path.indexOf(at); i < path.size() - 1; i++) {
      Plan.Dependency step =
          requireNonNull(dependencies.get(List.of(path.get(i + 1), path.get(i))));
      String properties = step.through().stream().map(Access::toString).collect(joining(", "));
      message.append(
          "\n  %s reads %s, which %s writes"
              .formatted(step.reader().name(), properties, step.writer().name()));
    }
    return new BadInputException(contracts.get(at).source().location(), message.toString());
  }
}

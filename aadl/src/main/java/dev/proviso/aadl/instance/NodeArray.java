package dev.proviso.aadl.instance;

import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.syntax.ElementPath;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The instances of one declaration within one holder: one, or an array in row-major order. */
final class NodeArray {
  final List<InstanceNode> nodes;

  /** The size of each dimension. */
  final int[] sizes;

  NodeArray(List<InstanceNode> nodes, int[] sizes) {
    this.nodes = nodes;
    this.sizes = sizes;
  }

  static NodeArray of(InstanceNode node) {
    return new NodeArray(List.of(node), InstanceNode.SCALAR);
  }

  /** The indices of the element at this position. */
  static int[] indexAt(int position, int[] sizes) {
    int[] index = sizes.length == 0 ? InstanceNode.SCALAR : new int[sizes.length];
    int rest = position;
    for (int d = sizes.length - 1; d >= 0; d--) {
      index[d] = rest % sizes[d] + 1;
      rest /= sizes[d];
    }
    return index;
  }

  /** The element whose indices start at {@code from} in this list, if they are in range. */
  @Nullable InstanceNode at(List<Integer> indices, int from) {
    int position = 0;
    for (int d = 0; d < sizes.length; d++) {
      int i = from + d < indices.size() ? indices.get(from + d) : 0;
      if (i < 1 || i > sizes[d]) {
        return null;
      }
      position = position * sizes[d] + i - 1;
    }
    return position < nodes.size() ? nodes.get(position) : null;
  }

  /** The elements that a step selects. Dimensions that it leaves out are taken whole. */
  List<InstanceNode> select(ElementPath.Step step) {
    List<ElementPath.Selection> selections = step.selections();
    if (selections.isEmpty() || nodes.isEmpty()) {
      return nodes;
    }
    if (selections.size() > sizes.length) {
      String has = sizes.length == 0 ? " is not an array" : " has fewer dimensions than " + step;
      throw new Unresolved(step.name().at(), step.name() + has);
    }
    for (int d = 0; d < selections.size(); d++) {
      ElementPath.Selection range = selections.get(d);
      if (range.first() > range.last()) {
        throw new Unresolved(step.name().at(), "the index range of " + step + " is inverted");
      }
      if (range.first() < 1 || range.last() > sizes[d]) {
        throw new Unresolved(
            step.name().at(), step + " is out of range: its indices run from 1 to " + sizes[d]);
      }
    }
    List<InstanceNode> selected = new ArrayList<>();
    collect(selections, 0, 0, selected);
    return selected;
  }

  private void collect(
      List<ElementPath.Selection> selections, int d, int position, List<InstanceNode> selected) {
    if (d == sizes.length) {
      selected.add(nodes.get(position));
      return;
    }
    int first = d < selections.size() ? selections.get(d).first() : 1;
    int last = d < selections.size() ? selections.get(d).last() : sizes[d];
    for (int i = first; i <= last; i++) {
      collect(selections, d + 1, position * sizes[d] + i - 1, selected);
    }
  }
}

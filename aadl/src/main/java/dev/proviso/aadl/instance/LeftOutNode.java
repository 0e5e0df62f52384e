package dev.proviso.aadl.instance;

import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Flow;
import dev.proviso.aadl.model.LeftOut;
import java.util.List;

/** Stands in for the instances that a faulty declaration was meant to have. */
abstract class LeftOutNode extends InstanceNode implements LeftOut {
  private final String reason;

  private LeftOutNode(DeclarationNode declared, String problem) {
    super(declared.holder, declared.key, SCALAR, declared.location());
    reason = problem + " (" + declared.location() + ")";
    conditions = declared.conditions;
  }

  /** Warns of the problem, and notes it for the clauses that range over connections or flows. */
  static void add(InstanceTree tree, DeclarationNode declared, String problem) {
    tree.faults.warn(declared.location(), problem);
    if (declared instanceof LinkNode link) {
      tree.leftOut.putIfAbsent(declared, new OfConnection(link, problem));
    } else {
      tree.leftOut.putIfAbsent(declared, new OfFlow(declared, problem));
    }
  }

  @Override
  public final String reason() {
    return reason;
  }

  private static final class OfConnection extends LeftOutNode implements Connection {
    private final LinkNode link;

    OfConnection(LinkNode link, String problem) {
      super(link, problem);
      this.link = link;
    }

    @Override
    public Kind kind() {
      return ConnectionNode.kindOf(link.end(true), link.end(false));
    }

    @Override
    public Element source() {
      return link.end(true);
    }

    @Override
    public Element destination() {
      return link.end(false);
    }
  }

  private static final class OfFlow extends LeftOutNode implements Flow {
    OfFlow(DeclarationNode declared, String problem) {
      super(declared, problem);
    }

    @Override
    public List<Element> steps() {
      return List.of();
    }
  }
}

package dev.proviso.aadl.model;

import java.util.List;

/** An end-to-end flow instance. */
public interface Flow extends Element {
  /**
   * What it passes through, in order, with nested flows flattened: each step is a {@link
   * Connection}, a {@link FlowSpecification} or a {@link Component}.
   */
  List<Element> steps();
}

package dev.proviso.aadl.model;

import java.util.Optional;

/** A flow source, path or sink of its parent component. */
public interface FlowSpecification extends Element {
  Optional<Feature> in();

  Optional<Feature> out();
}

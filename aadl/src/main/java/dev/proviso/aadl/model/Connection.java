package dev.proviso.aadl.model;

/** A semantic connection. Its path is unique, and its parent is the component that contains it. */
public interface Connection extends Element {
  /** The kinds of connection. */
  enum Kind {
    PORT,
    ACCESS,
    PARAMETER,
    FEATURE,
    FEATURE_GROUP
  }

  Kind kind();

  /** The ultimate source: a feature, or a component such as shared data or a bus. */
  Element source();

  /** The ultimate destination: a feature or a component. */
  Element destination();
}

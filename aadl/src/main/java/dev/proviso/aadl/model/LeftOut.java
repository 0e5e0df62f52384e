package dev.proviso.aadl.model;

/**
 * A declared {@link Connection} or {@link Flow} that a fault keeps out of the model. Its name,
 * parent and kind are known. Whether it exists, where it leads and what values it has are not.
 */
public interface LeftOut extends Element {
  String reason();
}

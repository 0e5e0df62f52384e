package dev.proviso.aadl.instance;

import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.property.CheckedAssociation;
import org.jspecify.annotations.Nullable;

/** An association within the instance model. All targets of an {@code applies to} share one. */
final class Applied {
  private final CheckedAssociation association;
  private final InstanceNode scope;
  private final InstanceNode declaredOn;

  /** Its value, once known, if that is the same for all targets. Threads may race to set it. */
  @Nullable Value shared;

  /** Set once its values need no check for further targets. */
  boolean checked;

  Applied(CheckedAssociation association, InstanceNode scope, InstanceNode declaredOn) {
    this.association = association;
    this.scope = scope;
    this.declaredOn = declaredOn;
  }

  CheckedAssociation association() {
    return association;
  }

  /** Where the paths of its references start. */
  InstanceNode scope() {
    return scope;
  }

  /** The element whose declaration or classifier holds it. */
  InstanceNode declaredOn() {
    return declaredOn;
  }
}

package dev.proviso.aadl.instance;

import dev.proviso.aadl.property.CheckedAssociation;

/**
 * An association within the instance model.
 *
 * @param scope where the paths of its references start
 * @param declaredOn the element whose declaration or classifier holds it
 */
record Applied(CheckedAssociation association, InstanceNode scope, InstanceNode declaredOn) {}

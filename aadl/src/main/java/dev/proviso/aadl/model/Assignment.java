package dev.proviso.aadl.model;

import dev.proviso.aadl.source.Location;

/** A value for a property of an element, and the place to cite as its source. */
public record Assignment(Element element, Property property, Value value, Location location) {}

package dev.proviso.enforcer;

import java.util.List;

/**
 * One enforcer of one element, with the model's values put in.
 *
 * @param fallback a circuit for each action variable, in the order of the ports
 */
record Guard(String name, Circuit enforceable, Circuit allowed, List<Circuit> fallback) {}

package dev.proviso.simulation.loop;

/** A formula compiled to floating-point arithmetic. True is 1 and false is 0. */
@FunctionalInterface
interface Expression {
  double of(double[] slots);
}

package dev.proviso.logic.eval;

/**
 * Values for the variables of a quantifier.
 *
 * @param condition when the valuation counts: its elements exist and its guard is true. Never
 *     false.
 */
public record Valuation(Env env, Sym condition) {}

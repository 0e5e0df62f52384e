package dev.proviso.logic.verdict;

import dev.proviso.aadl.source.Location;
import java.util.Optional;

/**
 * A run or a place in a trace that breaks a claim.
 *
 * @param summary one sentence; may be empty where there is a run
 * @param location the line of a recorded trace
 */
public record Counterexample(String summary, Optional<Location> location, Optional<Run> run) {}

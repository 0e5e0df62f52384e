package dev.proviso.simulation.loop;

import dev.proviso.aadl.model.Feature;
import java.util.List;
import java.util.Map;

/**
 * What a thread or device computes.
 *
 * @param inPorts the slots of the ports that receive values
 * @param outPorts the slots of the ports that it sends on
 * @param outputs what a job sends and applies
 * @param fallback what the enforcer sends and applies in its place
 */
record Law(
    Map<Feature, Integer> inPorts,
    Map<Feature, Integer> outPorts,
    List<Equation> steps,
    List<Equation> outputs,
    List<Equation> fallback) {}

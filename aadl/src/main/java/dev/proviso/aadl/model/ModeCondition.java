package dev.proviso.aadl.model;

import java.util.Set;

/** True while {@code owner} is in one of {@code modes}, some of its {@link Component#modes}. */
public record ModeCondition(Component owner, Set<String> modes) {}

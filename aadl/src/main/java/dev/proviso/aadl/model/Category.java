package dev.proviso.aadl.model;

import dev.proviso.aadl.source.Names;

/** The component categories of AADL. */
public enum Category {
  ABSTRACT,
  BUS,
  DATA,
  DEVICE,
  MEMORY,
  PROCESS,
  PROCESSOR,
  SUBPROGRAM,
  SUBPROGRAM_GROUP,
  SYSTEM,
  THREAD,
  THREAD_GROUP,
  VIRTUAL_BUS,
  VIRTUAL_PROCESSOR;

  /** As AADL spells it: {@code virtual processor}. */
  public String keyword() {
    return Names.key(name()).replace('_', ' ');
  }
}

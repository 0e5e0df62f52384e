package dev.proviso.aadl.instance;

import dev.proviso.aadl.model.Category;
import java.util.Arrays;

/** Which categories of subcomponent AADL allows within each category. */
final class Containment {
  private Containment() {}

  static boolean allows(Category parent, Category child) {
    return switch (child) {
      case ABSTRACT -> true;
      case SYSTEM, PROCESS, PROCESSOR, DEVICE -> isOneOf(parent, Category.SYSTEM);
      case THREAD, THREAD_GROUP -> isOneOf(parent, Category.PROCESS, Category.THREAD_GROUP);
      case MEMORY -> isOneOf(parent, Category.SYSTEM, Category.PROCESSOR, Category.MEMORY);
      case VIRTUAL_PROCESSOR ->
          isOneOf(parent, Category.SYSTEM, Category.PROCESSOR, Category.VIRTUAL_PROCESSOR);
      case BUS ->
          isOneOf(parent, Category.SYSTEM, Category.PROCESSOR, Category.MEMORY, Category.DEVICE);
      case VIRTUAL_BUS -> !isSoftware(parent);
      case DATA -> isSoftware(parent) || isOneOf(parent, Category.SYSTEM, Category.DEVICE);
      case SUBPROGRAM, SUBPROGRAM_GROUP -> isSoftware(parent) || isOneOf(parent, Category.SYSTEM);
    };
  }

  private static boolean isSoftware(Category category) {
    return switch (category) {
      case DATA, PROCESS, SUBPROGRAM, SUBPROGRAM_GROUP, THREAD, THREAD_GROUP -> true;
      default -> false;
    };
  }

  private static boolean isOneOf(Category parent, Category... allowed) {
    return parent == Category.ABSTRACT || Arrays.asList(allowed).contains(parent);
  }
}

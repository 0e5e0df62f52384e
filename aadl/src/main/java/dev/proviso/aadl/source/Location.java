package dev.proviso.aadl.source;

/** A place in a file, named as the user gave it. Lines and columns count from 1. */
public record Location(String file, int line, int column) {
  @Override
  public String toString() {
    return file + ":" + line + ":" + column;
  }
}

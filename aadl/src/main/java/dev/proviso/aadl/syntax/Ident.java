package dev.proviso.aadl.syntax;

import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import org.jspecify.annotations.Nullable;

/**
 * A name as written, possibly qualified: {@code Pkg::Sub::Type.impl}.
 *
 * @param key the text in lower case
 */
public record Ident(String text, String key, Location at) {
  public static Ident of(String text, Location at) {
    return new Ident(text, Names.key(text), at);
  }

  /** What stands before the last {@code ::}, if there is one. */
  public @Nullable Ident qualifier() {
    int end = text.lastIndexOf("::");
    return end < 0 ? null : of(text.substring(0, end), at);
  }

  /** What stands after the last {@code ::}. */
  public Ident unqualified() {
    int end = text.lastIndexOf("::");
    return end < 0 ? this : of(text.substring(end + 2), at);
  }

  /** The type's part of {@code Type.impl}. */
  public Ident beforeDot() {
    int dot = text.indexOf('.');
    return dot < 0 ? this : of(text.substring(0, dot), at);
  }

  @Override
  public String toString() {
    return text;
  }
}

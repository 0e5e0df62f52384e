package dev.proviso.aadl.model;

import java.util.List;
import java.util.Map;
import org.sosy_lab.common.rationals.Rational;

/** A property value, with constants and references to other properties resolved. */
public sealed interface Value {
  /** True or false. */
  record Bool(boolean value) implements Value {}

  /** An exact number, in the base unit of its type: picoseconds for a time. */
  record Num(Rational value) implements Value {}

  /** A string, or the qualified name of a classifier. */
  record Text(String value) implements Value {}

  /** An enumeration literal, in lower case. */
  record Literal(String name) implements Value {}

  /** A reference to an element of the instance model. */
  record Ref(Element element) implements Value {}

  /** A range of numbers, in base units. */
  record Range(Rational min, Rational max) implements Value {}

  /** A list. */
  record Items(List<Value> items) implements Value {}

  /** A record: the fields that are set, by lower-case name. */
  record Fields(Map<String, Value> fields) implements Value {}
}

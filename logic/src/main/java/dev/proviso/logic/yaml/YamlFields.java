package dev.proviso.logic.yaml;

import dev.proviso.aadl.source.Names;
import dev.proviso.logic.syntax.Problems;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A YAML mapping with fixed keys. An unknown key is an error. */
public final class YamlFields {
  private final Yaml mapping;
  private final Map<String, Yaml> values = new HashMap<>();

  YamlFields(Yaml mapping, List<String> known) {
    this.mapping = mapping;
    var problems = new Problems();
    for (Yaml.Entry entry : mapping.entries()) {
      if (!known.contains(entry.name())) {
        String hint = Names.didYouMean(entry.name(), known);
        String help =
            entry.value().isEmpty() && entry.name().contains(")")
                ? "; inside { }, quote a formula that has a comma"
                : hint.isEmpty() ? "; the keys here are " + String.join(", ", known) : hint;
        problems.add(entry.key().error("unknown key " + entry.name() + help));
      }
      values.put(entry.name(), entry.value());
    }
    problems.throwIfAny();
  }

  /** Empty where the key is absent or has no value. */
  public Optional<Yaml> optional(String key) {
    return Optional.ofNullable(values.get(key)).filter(value -> !value.isEmpty());
  }

  public Yaml required(String key) {
    return optional(key).orElseThrow(() -> mapping.error("the key " + key + " is required here"));
  }

  /** The text, or the empty string. */
  public String text(String key) {
    return optional(key).map(Yaml::text).orElse("").strip();
  }

  public List<Yaml> list(String key) {
    return optional(key).map(Yaml::list).orElse(List.of());
  }

  public List<Yaml.Entry> entries(String key) {
    return optional(key).map(Yaml::entries).orElse(List.of());
  }
}

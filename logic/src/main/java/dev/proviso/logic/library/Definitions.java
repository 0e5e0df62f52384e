package dev.proviso.logic.library;

import dev.proviso.aadl.source.Names;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.logic.term.Level;
import dev.proviso.logic.yaml.Yaml;
import dev.proviso.logic.yaml.YamlFields;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The names that a domain or a contract defines, by lower-case name and not yet type-checked. */
public record Definitions(
    Map<String, Yaml.Entry> parameters,
    Map<String, SortDefinition> sorts,
    Map<String, FunctionDefinition> functions) {
  public static final Definitions NONE = new Definitions(Map.of(), Map.of(), Map.of());

  private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*");

  /** A sort. */
  public sealed interface SortDefinition {
    Yaml name();
  }

  /** The values of {@code variable} that satisfy a condition. */
  public record Selection(Yaml name, Yaml.Entry variable, Optional<Yaml> where)
      implements SortDefinition {}

  /** A sort of literals. */
  public record Enumeration(Yaml name, List<String> literals) implements SortDefinition {}

  /**
   * A function.
   *
   * @param level {@link Level#STATIC} where it has a value; otherwise it has a type
   */
  public record FunctionDefinition(
      Yaml name,
      List<Yaml.Entry> arguments,
      Level level,
      Optional<Yaml> value,
      Optional<Yaml> type,
      String description) {}

  static Definitions read(YamlFields fields) {
    var definitions =
        new Definitions(new LinkedHashMap<>(), new LinkedHashMap<>(), new LinkedHashMap<>());
    var problems = new Problems();
    problems.each(fields.entries("parameters"), e -> definitions.parameters.put(key(e), e));
    problems.each(fields.entries("sorts"), e -> definitions.sorts.put(key(e), sort(e)));
    problems.each(fields.entries("functions"), e -> definitions.define(e, Level.STATIC, "value"));
    problems.each(fields.entries("runtime"), e -> definitions.define(e, Level.STATE, "type"));
    problems.each(fields.entries("trace"), e -> definitions.define(e, Level.TRACE, "type"));
    problems.throwIfAny();
    return definitions;
  }

  private FunctionDefinition define(Yaml.Entry entry, Level level, String resultKey) {
    YamlFields fields =
        level == Level.STATIC
            ? entry.value().fields("arguments", "value", "type", "description")
            : entry.value().fields("arguments", "type", "description");
    fields.required(resultKey);
    List<Yaml.Entry> arguments = fields.entries("arguments");
    arguments.forEach(Definitions::key);
    var function =
        new FunctionDefinition(
            entry.key(),
            arguments,
            level,
            fields.optional("value"),
            fields.optional("type"),
            fields.text("description"));
    if (functions.put(key(entry), function) != null) {
      throw entry.key().error("there are two functions named " + entry.name());
    }
    return function;
  }

  private static SortDefinition sort(Yaml.Entry entry) {
    YamlFields fields = entry.value().fields("of", "where", "values", "description");
    if (fields.optional("values").isPresent()) {
      if (fields.optional("of").isPresent() || fields.optional("where").isPresent()) {
        throw entry.key().error("a sort has either values, or of and where");
      }
      return new Enumeration(
          entry.key(), fields.list("values").stream().map(Definitions::name).toList());
    }
    Yaml of = fields.required("of");
    if (!of.isMapping() || of.entries().size() != 1) {
      throw of.error("expected one variable and its sort, as in of: {d: device}");
    }
    return new Selection(entry.key(), of.entries().get(0), fields.optional("where"));
  }

  private static String key(Yaml.Entry entry) {
    return Names.key(name(entry.key()));
  }

  private static String name(Yaml name) {
    if (!NAME.matcher(name.text()).matches()) {
      throw name.error(
          "formulas cannot use the name '" + name.text() + "'; use letters, digits and _");
    }
    return name.text();
  }
}

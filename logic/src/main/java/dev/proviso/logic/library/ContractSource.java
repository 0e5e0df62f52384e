package dev.proviso.logic.library;

import dev.proviso.aadl.source.Location;
import dev.proviso.logic.contract.Clause;
import dev.proviso.logic.syntax.Annex;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.logic.syntax.Span;
import dev.proviso.logic.syntax.Syntax;
import dev.proviso.logic.yaml.Yaml;
import dev.proviso.logic.yaml.YamlFields;
import dev.proviso.logic.yaml.YamlReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A contract as it was written, before it is type-checked against a model's properties.
 *
 * @param alternativeTo the contracts that do the same job, and so are never selected beside it
 * @param sections the keys that other modules read: {@code command} and {@code enforcers}
 */
public record ContractSource(
    String name,
    String description,
    Location location,
    Folder folder,
    List<String> alternativeTo,
    List<Span> inputs,
    List<Span> outputs,
    List<ClauseSource> clauses,
    List<Trust> trusts,
    Definitions definitions,
    Map<String, Yaml> sections) {
  private static final List<String> SECTIONS = List.of("command", "enforcers");
  public static final List<String> KEYS =
      Stream.concat(
              Stream.of(
                  "name",
                  "description",
                  "alternative-to",
                  "inputs",
                  "outputs",
                  "assumes",
                  "guarantees",
                  "trusts",
                  "parameters",
                  "sorts",
                  "functions"),
              SECTIONS.stream())
          .toList();

  /** An assumption or a guarantee. It is parsed only if its contract is selected. */
  public record ClauseSource(
      Clause.Kind kind, String name, Location location, String ifFalse, Supplier<Syntax> formula) {}

  /** An assumption in words, about something that a model cannot show. */
  public record Trust(String name, String statement, Location location) {}

  public boolean isBuiltIn() {
    return folder instanceof Folder.BuiltIn;
  }

  public boolean isAlternativeTo(ContractSource other) {
    return alternativeTo.stream().anyMatch(other.name::equalsIgnoreCase);
  }

  public static ContractSource read(Yaml document, Folder folder) {
    YamlFields fields = document.fields(KEYS.toArray(String[]::new));
    Yaml name = fields.required("name");
    if (name.text().isBlank() || name.text().contains(",")) {
      throw name.error("a contract's name may not be blank or hold a comma");
    }
    var clauses = new ArrayList<>(clauses(fields, "assumes", Clause.Kind.ASSUMPTION));
    clauses.addAll(clauses(fields, "guarantees", Clause.Kind.GUARANTEE));
    var sections = new HashMap<String, Yaml>();
    SECTIONS.forEach(key -> fields.optional(key).ifPresent(value -> sections.put(key, value)));
    return new ContractSource(
        name.text().strip(),
        fields.text("description"),
        name.location(),
        folder,
        fields.list("alternative-to").stream().map(Yaml::text).toList(),
        spans(fields.list("inputs")),
        spans(fields.list("outputs")),
        clauses,
        fields.entries("trusts").stream()
            .map(e -> new Trust(e.name(), e.value().text().strip(), e.key().location()))
            .toList(),
        Definitions.read(fields),
        sections);
  }

  /** ACTIVE's clauses have no names, so they are numbered. */
  static ContractSource of(Annex.Entry entry) {
    var clauses = new ArrayList<ClauseSource>();
    for (Clause.Kind kind : Clause.Kind.values()) {
      List<Syntax> formulas =
          kind == Clause.Kind.ASSUMPTION ? entry.assumptions() : entry.guarantees();
      for (int i = 0; i < formulas.size(); i++) {
        Syntax formula = formulas.get(i);
        clauses.add(
            new ClauseSource(
                kind, kind + "-" + (i + 1), formula.span().location(), "", () -> formula));
      }
    }
    return new ContractSource(
        entry.name().name(),
        "",
        entry.name().span().location(),
        new Folder.OnDisk(Path.of("")),
        List.of(),
        entry.inputs(),
        entry.outputs(),
        clauses,
        List.of(),
        Definitions.NONE,
        Map.of());
  }

  /** {@code inputs: a, b} is one YAML value, but it can only mean two inputs. */
  private static List<Span> spans(List<Yaml> items) {
    var spans = new ArrayList<Span>();
    for (Yaml item : items) {
      Matcher part = Pattern.compile("[^,\\s][^,]*").matcher(item.text());
      while (part.find()) {
        spans.add(new Span(item.located(), part.start(), part.end()));
      }
    }
    return spans;
  }

  private static List<ClauseSource> clauses(YamlFields fields, String key, Clause.Kind kind) {
    Optional<Yaml> section = fields.optional(key);
    if (section.isPresent() && !section.get().isMapping()) {
      throw section
          .get()
          .error("each clause needs a name: below " + key + ", write lines of name: \"formula\"");
    }
    return Problems.all(fields.entries(key), entry -> clause(entry, kind));
  }

  private static ClauseSource clause(Yaml.Entry entry, Clause.Kind kind) {
    Location location = entry.key().location();
    if (!entry.value().isMapping()) {
      return new ClauseSource(kind, entry.name(), location, "", entry.value()::formula);
    }
    if (entry.value().entries().stream().anyMatch(inner -> inner.name().contains(" "))) {
      throw entry
          .value()
          .error("YAML reads \": \" as the end of a key; " + YamlReader.QUOTING_HINT);
    }
    YamlFields fields = entry.value().fields("formula", "if-false");
    return new ClauseSource(
        kind, entry.name(), location, fields.text("if-false"), fields.required("formula")::formula);
  }
}

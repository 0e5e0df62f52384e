package dev.proviso.report.accept;

import com.google.common.base.Splitter;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.contract.Clause;
import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.library.Project;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.logic.verdict.Witness;
import dev.proviso.logic.yaml.Yaml;
import dev.proviso.logic.yaml.YamlFields;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A decision, in the project file, to live with a violation.
 *
 * @param kind needed only where an assumption and a guarantee share the name
 * @param paths in lower case; a finding is covered when all of its components are among them
 */
public record Waiver(
    String contract,
    String clause,
    Optional<Clause.Kind> kind,
    Set<String> paths,
    String reason,
    Location location) {
  public static final List<String> KEYS = List.of("contract", "clause", "kind", "path", "reason");

  /** Those of the project file. */
  public static List<Waiver> of(Project project) {
    Yaml section = project.sections().get("waivers");
    return section == null ? List.of() : Problems.all(section.list(), Waiver::read);
  }

  private static Waiver read(Yaml yaml) {
    YamlFields fields = yaml.fields(KEYS.toArray(String[]::new));
    var paths = new LinkedHashSet<String>();
    for (Yaml item : fields.list("path")) {
      if (item.text().contains("*")) {
        throw item.error(
            "a path with * would hide later findings too; list each path, or use proviso baseline");
      }
      Splitter.on(',')
          .trimResults()
          .omitEmptyStrings()
          .split(Names.key(item.text()))
          .forEach(paths::add);
    }
    return new Waiver(
        text(fields, "contract"),
        text(fields, "clause"),
        fields.optional("kind").map(Waiver::kind),
        paths,
        text(fields, "reason"),
        yaml.location());
  }

  private static String text(YamlFields fields, String key) {
    Yaml value = fields.required(key);
    if (value.text().isBlank()) {
      throw value.error("a waiver needs a " + key);
    }
    return value.text().strip();
  }

  private static Clause.Kind kind(Yaml word) {
    return Arrays.stream(Clause.Kind.values())
        .filter(kind -> kind.toString().equalsIgnoreCase(word.text()))
        .findFirst()
        .orElseThrow(
            () -> word.error("expected assumption or guarantee, not '" + word.text() + "'"));
  }

  /** The clauses of a contract that it may mean. It applies only where there is exactly one. */
  List<Clause> clausesIn(Contract candidate) {
    return !candidate.name().equalsIgnoreCase(contract)
        ? List.of()
        : candidate.clauses().stream()
            .filter(c -> c.name().equalsIgnoreCase(clause) && kind.orElse(c.kind()) == c.kind())
            .toList();
  }

  /**
   * A finding without components is the whole clause's, and only a waiver without paths covers it.
   */
  boolean covers(List<String> components) {
    return components.isEmpty() ? paths.isEmpty() : paths.containsAll(components);
  }

  /** The paths of the elements that a witness binds. */
  static List<String> components(Witness witness) {
    return witness.bindings().stream()
        .flatMap(b -> b.element().stream())
        .map(Element::path)
        .distinct()
        .toList();
  }
}

package dev.proviso.simulation.explore;

import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.library.Definitions;
import dev.proviso.logic.library.Project;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.logic.yaml.Yaml;
import dev.proviso.logic.yaml.YamlFields;
import dev.proviso.simulation.setup.Scenario;
import dev.proviso.verifier.Workspace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The {@code explore} section of a project file.
 *
 * @param settings properties that follow from the variables
 */
public record DesignSpace(List<Axis> axes, List<Setting> settings, List<Objective> objectives) {
  public static final String SECTION = "explore";
  public static final List<String> KEYS = List.of("vary", "set", "minimize", "maximize");
  private static final int MAX_DESIGNS = 100_000;

  /**
   * Something that takes each of some values in turn.
   *
   * @param property present where the name is that of a property of the model
   */
  public record Axis(
      Yaml key, List<Yaml> values, Optional<PropertyTarget> property, boolean isParameter) {
    public String name() {
      return key.text();
    }

    /** Whether formulas of this section can use its name. */
    boolean isVariable() {
      return !name().contains(".");
    }
  }

  /** A formula for a property. */
  public record Setting(PropertyTarget target, Yaml value) {}

  /** A number by which designs are compared. */
  public record Objective(String name, Yaml formula, boolean maximize) {}

  /** Reads the section, and checks its names against the model, the contracts and the scenario. */
  public static DesignSpace of(Workspace workspace, Scenario scenario) {
    Yaml section = workspace.project().sections().get(SECTION);
    if (section == null) {
      throw new BadInputException(
          null, "there is nothing to explore: add an explore section to " + Project.FILE_NAME);
    }
    YamlFields fields = section.fields(KEYS.toArray(String[]::new));
    List<Setting> settings =
        Problems.all(
            fields.entries("set"),
            entry -> new Setting(PropertyTarget.of(entry.key(), workspace), entry.value()));
    Set<String> parameters = parameters(workspace);
    var known = new TreeSet<>(parameters);
    scenario.constants().forEach(constant -> known.add(Names.key(constant.name().text())));
    List<Axis> axes =
        Problems.all(
            fields.required("vary").entries(), entry -> axis(entry, parameters, workspace));
    axes.forEach(axis -> requireEffect(axis, known, settings));
    requireOneValueEach(axes, settings);
    if (axes.stream().mapToDouble(axis -> axis.values().size()).reduce(1, (a, b) -> a * b)
        > MAX_DESIGNS) {
      throw fields
          .required("vary")
          .error("this makes more than the limit of " + MAX_DESIGNS + " designs");
    }
    return new DesignSpace(axes, settings, objectives(fields, axes));
  }

  public int size() {
    return axes.stream().mapToInt(axis -> axis.values().size()).reduce(1, (a, b) -> a * b);
  }

  /** The position of each axis's value in a design. The last axis changes fastest. */
  List<Integer> choices(int design) {
    var choices = new ArrayDeque<Integer>();
    int rest = design;
    for (int i = axes.size() - 1; i >= 0; i--) {
      choices.addFirst(rest % axes.get(i).values().size());
      rest /= axes.get(i).values().size();
    }
    return List.copyOf(choices);
  }

  private static Axis axis(Yaml.Entry entry, Set<String> parameters, Workspace workspace) {
    List<Yaml> values = entry.value().list();
    if (values.isEmpty()) {
      throw entry.key().error("list the values that " + entry.name() + " takes");
    }
    boolean isParameter = parameters.contains(Names.key(entry.name()));
    Optional<PropertyTarget> property =
        !isParameter && entry.name().contains(".")
            ? Optional.of(PropertyTarget.of(entry.key(), workspace))
            : Optional.empty();
    return new Axis(entry.key(), values, property, isParameter);
  }

  /** A misspelt name would give the same design many times over. */
  private static void requireEffect(Axis axis, Set<String> known, List<Setting> settings) {
    Pattern mention = Pattern.compile("(?i)(?<![\\w.:])" + Pattern.quote(axis.name()) + "(?!\\w)");
    if (axis.isVariable()
        && !known.contains(Names.key(axis.name()))
        && settings.stream()
            .flatMap(setting -> setting.value().list().stream())
            .noneMatch(value -> mention.matcher(value.text()).find())) {
      throw axis.key()
          .error(
              axis.name()
                  + " changes nothing: it is no parameter or constant, and no formula under set uses it"
                  + Names.didYouMean(axis.name(), known));
    }
  }

  private static void requireOneValueEach(List<Axis> axes, List<Setting> settings) {
    var seen = new HashSet<List<Object>>();
    Stream.concat(
            axes.stream().flatMap(axis -> axis.property().stream()),
            settings.stream().map(Setting::target))
        .forEachOrdered(
            target -> {
              for (Element element : target.elements()) {
                if (!seen.add(List.of(element, target.property()))) {
                  throw new BadInputException(
                      target.location(),
                      element.path() + "." + target.property().name() + " is given two values");
                }
              }
            });
  }

  private static List<Objective> objectives(YamlFields fields, List<Axis> axes) {
    var objectives = new ArrayList<Objective>();
    for (String sense : List.of("minimize", "maximize")) {
      for (Yaml.Entry entry : fields.entries(sense)) {
        if (objectives.stream().anyMatch(other -> other.name().equalsIgnoreCase(entry.name()))) {
          throw entry.key().error("there are two objectives named " + entry.name());
        } else if (axes.stream().anyMatch(axis -> axis.name().equalsIgnoreCase(entry.name()))
            && !entry.value().text().strip().equalsIgnoreCase(entry.name())) {
          throw entry
              .key()
              .error(
                  entry.name()
                      + " is varied; an objective that differs from it needs another name");
        }
        objectives.add(new Objective(entry.name(), entry.value(), sense.equals("maximize")));
      }
    }
    objectives.sort(
        Comparator.comparingInt((Objective o) -> o.formula().location().line())
            .thenComparingInt(o -> o.formula().location().column()));
    return objectives;
  }

  private static Set<String> parameters(Workspace workspace) {
    var names = new HashSet<String>();
    BiConsumer<String, Definitions> add =
        (owner, definitions) ->
            definitions
                .parameters()
                .keySet()
                .forEach(name -> names.addAll(List.of(name, Names.key(owner) + "." + name)));
    workspace.vocabulary().domains().forEach(d -> add.accept(d.name(), d.definitions()));
    workspace.selection().forEach(c -> add.accept(c.name(), c.definitions()));
    return names;
  }
}

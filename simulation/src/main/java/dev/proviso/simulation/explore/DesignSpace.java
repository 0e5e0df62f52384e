package dev.proviso.simulation.explore;

import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.eval.Unwritten;
import dev.proviso.logic.library.Definitions;
import dev.proviso.logic.library.Project;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.logic.term.Access;
import dev.proviso.logic.yaml.Yaml;
import dev.proviso.logic.yaml.YamlFields;
import dev.proviso.simulation.setup.Scenario;
import dev.proviso.verifier.Plan;
import dev.proviso.verifier.Workspace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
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
    List<PropertyTarget> targets = targets(axes, settings);
    requireOneValueEach(targets);
    targets.forEach(target -> Heirs.require(target, targets, workspace));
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

  /** The outputs that depend on what is varied. Any analysis may depend on a domain's parameter. */
  Unwritten staleOutputs(Workspace workspace, Plan plan) {
    var changes = new ArrayList<Access>();
    targets(axes, settings).forEach(target -> changes.add(target.access()));
    boolean all =
        workspace.vocabulary().domains().stream()
            .anyMatch(d -> variesParameterOf(d.name(), d.definitions()));
    for (Contract contract : plan.order()) {
      if (all || variesParameterOf(contract.name(), contract.source().definitions())) {
        contract.outputs().forEach(output -> changes.add(output.access()));
      }
    }
    Set<String> stale = plan.staleAfter(changes).keySet();
    return Unwritten.of(plan.order().stream().filter(c -> stale.contains(c.name())).toList());
  }

  private boolean variesParameterOf(String owner, Definitions definitions) {
    List<String> names = parameters(owner, definitions);
    return axes.stream().anyMatch(axis -> names.contains(Names.key(axis.name())));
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

  private static List<PropertyTarget> targets(List<Axis> axes, List<Setting> settings) {
    return Stream.concat(
            axes.stream().flatMap(axis -> axis.property().stream()),
            settings.stream().map(Setting::target))
        .toList();
  }

  private static void requireOneValueEach(List<PropertyTarget> targets) {
    var seen = new HashSet<List<Object>>();
    for (PropertyTarget target : targets) {
      for (Element element : target.elements()) {
        if (!seen.add(List.of(element, target.property()))) {
          throw new BadInputException(
              target.location(),
              element.path() + "." + target.property().name() + " is given two values");
        }
      }
    }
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
    workspace
        .vocabulary()
        .domains()
        .forEach(d -> names.addAll(parameters(d.name(), d.definitions())));
    workspace.selection().forEach(c -> names.addAll(parameters(c.name(), c.definitions())));
    return names;
  }

  private static List<String> parameters(String owner, Definitions definitions) {
    return definitions.parameters().keySet().stream()
        .flatMap(name -> Stream.of(name, Names.key(owner) + "." + name))
        .toList();
  }
}

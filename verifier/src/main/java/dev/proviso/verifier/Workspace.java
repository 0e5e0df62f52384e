package dev.proviso.verifier;

import dev.proviso.aadl.ModelLoader;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.source.Diagnostic;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.source.Source;
import dev.proviso.logic.check.Vocabulary;
import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.library.ContractSource;
import dev.proviso.logic.library.Domain;
import dev.proviso.logic.library.Library;
import dev.proviso.logic.library.Project;
import dev.proviso.logic.syntax.FormulaParser;
import dev.proviso.logic.syntax.FormulaText;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.logic.syntax.Syntax;
import dev.proviso.logic.term.Term;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A model, with the domains and the contracts that apply to it. The way into the library. */
public final class Workspace {
  private static final Source NO_MODEL =
      new Source(
          "built-in/empty.aadl",
          "package No_Model public system Empty end Empty; system implementation Empty.impl end Empty.impl; end No_Model;");

  private final Inputs inputs;
  private final Project project;
  private final Model model;
  private final Map<String, Syntax> settings;
  private final Vocabulary vocabulary;

  private Workspace(
      Inputs inputs,
      Project project,
      Model model,
      List<Domain> domains,
      Map<String, Syntax> settings) {
    this.inputs = inputs;
    this.project = project;
    this.model = model;
    this.settings = settings;
    this.vocabulary = new Vocabulary(model.properties(), domains, settings);
  }

  /**
   * Reads the project file, the domains and the model. With no model files, the model is empty.
   *
   * @throws BadInputException with every independent error
   */
  public static Workspace open(Inputs inputs) {
    Project project = Project.find(inputs.model(), Path.of(""));
    List<Domain> domains = domains(inputs, project);
    ModelLoader loader = Library.loader(domains);
    Model model =
        inputs.model().isEmpty()
            ? loader.loadSources(List.of(NO_MODEL), null)
            : loader.load(
                modelInputs(inputs, project),
                inputs
                    .root()
                    .or(() -> RunOutput.rootAmong(inputs.model()))
                    .or(project::root)
                    .orElse(null));
    return new Workspace(inputs, project, model, domains, settings(inputs, project));
  }

  public static List<Path> modelInputs(Inputs inputs, Project project) {
    return Stream.concat(inputs.model().stream(), project.include().stream()).toList();
  }

  public static List<Domain> domains(Inputs inputs, Project project) {
    return Library.domains(
        Stream.concat(inputs.domains().stream(), project.domains().stream()).toList());
  }

  public static Map<String, Syntax> settings(Inputs inputs, Project project) {
    var settings = new LinkedHashMap<String, Syntax>();
    project
        .parameters()
        .forEach(entry -> settings.put(Names.key(entry.name()), entry.value().formula()));
    inputs
        .parameters()
        .forEach(
            (name, formula) ->
                settings.put(
                    Names.key(name),
                    FormulaParser.parse(
                        FormulaText.at(formula, new Location("--set " + name, 1, 1)))));
    return settings;
  }

  public Inputs inputs() {
    return inputs;
  }

  public Project project() {
    return project;
  }

  public Model model() {
    return model;
  }

  public Vocabulary vocabulary() {
    return vocabulary;
  }

  /** The inputs, and what the project file includes. */
  public List<Path> modelInputs() {
    return modelInputs(inputs, project);
  }

  /** The same project, with the model that further files give for another root. */
  public Workspace withModel(List<Path> more, String root) {
    List<Domain> domains = vocabulary.domains();
    Model other =
        Library.loader(domains)
            .load(Stream.concat(modelInputs().stream(), more.stream()).toList(), root);
    return new Workspace(inputs, project, other, domains, settings);
  }

  /** The same with other values for some parameters, and with a vocabulary of its own. */
  public Workspace withParameters(Map<String, Syntax> values) {
    var all = new LinkedHashMap<>(settings);
    values.forEach((name, value) -> all.put(Names.key(name), value));
    return new Workspace(inputs, project, model, vocabulary.domains(), all);
  }

  /** The selected contracts, not yet type-checked. If there are none, a check is a survey. */
  public List<ContractSource> selection() {
    List<ContractSource> selected = Selection.of(inputs, project, Optional.of(model));
    Selection.requireParameters(settings, selected, project, vocabulary.domains());
    return selected;
  }

  /** The selected contracts, type-checked and in order. */
  public Plan plan() {
    return plan(selection());
  }

  public Plan plan(List<ContractSource> contracts) {
    return Plan.of(
        Contract.together(Problems.all(contracts, source -> Contract.of(source, vocabulary))));
  }

  /** One formula that belongs to no contract. */
  public Term formula(String text) {
    Selection.requireParameters(settings, List.of(), project, vocabulary.domains());
    return vocabulary.scope().claim(FormulaParser.parse(FormulaText.of(text)));
  }

  /** Those of the model, and of the formulas that have been type-checked so far. */
  public List<Diagnostic> warnings() {
    return Stream.concat(model.warnings().stream(), vocabulary.warnings().stream()).toList();
  }
}

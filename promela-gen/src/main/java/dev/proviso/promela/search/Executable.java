package dev.proviso.promela.search;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.semantics.Program;
import dev.proviso.logic.semantics.Semantics;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.logic.term.RuntimeFunction;
import dev.proviso.logic.type.Type;
import dev.proviso.promela.language.Expr;
import dev.proviso.promela.language.Given;
import dev.proviso.promela.language.PromelaProgram;
import dev.proviso.promela.language.Statement;
import dev.proviso.promela.model.ModelShape;
import dev.proviso.promela.model.SpinModel;
import dev.proviso.promela.model.Storage;
import dev.proviso.promela.scope.Literals;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** One of a domain's programs, parsed and checked against the domain's runtime functions. */
public final class Executable {
  private static final String MAY = "_may";
  private static final String MUST = "_must";

  final Semantics semantics;
  final Program program;
  final PromelaProgram promela;
  final Storage storage;
  private final SortedMap<Integer, Expr> values = new TreeMap<>();
  private final Map<ModelShape, SpinModel> models = new ConcurrentHashMap<>();
  private final Set<Statement.NoteKind> notes = EnumSet.noneOf(Statement.NoteKind.class);
  private final Literals literals;
  private final int arity;

  public Executable(Semantics semantics, Program program, Literals literals, boolean allowC) {
    this.semantics = semantics;
    this.program = program;
    this.literals = literals;
    var given =
        new Given(
            semantics.parameters().stream()
                .map(
                    p ->
                        new Given.Parameter(
                            p.name(),
                            p.members().size(),
                            p.value().type() == Type.BOOL,
                            p.location()))
                .toList(),
            semantics.functions().stream().map(RuntimeFunction::name).toList(),
            literals.constants(),
            program.joint(),
            allowC);
    this.promela = PromelaProgram.parse(program.files(), given, program.location());
    this.storage = new Storage(promela);
    this.arity =
        semantics.functions().stream().mapToInt(f -> f.parameters().size()).reduce(1, Math::max);
    var problems = new Problems();
    semantics.functions().forEach(function -> problems.attempt(() -> define(function)));
    if (program.kind().refutes()) {
      semantics
          .grid()
          .ifPresent(
              grid -> problems.attempt(() -> values.put(gridCode(), required(grid.cell(), 1))));
    }
    problems.attempt(this::checkKind);
    problems.throwIfAny();
  }

  private void define(RuntimeFunction function) {
    int count = function.parameters().size();
    int code = 2 * semantics.functions().indexOf(function);
    String name = function.name();
    if (program.kind().refutes() || promela.placeOf(name).isPresent()) {
      values.put(code, typed(function, required(name, count)));
    } else if (function.type() == Type.BOOL
        && (promela.placeOf(name + MAY).isPresent() || promela.placeOf(name + MUST).isPresent())) {
      values.put(code, required(name + MAY, count));
      values.put(code + 1, required(name + MUST, count));
    }
  }

  private Expr typed(RuntimeFunction function, Expr value) {
    if (!(function.type() instanceof Type.Enumerated type)) {
      return value;
    }
    String problem =
        "the value of %s is none of %s; a variable starts as 0, which is no literal"
            .formatted(function.name(), String.join(", ", type.literals()));
    List<Integer> allowed = type.literals().stream().map(literals.constants()::get).toList();
    return new Expr.OneOf(value, allowed, problem, promela.placeOf(function.name()).orElseThrow());
  }

  private Expr required(String name, int count) {
    return promela
        .definition(name, count)
        .orElseThrow(
            () ->
                new BadInputException(
                    program.location(),
                    "the program must give the value of %s, in a #define with %d parameter(s)%s"
                        .formatted(name, count, Names.didYouMean(name, promela.macros()))));
  }

  private void checkKind() {
    if (promela.asks(Expr.Question.NAMED)
        && !(program.kind() == Program.Kind.COVERS_RUNS && program.assumesCovered())) {
      throw new BadInputException(
          program.location(),
          "a program that uses named needs kind: covers-runs and assumes-covered: true");
    } else if (program.assumesCovered() && program.kind().refutes()) {
      throw new BadInputException(program.location(), "assumes-covered is for coarse programs");
    } else if (weighed().isPresent() && program.kind().refutes()) {
      throw new BadInputException(program.location(), "weight_of is for coarse programs");
    }
    promela
        .body()
        .visit(
            statement -> {
              if (statement instanceof Statement.Note note) {
                notes.add(note.kind());
              }
              if (statement instanceof Statement.Discard discard
                  && program.kind() == Program.Kind.EXACT) {
                throw new BadInputException(
                    discard.location(),
                    "an exact program cannot discard a run; guard the choice instead");
              }
            });
  }

  public Program program() {
    return program;
  }

  /** Whether it runs anew for each claim, as it depends on the members that the claim names. */
  public boolean followsClaim() {
    return promela.asks(Expr.Question.NAMED);
  }

  Optional<RuntimeFunction> weighed() {
    return promela.weighed().stream().mapToObj(semantics.functions()::get).findFirst();
  }

  /** Whether only some endless runs count. */
  public boolean needsProgress() {
    return promela.body().contains(Statement.Progress.class::isInstance);
  }

  public boolean givesHints() {
    return notes.contains(Statement.NoteKind.HINT);
  }

  boolean keepsTime() {
    return notes.contains(Statement.NoteKind.ELAPSE);
  }

  public boolean takesHints() {
    return promela.asks(Expr.Question.HINTED);
  }

  /** The code of the function's value, or -1 if the program has at most bounds on it. */
  int exactCode(RuntimeFunction function) {
    int code = 2 * semantics.functions().indexOf(function);
    return values.containsKey(code) && !values.containsKey(code + 1) ? code : -1;
  }

  /** The code of "it must be true" or "it may be true", or -1 if the program does not know. */
  int boundCode(RuntimeFunction function, boolean must) {
    int code = 2 * semantics.functions().indexOf(function);
    return must && values.containsKey(code + 1) ? code + 1 : values.containsKey(code) ? code : -1;
  }

  int gridCode() {
    return 2 * semantics.functions().size();
  }

  int arity() {
    return arity;
  }

  SpinModel model(ModelShape shape) {
    var calls = new SpinModel.Calls(values, semantics.functions().size(), arity);
    return models.computeIfAbsent(
        shape, key -> SpinModel.of(promela, storage, calls, key, program.location()));
  }
}

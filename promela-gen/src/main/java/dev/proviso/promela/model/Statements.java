package dev.proviso.promela.model;

import static dev.proviso.promela.language.Expr.Constant.FALSE;
import static dev.proviso.promela.language.Expr.Constant.TRUE;

import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.promela.language.Expr;
import dev.proviso.promela.language.Statement;
import dev.proviso.promela.language.Variable;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes a program's statements. What makes no choice goes into a {@code d_step}, and whatever
 * would block is reported, since Spin takes a blocked run for one that has ended.
 */
final class Statements {
  /** The results of {@code printf}-like notes and of runtime functions pass through these. */
  static final Variable VALUE = own("value", -1);

  static final Variable OTHER = own("other", -2);

  private static final int MOST_TURNS = 100_000;

  /** Spin refuses a d_step of over 2,047 of its own statements, of which one of ours makes few. */
  private static final int MOST_IN_D_STEP = 200;

  private final Expressions expressions;
  private final StringBuilder out = new StringBuilder();
  private int depth = 2;
  private int labels;
  private int stores;

  /** Inside a d_step, the label at its end; else empty. */
  private String exit = "";

  Statements(Expressions expressions) {
    this.expressions = expressions;
  }

  private static Variable own(String name, int id) {
    return new Variable(
        name, id, Variable.Width.INT, null, Variable.Role.LOCAL, new Location("", 1, 1));
  }

  String text() {
    return out.toString();
  }

  /** The options that lead back to the place after each {@code observe} and {@code checkpoint}. */
  String resumptions() {
    var options = new StringBuilder();
    for (int at = 2; at < stores + 2; at++) {
      options
          .append("    :: p_at == ")
          .append(at)
          .append(" -> goto resume")
          .append(at)
          .append('\n');
    }
    return options.toString();
  }

  void sequence(Statement statement) {
    var flat = new ArrayList<Statement>();
    flatten(statement, flat);
    var batch = new ArrayList<Statement>();
    int room = MOST_IN_D_STEP;
    for (Statement part : flat) {
      boolean fits =
          exit.isEmpty()
              && part.isDeterministic()
              && !part.breaks()
              && size(part) <= MOST_IN_D_STEP;
      if (!fits || size(part) > room) {
        dStep(batch);
        room = MOST_IN_D_STEP;
      }
      if (fits) {
        batch.add(part);
        room -= size(part);
      } else {
        single(part);
      }
    }
    dStep(batch);
  }

  private static void flatten(Statement statement, List<Statement> flat) {
    if (statement instanceof Statement.Block block) {
      block.statements().forEach(part -> flatten(part, flat));
    } else if (!(statement instanceof Statement.Guard guard && guard.condition().equals(TRUE))) {
      flat.add(statement);
    }
  }

  private static int size(Statement statement) {
    int size = 1;
    for (Statement part : statement.parts()) {
      size += size(part);
    }
    return size;
  }

  private void dStep(List<Statement> batch) {
    if (batch.isEmpty()) {
      return;
    }
    exit = "done" + labels++;
    open("skip; d_step {");
    batch.forEach(this::single);
    line(exit + ": skip");
    close("};");
    exit = "";
    if (new Statement.Block(batch)
        .contains(s -> s instanceof Statement.Uncovered || s instanceof Statement.Discard)) {
      line("if :: p_cut -> goto dead :: else fi;");
    }
    batch.clear();
  }

  private void single(Statement statement) {
    if (statement instanceof Statement.Assign assign) {
      assign(assign.target(), assign.value());
    } else if (statement instanceof Statement.Declare declare) {
      fill(declare.variable(), declare.value());
    } else if (statement instanceof Statement.Guard guard) {
      require(guard.condition(), guard.location(), "the semantics block here: this is false");
    } else if (statement instanceof Statement.Assert check) {
      require(check.condition(), check.location(), "this assertion fails");
    } else if (statement instanceof Statement.Choice choice) {
      choice(choice);
    } else if (statement instanceof Statement.Loop loop) {
      loop(loop);
    } else if (statement instanceof Statement.For loop) {
      counted(loop);
    } else if (statement instanceof Statement.Select select) {
      select(select);
    } else if (statement instanceof Statement.Store store) {
      int at = 2 + stores++;
      line("p_at = %d; goto %s;".formatted(at, store.observed() ? "observed" : "stored"));
      line("resume" + at + ": skip;");
    } else if (statement instanceof Statement.Uncovered uncovered) {
      uncovered(uncovered);
    } else if (statement instanceof Statement.Discard) {
      line("p_cut = 1; goto " + exit + ";");
    } else if (statement instanceof Statement.Note note) {
      note(note);
    } else if (statement instanceof Statement.Code code) {
      line("c_code { " + expressions.embedded(code.text()) + " };");
    } else {
      line(statement instanceof Statement.Break ? "break;" : "p_progress = 1;");
    }
  }

  void assign(Expr.Read target, Expr value) {
    line(expressions.assignment(target, value) + ";");
  }

  void assign(Variable own, Expr value, Location location) {
    assign(new Expr.Read(own, null, location), value);
  }

  void fill(Variable variable, Expr value) {
    if (variable.size() == null) {
      assign(variable, value, variable.location());
      return;
    }
    String element =
        expressions.reference(variable)
            + "[p_index] = "
            + expressions.fitting(variable, value, variable.location());
    line("p_index = 0;");
    line(
        "do :: %s -> %s; p_index++ :: else -> break od; skip;"
            .formatted(
                expressions.below("p_index", variable.size()), expressions.statement(element)));
  }

  private void require(Expr condition, Location location, String problem) {
    line(
        "if :: "
            + expressions.condition(condition)
            + " :: else -> "
            + mistake(location, problem)
            + " fi;");
  }

  private String mistake(Location location, String problem) {
    return "c_code { p_fault(" + expressions.site(Site.Kind.MISTAKE, location, problem) + "); }";
  }

  private void choice(Statement.Choice choice) {
    if (choice.exclusive() && choice.options().size() > 1) {
      Expr open = FALSE;
      for (Statement.Option option : choice.options()) {
        Expr one = new Expr.Binary("!=", option.guard(), FALSE, choice.location());
        open = new Expr.Binary("+", open, one, choice.location());
      }
      require(
          new Expr.Binary("<=", open, TRUE, choice.location()),
          choice.location(),
          "two options are open here, and a d_step would try only the first");
    }
    line("if");
    for (Statement.Option option : choice.options()) {
      option(expressions.condition(option.guard()), option.body());
    }
    if (choice.otherwise() != null) {
      option("else", choice.otherwise());
    } else if (!choice.anyOpen().equals(TRUE)) {
      line(
          ":: else -> "
              + mistake(
                  choice.location(),
                  "the semantics block here: no option is open; is an else missing?"));
    }
    line("fi;");
  }

  private void option(String guard, Statement body) {
    open(":: " + guard + ";");
    sequence(body);
    depth--;
  }

  private void loop(Statement.Loop loop) {
    open("do ::");
    if (exit.isEmpty()) {
      Location place = loop.round().location();
      line(
          "if :: p_turns < %d -> p_turns++ :: else -> %s fi;"
              .formatted(
                  MOST_TURNS, mistake(place, "this loop can go on without observing a state")));
    }
    choice(loop.round());
    close("od; skip;");
  }

  private void counted(Statement.For loop) {
    Expr.Read counter = loop.counter();
    Variable variable = counter.variable();
    assign(counter, loop.from());
    line("do");
    line(
        ":: "
            + expressions.condition(new Expr.Binary("<=", counter, loop.to(), counter.location()))
            + ";");
    depth++;
    boolean steady =
        counter.index() == null
            && variable.role() != Variable.Role.HIDDEN
            && !loop.body()
                .contains(s -> variable.equals(s.written()) || s instanceof Statement.Code);
    if (steady) {
      String below =
          loop.to() instanceof Expr.Binary b && b.operator().equals("-") && b.right().equals(TRUE)
              ? expressions.of(b.left()).text()
              : "";
      double least = expressions.of(loop.from()).least();
      expressions.counters.put(
          variable, new Expressions.Counter(least, expressions.of(loop.to()).most(), below));
    }
    if (exit.isEmpty()) {
      line("if :: p_halted -> goto dead :: else fi;");
    }
    sequence(loop.body());
    assign(counter, new Expr.Binary("+", counter, TRUE, counter.location()));
    expressions.counters.remove(variable);
    close(":: else -> break");
    line("od; skip;");
  }

  private void select(Statement.Select select) {
    Expr.Read target = select.target();
    Location place = target.location();
    require(
        new Expr.Binary("<=", select.from(), select.to(), place),
        place,
        "the semantics block here: the range is empty");
    assign(target, select.from());
    line(
        "do :: break :: %s -> %s od; skip;"
            .formatted(
                expressions.condition(new Expr.Binary("<", target, select.to(), place)),
                expressions.assignment(target, new Expr.Binary("+", target, TRUE, place))));
  }

  private void uncovered(Statement.Uncovered uncovered) {
    int site = expressions.site(Site.Kind.UNCOVERED, uncovered.location(), uncovered.reason());
    assign(VALUE, uncovered.member(), uncovered.location());
    line("p_copy = p_row;");
    line("c_code { p_uncovered(%d, p_reported + %d, p_copy, v_value); };".formatted(site, site));
    line("p_cut = 1; goto " + exit + ";");
  }

  private void note(Statement.Note note) {
    List<Expr> arguments = note.arguments();
    open("if :: c_expr { readtrail } ->");
    assign(VALUE, arguments.get(0), note.location());
    assign(OTHER, arguments.size() > 1 ? arguments.get(1) : FALSE, note.location());
    line(
        "c_code { Printf(\"@ %s %%lld %%lld\\n\", 0LL + v_value, 0LL + v_other); }"
            .formatted(Names.key(note.kind().name())));
    close(":: else fi;");
  }

  void line(String text) {
    out.append("  ".repeat(depth)).append(text).append('\n');
  }

  private void open(String text) {
    line(text);
    depth++;
  }

  private void close(String text) {
    depth--;
    line(text);
  }
}

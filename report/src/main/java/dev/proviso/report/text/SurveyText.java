package dev.proviso.report.text;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import dev.proviso.logic.contract.Clause;
import dev.proviso.logic.verdict.Reading;
import dev.proviso.report.AnalysisReport;
import dev.proviso.report.ClauseReport;
import dev.proviso.report.Finding;
import dev.proviso.report.Judgement;
import dev.proviso.report.Report;
import dev.proviso.report.Standing;
import dev.proviso.report.Words;
import dev.proviso.report.text.Lines.Ink;
import dev.proviso.verifier.decide.Reasons;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The short form of a survey: which analyses can be trusted on a model, and what stops the others.
 */
final class SurveyText {
  private static final int SHOWN = 2;
  private static final int REASON_LENGTH = 120;

  /** The parts of a survey, in the order in which they are shown. */
  private enum Group {
    SAFE(Ink.GREEN, "Can be trusted on this model"),
    UNSAFE(Ink.RED, "Cannot be trusted on this model"),
    UNMET(Ink.RED, "The model does not have what these guarantee"),
    LACKING(Ink.RED, "Need values that the model does not give"),
    OPEN(Ink.YELLOW, "Cannot tell yet");

    private final Ink ink;
    private final String heading;

    Group(Ink ink, String heading) {
      this.ink = ink;
      this.heading = heading;
    }
  }

  private record Entry(String name, Group group, List<String> remarks) {}

  private final Lines lines;
  private final Report report;

  SurveyText(Lines lines, Report report) {
    this.lines = lines;
    this.report = report;
  }

  void write() {
    lines.add(Ink.BOLD, report.root());
    lines.add(": a survey of the built-in contracts, as none is selected").end();
    var leftOut = new TreeMap<>(report.check().leftOut());
    var entries = new ArrayList<Entry>();
    for (AnalysisReport analysis : report.analyses()) {
      entry(analysis)
          .ifPresentOrElse(entries::add, () -> leftOut.put(analysis.name(), "nothing to check"));
    }
    int remarkAt = 4 + Lines.widthOf(entries.stream().map(Entry::name));
    Map<Group, List<Entry>> groups =
        entries.stream()
            .collect(Collectors.groupingBy(Entry::group, TreeMap::new, Collectors.toList()));
    groups.forEach(
        (group, members) -> {
          lines.end().add(group.ink, group.heading).end();
          for (Entry entry : members) {
            lines.at(2).add(Ink.BOLD, entry.name());
            entry.remarks().forEach(remark -> lines.at(remarkAt).wrap(remark).end());
          }
        });
    leftOut(leftOut);
    Stream.of(Group.UNSAFE, Group.UNMET, Group.LACKING, Group.OPEN, Group.SAFE)
        .flatMap(group -> groups.getOrDefault(group, List.of()).stream())
        .findFirst()
        .map(first -> "For the detail of one, add --only " + first.name() + ".")
        .ifPresent(hint -> lines.end().add(hint + " To choose contracts, run proviso init.").end());
  }

  /** Empty where no clause says anything about the model. */
  private static Optional<Entry> entry(AnalysisReport analysis) {
    String name = analysis.name();
    List<ClauseReport> violated = with(analysis, Standing.VIOLATED, Standing.ACCEPTED);
    List<ClauseReport> wrong = violated.stream().filter(clause -> !lacksValues(clause)).toList();
    List<ClauseReport> unknown = with(analysis, Standing.UNKNOWN);
    if (!wrong.isEmpty()) {
      boolean assumed = wrong.get(0).clause().kind() == Clause.Kind.ASSUMPTION;
      return Optional.of(
          new Entry(name, assumed ? Group.UNSAFE : Group.UNMET, violation(wrong.get(0), violated)));
    } else if (!violated.isEmpty()) {
      return Optional.of(
          new Entry(name, Group.LACKING, violated.stream().map(SurveyText::lack).toList()));
    } else if (!unknown.isEmpty()) {
      return Optional.of(new Entry(name, Group.OPEN, List.of(gap(unknown.get(0).judgement()))));
    }
    return with(analysis, Standing.HOLDS, Standing.OBSERVED).isEmpty()
        ? Optional.empty()
        : Optional.of(new Entry(name, Group.SAFE, List.of(summary(analysis))));
  }

  private static List<String> violation(ClauseReport first, List<ClauseReport> all) {
    List<String> others =
        all.stream()
            .filter(other -> !other.id().equals(first.id()))
            .map(c -> c.clause().name())
            .toList();
    String culprits =
        first.judgement().standing() == Standing.ACCEPTED
            ? "(accepted)"
            : first.judgement().culprits();
    return Stream.of(
            (first.clause().name() + " is false " + culprits).strip(),
            first.clause().ifFalse(),
            others.isEmpty() ? "" : "Also false: " + Reasons.few(others, SHOWN + 1) + ".")
        .filter(line -> !line.isEmpty())
        .toList();
  }

  /** The value that decides a finding is the first that its witness lists. */
  private static boolean lacksValues(ClauseReport clause) {
    return clause.judgement().standing() == Standing.VIOLATED
        && clause.judgement().findings().stream()
            .map(finding -> finding.witness().values())
            .allMatch(values -> !values.isEmpty() && values.get(0).origin().equals("missing"));
  }

  /** Such as "no Period for app.t1, app.t2 and others". */
  private static String lack(ClauseReport clause) {
    var owners = new LinkedHashMap<String, List<String>>();
    for (Finding finding : clause.judgement().findings()) {
      Reading missing = finding.witness().values().get(0);
      int dot = missing.subject().lastIndexOf('.');
      owners
          .computeIfAbsent(missing.subject().substring(dot + 1), property -> new ArrayList<>())
          .add(dot < 0 ? "the root" : missing.subject().substring(0, dot));
    }
    boolean complete = clause.judgement().isComplete();
    return owners.entrySet().stream()
        .map(
            each ->
                "no %s for %s"
                    .formatted(
                        each.getKey(),
                        Words.some(each.getValue().stream().distinct().toList(), SHOWN, complete)))
        .collect(joining("; "));
  }

  /** The first problems of a reason that may list several. */
  private static String gap(Judgement judgement) {
    var text = new StringBuilder();
    for (String part : Splitter.on("; ").split(String.join("; ", judgement.remarks()))) {
      if (!text.isEmpty() && text.length() + part.length() > REASON_LENGTH) {
        return text + "; ...";
      }
      text.append(text.isEmpty() ? "" : "; ").append(part);
    }
    return text.toString();
  }

  private static String summary(AnalysisReport analysis) {
    long assumptions =
        analysis.clauses().stream()
            .filter(clause -> clause.clause().kind() == Clause.Kind.ASSUMPTION)
            .count();
    String checked =
        assumptions == 0
            ? "it assumes nothing, and no guarantee is violated"
            : assumptions == 1
                ? "its assumption holds"
                : "its " + assumptions + " assumptions hold";
    return checked
        + (with(analysis, Standing.OBSERVED).isEmpty() ? "" : " on this trace")
        + analysis.trusts().stream()
            .map(trust -> "; " + trust.name() + " is taken on trust")
            .collect(joining());
  }

  private void leftOut(Map<String, String> reasons) {
    var byReason = new LinkedHashMap<String, List<String>>();
    reasons.forEach(
        (name, why) -> byReason.computeIfAbsent(why, key -> new ArrayList<>()).add(name));
    if (!byReason.isEmpty()) {
      String all =
          byReason.entrySet().stream()
              .map(group -> String.join(", ", group.getValue()) + " (" + group.getKey() + ")")
              .collect(joining("; "));
      lines.end().add(Ink.FAINT, "Do not apply").end().at(2).wrap(Ink.FAINT, all).end();
    }
  }

  private static List<ClauseReport> with(AnalysisReport analysis, Standing... standings) {
    return analysis.clauses().stream()
        .filter(clause -> List.of(standings).contains(clause.judgement().standing()))
        .toList();
  }
}

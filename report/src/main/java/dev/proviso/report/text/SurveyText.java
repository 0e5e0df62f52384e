package dev.proviso.report.text;

import dev.proviso.logic.contract.Clause;
import dev.proviso.report.AnalysisReport;
import dev.proviso.report.ClauseReport;
import dev.proviso.report.Report;
import dev.proviso.report.Standing;
import dev.proviso.report.text.Lines.Ink;
import dev.proviso.verifier.decide.Reasons;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The short form of a survey: which analyses can be trusted on a model, and what stops the others.
 */
final class SurveyText {
  private static final int REASONS_SHOWN = 2;

  /** The parts of a survey, in the order in which they are shown. */
  private enum Group {
    SAFE(Ink.GREEN, "Can be trusted on this model"),
    UNSAFE(Ink.RED, "Cannot be trusted on this model"),
    UNMET(Ink.RED, "The model does not have what the analysis guarantees"),
    OPEN(Ink.YELLOW, "Cannot tell yet"),
    SILENT(Ink.FAINT, "Nothing to check");

    private final Ink ink;
    private final String heading;

    Group(Ink ink, String heading) {
      this.ink = ink;
      this.heading = heading;
    }
  }

  private final Lines lines;
  private final Report report;
  private final List<AnalysisReport> analyses;
  private final int remarkAt;

  SurveyText(Lines lines, Report report) {
    this.lines = lines;
    this.report = report;
    this.analyses = report.analyses();
    this.remarkAt = 4 + Lines.widthOf(analyses.stream().map(AnalysisReport::name));
  }

  void write() {
    lines
        .add(Ink.BOLD, report.root())
        .add(": a survey of the built-in contracts, as none is selected")
        .end();
    Map<Group, List<AnalysisReport>> groups =
        analyses.stream()
            .collect(Collectors.groupingBy(SurveyText::group, TreeMap::new, Collectors.toList()));
    groups.forEach(
        (group, members) -> {
          lines.end().add(group.ink, group.heading).end();
          members.forEach(analysis -> analysis(group, analysis));
        });
    leftOut();
    Stream.of(Group.UNSAFE, Group.UNMET, Group.OPEN, Group.SAFE)
        .flatMap(group -> groups.getOrDefault(group, List.of()).stream())
        .findFirst()
        .ifPresent(
            first ->
                lines
                    .end()
                    .add(
                        "For the detail of one, add --only "
                            + first.name()
                            + ". To choose contracts, run proviso init.")
                    .end());
  }

  private static Group group(AnalysisReport analysis) {
    List<ClauseReport> violated = with(analysis, Standing.VIOLATED, Standing.ACCEPTED);
    if (!violated.isEmpty()) {
      return violated.get(0).clause().kind() == Clause.Kind.ASSUMPTION ? Group.UNSAFE : Group.UNMET;
    } else if (!with(analysis, Standing.UNKNOWN).isEmpty()) {
      return Group.OPEN;
    }
    return with(analysis, Standing.HOLDS, Standing.OBSERVED).isEmpty() ? Group.SILENT : Group.SAFE;
  }

  private void analysis(Group group, AnalysisReport analysis) {
    lines.at(2).add(Ink.BOLD, analysis.name());
    List<String> remarks =
        switch (group) {
          case UNSAFE, UNMET -> violations(analysis);
          case OPEN -> gaps(analysis);
          case SAFE, SILENT -> List.of(summary(analysis));
        };
    remarks.forEach(remark -> lines.at(remarkAt).wrap(remark).end());
  }

  private static List<String> violations(AnalysisReport analysis) {
    List<ClauseReport> violated = with(analysis, Standing.VIOLATED, Standing.ACCEPTED);
    ClauseReport first = violated.get(0);
    String others =
        violated.size() == 1
            ? ""
            : "; also "
                + Reasons.few(
                    violated.stream().skip(1).map(c -> c.clause().name()).toList(), REASONS_SHOWN);
    String culprits =
        first.judgement().standing() == Standing.ACCEPTED
            ? "(accepted)"
            : first.judgement().culprits();
    return Stream.of(
            (first.clause().name() + " is false " + culprits).strip() + others,
            first.clause().ifFalse())
        .filter(line -> !line.isEmpty())
        .toList();
  }

  private static List<String> gaps(AnalysisReport analysis) {
    List<String> reasons =
        with(analysis, Standing.UNKNOWN).stream()
            .flatMap(c -> c.judgement().remarks().stream())
            .distinct()
            .toList();
    return reasons.subList(0, Math.min(reasons.size(), REASONS_SHOWN));
  }

  private static String summary(AnalysisReport analysis) {
    var parts = new ArrayList<String>();
    for (Standing standing :
        List.of(Standing.HOLDS, Standing.OBSERVED, Standing.DEFERRED, Standing.VACUOUS)) {
      int count = with(analysis, standing).size();
      if (count > 0) {
        parts.add(standing.counted(count));
      }
    }
    if (!analysis.trusts().isEmpty()) {
      parts.add(analysis.trusts().size() + " taken on trust");
    }
    return parts.isEmpty() ? "no clauses" : String.join(", ", parts);
  }

  private void leftOut() {
    var byReason = new LinkedHashMap<String, List<String>>();
    report
        .check()
        .leftOut()
        .forEach((name, why) -> byReason.computeIfAbsent(why, key -> new ArrayList<>()).add(name));
    if (!byReason.isEmpty()) {
      lines.end().add(Ink.FAINT, "Do not apply").end();
      byReason.forEach(
          (why, names) -> lines.at(2).wrap(Ink.FAINT, String.join(", ", names) + ": " + why).end());
    }
  }

  private static List<ClauseReport> with(AnalysisReport analysis, Standing... standings) {
    return analysis.clauses().stream()
        .filter(clause -> List.of(standings).contains(clause.judgement().standing()))
        .toList();
  }
}

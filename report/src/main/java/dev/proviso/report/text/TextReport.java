package dev.proviso.report.text;

import dev.proviso.aadl.source.Names;
import dev.proviso.report.ClauseReport;
import dev.proviso.report.Judgement;
import dev.proviso.report.Report;
import dev.proviso.report.text.Lines.Ink;

/** A report for people. */
public final class TextReport {
  private TextReport() {}

  public static String of(Report report, boolean colour) {
    var lines = new Lines(colour);
    for (ClauseReport clause : report.clauses()) {
      verdict(lines, clause.title(), clause.judgement());
    }
    return lines.add(Names.key(report.status().name())).end().toString();
  }

  public static String of(String formula, Judgement judgement, boolean colour) {
    var lines = new Lines(colour);
    verdict(lines, formula, judgement);
    return lines.toString();
  }

  private static void verdict(Lines lines, String title, Judgement judgement) {
    lines.add(Ink.of(judgement.standing()), judgement.standing().word()).at(10).add(title).end();
    judgement.remarks().forEach(remark -> lines.at(10).wrap(remark).end());
    judgement.findings().forEach(finding -> FindingText.write(lines, 2, finding));
  }
}

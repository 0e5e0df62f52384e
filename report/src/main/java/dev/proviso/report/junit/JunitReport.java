package dev.proviso.report.junit;

import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.analyses.RunResult;
import dev.proviso.report.AnalysisReport;
import dev.proviso.report.ClauseReport;
import dev.proviso.report.Finding;
import dev.proviso.report.Judgement;
import dev.proviso.report.Printable;
import dev.proviso.report.Report;
import dev.proviso.report.Standing;
import dev.proviso.report.Words;
import dev.proviso.report.text.ClauseText;
import dev.proviso.verifier.Status;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** A report as JUnit XML: a suite for each analysis, and a test case for each clause. */
public final class JunitReport {
  /** How a test case ends, by the name of the element that says so. */
  private enum Ending {
    PASSED,
    FAILURE,
    ERROR,
    SKIPPED;

    static Ending of(Status status) {
      return switch (status) {
        case PASSED -> PASSED;
        case FAILED -> FAILURE;
        case UNDECIDED -> ERROR;
      };
    }
  }

  private record Case(
      String name,
      Ending ending,
      String type,
      String message,
      String body,
      Optional<Location> place) {}

  private record Suite(String name, List<Case> cases, List<String> notes) {}

  private final XMLStreamWriter xml;

  private JunitReport(XMLStreamWriter xml) {
    this.xml = xml;
  }

  public static void write(Writer out, Report report) throws IOException {
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
      new JunitReport(xml).document(report.root(), suites(report));
      xml.flush();
    } catch (XMLStreamException e) {
      throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
    }
  }

  private static List<Suite> suites(Report report) {
    var suites = new ArrayList<Suite>();
    for (AnalysisReport analysis : report.analyses()) {
      suites.add(
          new Suite(
              analysis.name(),
              Stream.concat(
                      analysis.step().map(JunitReport::of).stream(),
                      analysis.clauses().stream().map(JunitReport::of))
                  .toList(),
              analysis.trusts().stream().map(Words::trusted).toList()));
    }
    var cases = new ArrayList<Case>();
    if (report.isEmpty()) {
      cases.add(
          new Case(
              "checks something", Ending.ERROR, "unknown", report.tally(), "", Optional.empty()));
    }
    var notes = new ArrayList<String>();
    report
        .stale()
        .forEach(stale -> notes.add(Words.place(stale.location()) + ": " + stale.describe()));
    report.check().leftOut().forEach((name, why) -> notes.add(Words.leftOut(name, why)));
    report.destination().ifPresent(notes::add);
    if (!cases.isEmpty() || !notes.isEmpty()) {
      suites.add(new Suite("proviso", cases, notes));
    }
    return suites;
  }

  private static Case of(RunResult.Step step) {
    Ending ending = Ending.of(step.ending().status());
    String body =
        Stream.concat(Stream.of(step.summary()), step.details().stream())
            .map(Printable::line)
            .collect(joining("\n"));
    return new Case("runs", ending, step.ending().word(), step.summary(), body, Optional.empty());
  }

  private static Case of(ClauseReport clause) {
    Judgement judgement = clause.judgement();
    Standing standing = judgement.standing();
    boolean unproved = standing == Standing.ACCEPTED || standing == Standing.DEFERRED;
    Ending ending =
        unproved && judgement.status() == Status.PASSED
            ? Ending.SKIPPED
            : Ending.of(judgement.status());
    Optional<Location> place =
        judgement.findings().stream().findFirst().flatMap(Finding::element).map(Element::location);
    // A case that passes has no message, so its output must say that it is no plain proof.
    String lead = ending == Ending.PASSED && judgement.isWeakPass() ? standing.word() + "\n" : "";
    return new Case(
        clause.label(),
        ending,
        standing.word(),
        judgement.summary(),
        lead + ClauseText.of(clause),
        place);
  }

  private void document(String root, List<Suite> suites) throws XMLStreamException {
    xml.writeStartDocument("UTF-8", "1.0");
    start(0, "testsuites");
    totals(root, suites.stream().flatMap(suite -> suite.cases().stream()).toList());
    for (Suite suite : suites) {
      start(1, "testsuite");
      totals(suite.name(), suite.cases());
      for (Case test : suite.cases()) {
        testCase(suite.name(), test);
      }
      if (!suite.notes().isEmpty()) {
        start(2, "system-out");
        text(suite.notes().stream().map(Printable::line).collect(joining("\n")));
      }
      end(1);
    }
    end(0);
    xml.writeCharacters("\n");
    xml.writeEndDocument();
  }

  private void totals(String name, List<Case> cases) throws XMLStreamException {
    Map<Ending, Long> counts =
        cases.stream().collect(Collectors.groupingBy(Case::ending, Collectors.counting()));
    attribute("name", name);
    attribute("tests", cases.size());
    attribute("failures", counts.getOrDefault(Ending.FAILURE, 0L));
    attribute("errors", counts.getOrDefault(Ending.ERROR, 0L));
    attribute("skipped", counts.getOrDefault(Ending.SKIPPED, 0L));
  }

  private void testCase(String suite, Case test) throws XMLStreamException {
    start(2, "testcase");
    attribute("classname", suite);
    attribute("name", test.name());
    if (test.place().isPresent()) {
      attribute("file", test.place().get().file());
      attribute("line", test.place().get().line());
    }
    start(3, test.ending() == Ending.PASSED ? "system-out" : Names.key(test.ending().name()));
    if (test.ending() != Ending.PASSED) {
      attribute("message", test.message());
    }
    if (test.ending() == Ending.FAILURE || test.ending() == Ending.ERROR) {
      attribute("type", test.type());
    }
    text(test.body());
    end(2);
  }

  private void start(int depth, String name) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeStartElement(name);
  }

  private void end(int depth) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeEndElement();
  }

  private void attribute(String name, Object value) throws XMLStreamException {
    xml.writeAttribute(name, Printable.line(value.toString()));
  }

  /** The content of the open element, and its end. */
  private void text(String text) throws XMLStreamException {
    xml.writeCharacters(Printable.of(text));
    xml.writeEndElement();
  }
}

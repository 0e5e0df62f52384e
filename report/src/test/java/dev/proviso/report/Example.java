package dev.proviso.report;

import dev.proviso.logic.library.AtomicFiles;
import dev.proviso.report.accept.Baseline;
import dev.proviso.report.accept.Policy;
import dev.proviso.report.accept.Waiver;
import dev.proviso.report.text.TextReport;
import dev.proviso.verifier.CheckOptions;
import dev.proviso.verifier.Inputs;
import dev.proviso.verifier.Verifier;
import dev.proviso.verifier.Workspace;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Small models and contracts, checked by the real engines, for the formats to render. */
final class Example {
  /** Thread {@code app.slow} is declared on line 9, and has its deadline on line 11. */
  static final String MODEL =
      """
      package Plane public
        thread Task end Task;
        processor Core end Core;
        process App end App;
        process implementation App.impl
        subcomponents
          fast: thread Task {
            Period => 16 ms; Compute_Execution_Time => 1 ms .. 2 ms; };
          slow: thread Task {
            Period => 19 ms; Compute_Execution_Time => 4 ms .. 6 ms;
            Deadline => 18 ms; -- <b>tight</b>
          };
        end App.impl;
        system Top end Top;
        system implementation Top.impl
        subcomponents
          app: process App.impl;
          cpu: processor Core { Scheduling_Protocol => (EDF); };
        properties
          Actual_Processor_Binding => (reference (cpu)) applies to app;
        end Top.impl;
      end Plane;
      """;

  static final String BATTERY =
      """
      package Pack public with Proviso_Battery;
        device Cells properties
          Proviso_Battery::Is_Multicell_Battery => true;
          Proviso_Battery::Cell_Rows => 3; Proviso_Battery::Cell_Cols => 4;
          Proviso_Battery::Serial_Req => 3; Proviso_Battery::Paral_Req => 2;
          Proviso_Battery::Bat_Scheduler => FGURR;
        end Cells;
        system Top end Top;
        system implementation Top.impl subcomponents pack: device Cells; end Top.impl;
      end Pack;
      """;

  /** One clause with each verdict, and an assumption on trust. */
  static final String EVERY_VERDICT =
      """
      name: ranking
      outputs: [thread.Priority]
      guarantees:
        positive: "forall t: thread : t.Priority >= 1"
      ---
      name: timing
      assumes:
        implicit:
          formula: "forall t: thread : t.Period = t.Deadline"
          if-false: The wrong windows are studied.
        periodic: "forall t: thread : t.Period > 0"
        buses: "forall b: bus : false"
        stacks: "forall t: thread : t.Stack_Size > 0"
        ranked: "forall t: thread : t.Priority > 0"
        low: "forall t: thread : t.Priority < 2"
      trusts:
        measured: Execution times were measured on the target.
      """;

  /** As it stands between the double quotes of YAML. */
  static final String HOSTILE =
      "<script>alert(1)</script> & ]]> \\\" ' {0} [x](javascript:y) \\e[31m \\a \\uFFFF \\u202E \\nholds forged 😀";

  static final String HOSTILE_CONTRACT =
      """
      name: "a@"
      description: "@"
      outputs: [thread.Other]
      assumes:
        "@":
          formula: 'forall t: thread | path(t) != "</code><img src=x>]]>" : t.Period = t.Deadline'
          if-false: "@"
      trusts:
        "@": "@"
      ---
      name: reader
      inputs: [thread.Other]
      """
          .replace("@", HOSTILE);

  private Example() {}

  static String assuming(String formula) {
    return "name: rules\nassumes:\n  claim: '" + formula + "'\n";
  }

  /** An array of threads, each of which has a deadline short of its period. */
  static String crowd(int threads) {
    return MODEL.replace("slow: thread Task", "slow: thread Task [" + threads + "]");
  }

  static Report report(Path folder, String model, String contracts) throws IOException {
    return report(folder, model, contracts, "");
  }

  /** {@code project} is added to the project file. With no contracts, it is a survey. */
  static Report report(Path folder, String model, String contracts, String project)
      throws IOException {
    Files.createDirectories(folder);
    Files.writeString(folder.resolve("model.aadl"), model);
    Files.writeString(folder.resolve("rules.yaml"), contracts);
    Files.writeString(
        folder.resolve("proviso.yaml"),
        (contracts.isEmpty() ? "" : "contracts: rules.yaml\n") + project);
    Workspace workspace = Workspace.open(Inputs.of(folder));
    try (var verifier =
        new Verifier(workspace.vocabulary(), CheckOptions.defaults().withAllWitnesses(true))) {
      var policy =
          new Policy(Waiver.of(workspace.project()), Baseline.NONE, workspace.project().strict());
      return policy.report(verifier.check(workspace), true, true);
    }
  }

  static String waiver(String contract, String clause, String path) {
    return "waivers:\n  - {contract: %s, clause: %s, path: '%s', reason: It ends early.}\n"
        .formatted(contract, clause, path);
  }

  static String written(AtomicFiles.Content content) throws IOException {
    var out = new StringWriter();
    content.writeTo(out);
    return out.toString();
  }

  static JsonNode json(String text) {
    return JsonMapper.shared().readTree(text);
  }

  /** The text form, without the folder and with single spaces. */
  static String text(Report report, Path folder) {
    return TextReport.of(report, false).replace(folder + "/", "").replaceAll("\\s+", " ");
  }
}

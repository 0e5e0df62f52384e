package dev.proviso.verifier;

import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.logic.library.Library;
import dev.proviso.logic.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each clause about OSATE's analyses holds on a sound model, and fails on one with a single edit.
 */
class OsateContractsTest {
  /** Contract, clause, the text to replace, and its replacement. */
  private static final String EDITS =
      """
      bin-packing # timing-given # 1 ms .. 5 ms # 0 ms .. 0 ms
      bin-packing # known-protocols # (EDF) # (Round_Robin_Protocol, EDF)
      bin-packing # edf-deadlines # Period => 50 ms; # Period => 50 ms; Deadline => 30 ms;
      bin-packing # fixed-priority-deadlines # Period => 20 ms; # Period => 20 ms; Deadline => 30 ms;
      bin-packing # rate-monotonic-priorities # Priority => 9 # Priority => 4
      bin-packing # deadline-monotonic-priorities # (RMS);}; # (DMS);}; # Priority => 5; # Priority => 5; Deadline => 5 ms;
      bin-packing # speeds-all-or-none # Reference_Processor => classifier (Plant::Cpu); # -
      bin-packing # no-modes # -> sink_task.finish; # -> sink_task.finish; modes day: initial mode; night: mode;
      bin-packing # all-bound # (reference (second)) # (reference (first), reference (second))
      scheduling # threads-bound # Actual_Processor_Binding => (reference (second)) applies to back; # -
      scheduling # timing-given # Period => 50 ms; # -
      scheduling # edf-periodic # Period => 50 ms; # Period => 50 ms; Dispatch_Protocol => Sporadic;
      scheduling # preemptive-priorities # (RMS); # (RMS); Preemptive_Scheduler => false;
      scheduling # priorities-set # Priority => 5 # Priority => 0
      scheduling # priorities-differ # Priority => 5 # Priority => 9
      scheduling # deadlines-in-range # Period => 20 ms # Period => 1 sec
      scheduling # whole-microseconds # 1 ms .. 3 ms # 1 ms .. 2999500 ns
      scheduling # no-shared-locks # None_Specified # Priority_Ceiling
      scheduling # no-partitions # second: processor Cpu # second: virtual processor
      flow-latency # delays-given # {Period => 50 ms; Compute_Execution_Time => 1 ms .. 5 ms;} # -
      flow-latency # deadlines-met # 1 ms .. 3 ms # 1 ms .. 17 ms
      flow-latency # never-delayed # Period => 20 ms; # -
      flow-latency # sampling-known # Period => 50 ms; # Period => 50 ms; Dispatch_Protocol => Hybrid;
      bus-load # remote-connections-bound # {Actual_Connection_Binding => (reference (net));} # -
      bus-load # sizes-given # 8 Bytes # 0 Bytes
      bus-load # rates-given # Period => 20 ms; # -
      bus-load # capacities-given # SEI::BandWidthCapacity => 1.0 MBytesps; # -
      power # capacities-given # 40.0 W # 0.0 W
      power # consumers-connected # SEI::PowerCapacity => 40.0 W; # -
      power # budgets-given # {SEI::PowerBudget => 2.0 W;} # -
      power # distributors-draw-nothing # SEI::NetWeight => 1.0 kg; # SEI::PowerCapacity => 1.0 W;
      weight # leaves-weighed # SEI::NetWeight => 0.1 kg; # -
      weight # gross-covers-parts # 6.0 kg # 5.9 kg
      weight # only-cables-weigh # <-> fast.store; # <-> fast.store {SEI::NetWeight => 0.1 kg;};
      resource-budgets # threads-bound # Actual_Processor_Binding => (reference (second)) applies to back; # -
      resource-budgets # demands-given # Period => 50 ms; # -
      resource-budgets # parts-all-or-none # Period => 20 ms; # -
      resource-budgets # processor-capacities-given # SEI::MIPSCapacity => 100.0 MIPS; # -
      resource-budgets # memory-capacities-given # SEI::RAMCapacity => 4.0 MByte; # -
      arinc653 # schedule-given # ARINC653::Module_Major_Frame => 40 ms; # -
      arinc653 # one-window-each # reference (two); # reference (one);
      arinc653 # windows-named # Partition => reference (two); # -
      arinc653 # windows-fill-frame # 30 ms # 25 ms
      arinc653 # processes-in-partitions # (core.one) # (core)
      arinc653 # threads-timed # Periodic # Background
      """;

  @TempDir private Path folder;

  static List<String> contracts() {
    return Library.builtInContractNames().stream()
        .filter(name -> name.startsWith("osate-"))
        .toList();
  }

  static Stream<String> edits() {
    return EDITS.lines();
  }

  @ParameterizedTest
  @MethodSource("contracts")
  void everyClauseHoldsOnASoundModelAndHasAnEditThatBreaksIt(String contract) throws IOException {
    Map<String, Verdict> verdicts = new Rig(folder).aadl(model(contract)).only(contract).check();
    assertThat(verdicts)
        .allSatisfy(
            (clause, verdict) -> assertThat(verdict).as(clause).isInstanceOf(Verdict.Holds.class));
    assertThat(
            edits().map(edit -> edit.split(" # ")).map(edit -> "osate-" + edit[0] + "/" + edit[1]))
        .containsAll(verdicts.keySet());
  }

  @ParameterizedTest
  @MethodSource("edits")
  void oneEditBreaksTheClause(String edit) throws IOException {
    String[] parts = edit.split(" # ", -1);
    String contract = "osate-" + parts[0];
    String text = model(contract);
    for (int i = 2; i < parts.length; i += 2) {
      assertThat(text).contains(parts[i]);
      text = text.replace(parts[i], parts[i + 1].equals("-") ? "" : parts[i + 1]);
    }
    assertThat(new Rig(folder).aadl(text).only(contract).check().get(contract + "/" + parts[1]))
        .isInstanceOf(Verdict.Violated.class);
  }

  @Test
  void everyBuiltInClauseSaysWhatGoesWrong() {
    assertThat(Library.builtInContracts().stream().flatMap(contract -> contract.clauses().stream()))
        .allSatisfy(clause -> assertThat(clause.ifFalse()).as(clause.name()).endsWith("."));
  }

  private static String model(String contract) throws IOException {
    return Files.readString(
        Path.of("src/test/resources", contract.endsWith("653") ? "module.aadl" : "plant.aadl"));
  }
}

package dev.proviso.verifier;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.proviso.logic.contract.Contract;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanTest {
  private Rig rig;

  @BeforeEach
  void useTheRover(@TempDir Path folder) {
    rig = new Rig(folder).rover("bound");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "  ->>  ",
      quoteCharacter = '`',
      textBlock =
          """
          inputs: thread.Period  ->>  writer, reader
          inputs: thread.Deadline  ->>  writer, reader
          inputs: thread.Undeclared  ->>  writer, reader
          assumes: {a: "forall t: thread : defined(cpu(t))"}  ->>  writer, reader
          assumes: {a: "forall t: thread : F Running(t)"}  ->>  writer, reader
          assumes: {a: "forall b: battery : true"}  ->>  writer, reader
          inputs: device.Period  ->>  writer, reader
          inputs: thread.Grade  ->>  reader, writer
          inputs: processor.Undeclared  ->>  reader, writer
          """)
  void aReaderFollowsTheWriterOfAnythingThatItRestsOn(String reads, String order) {
    rig.contracts("name: reader\n" + reads)
        .contracts(
            "name: writer\noutputs: [system.Period, thread.Undeclared, process.Actual_Processor_Binding, device.Is_Multicell_Battery]");
    assertThat(rig.workspace().plan().order().stream().map(Contract::name).collect(joining(", ")))
        .isEqualTo(order);
  }

  @Test
  void randomPipelinesAreSorted() {
    var random = new Random(3);
    var documents = new ArrayList<String>();
    var reads = new HashMap<String, List<String>>();
    for (int i = 0; i < 120; i++) {
      List<String> earlier =
          i == 0 ? List.of() : random.ints(3, 0, i).mapToObj(k -> "s" + k).toList();
      reads.put("s" + i, earlier);
      documents.add(
          "name: s%d\noutputs: bus.s%d\ninputs: %s\n"
              .formatted(i, i, earlier.stream().map(name -> "bus." + name).toList()));
    }
    Collections.shuffle(documents, random);
    List<String> order =
        rig.contracts(String.join("---\n", documents)).workspace().plan().order().stream()
            .map(Contract::name)
            .toList();
    assertThat(order).hasSize(120);
    reads.forEach(
        (name, earlier) -> assertThat(order.subList(0, order.indexOf(name))).containsAll(earlier));
  }

  @Test
  void aCycleIsReportedWithItsProperties() {
    rig.contracts("name: after\ninputs: thread.Duty")
        .contracts("name: a\ninputs: thread.Grade\noutputs: thread.Duty")
        .contracts("name: b\ninputs: thread.Duty\noutputs: thread.Grade");
    assertThatThrownBy(() -> rig.workspace().plan())
        .hasMessageContainingAll(
            "a reads thread.Grade, which b writes", "b reads thread.Duty, which a writes")
        .hasMessageNotContaining("after reads");
  }

  @Test
  void twoWritersOfOnePropertyAreRefusedHoweverTheySpellIt() {
    rig.contracts("name: a\noutputs: thread.grade")
        .contracts("name: b\noutputs: component.Payload::Grade");
    assertThatThrownBy(() -> rig.workspace().plan())
        .hasMessageContaining("a and b both write component.Grade");
  }

  @Test
  void onlyTheSelectedContractsAreTypeChecked() {
    rig.contracts("name: good\n---\nname: bad\nassumes: {a: 1 +, b: nonsense}\n");
    assertThatThrownBy(() -> rig.workspace().plan())
        .hasMessageContainingAll("the text ends", "unknown name nonsense");
    assertThat(rig.only("GOOD", "bin-packing").workspace().plan().order())
        .extracting(Contract::name)
        .containsExactly("good", "bin-packing");
  }

  @Test
  void theRootsAnnexSelectsContractsFromALibrary(@TempDir Path folder) {
    String model =
        """
        package Rules public annex contract {**
          name Late input processor.Clock_Period assumes forall p: processor : p.Clock_Period > 1 ns
          name Early output processor.Clock_Period
          name Unused assumes nonsense
        **}; end Rules;
        """;
    String top =
        "package P public with Rules; system S end S; system implementation S.i annex contract {** use %s **}; end S.i; end P;";
    assertThat(
            new Rig(folder)
                .aadl(model)
                .aadl(top.formatted("rules::late, Rules::Early"))
                .workspace()
                .plan()
                .order())
        .extracting(Contract::name)
        .containsExactly("Early", "Late");
    assertThatThrownBy(
            () -> new Rig(folder).aadl(model).aadl(top.formatted("Rules::Erly")).workspace().plan())
        .hasMessageContaining("did you mean Early?");
  }
}

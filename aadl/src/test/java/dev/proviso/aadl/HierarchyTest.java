package dev.proviso.aadl;

import static dev.proviso.aadl.Loaded.own;
import static dev.proviso.aadl.Loaded.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.aadl.model.AnnexText;
import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.model.Component;
import org.junit.jupiter.api.Test;

class HierarchyTest {
  @Test
  void namesGoThroughImportsAndAliases() {
    Loaded loaded =
        Loaded.of(
            """
        with Lib::Parts, Lib::More;
        Parts renames package Lib::Parts; Eye renames device Lib::Parts::Camera; renames Lib::More::all;
        system implementation Top.i
        subcomponents a: device Parts::Camera; b: device Eye.wide; c: bus Can; d: device LIB::PARTS::camera;
        end Top.i;
        """,
            """
        package Lib::Parts public device Camera end Camera;
          device implementation Camera.wide end Camera.wide; end Lib::Parts;
        package Lib::More public bus Can end Can; end Lib::More;
        """);
    assertThat(
            loaded.model().root().children().stream().map(each -> each.classifier().orElseThrow()))
        .containsExactly(
            "Lib::Parts::Camera",
            "Lib::Parts::Camera.wide",
            "Lib::More::Can",
            "Lib::Parts::Camera");
    assertThat(((Component) loaded.at("b")).isA("lib::parts::camera")).isTrue();
  }

  @Test
  void prototypesArePassedDownAndSettleTheCategory() {
    Loaded loaded =
        Loaded.of(
            """
        thread Quick properties Period => 1 ms; end Quick;
        thread Slow properties Period => 1 sec; end Slow;
        process Box prototypes part: abstract; end Box;
        process implementation Box.i subcomponents inner: abstract part; end Box.i;
        process implementation Box.slow extends Box.i (part => thread Slow) end Box.slow;
        system Node prototypes load: thread; end Node;
        system implementation Node.i subcomponents box: process Box.i (part => thread load); end Node.i;
        system implementation Top.i
        subcomponents n: system Node.i (load => thread Quick); b: process Box.slow; open: process Box.i;
        end Top.i;
        """);
    assertThat(loaded.value("n.box.inner", "Period")).isEqualTo("1 ms");
    assertThat(loaded.value("b.inner", "Period")).isEqualTo("1 sec");
    assertThat(((Component) loaded.at("b.inner")).category()).isEqualTo(Category.THREAD);
    assertThat(((Component) loaded.at("open.inner")).category()).isEqualTo(Category.ABSTRACT);
  }

  @Test
  void arraysTakeTheirSizeFromConstantsAndRefinements() {
    Loaded loaded =
        Loaded.of(
            """
        system implementation Top.base subcomponents m: memory []; end Top.base;
        system implementation Top.i extends Top.base
        subcomponents m: refined to memory [2]; d: device [2][Own::Lanes];
        properties Priority => 1 applies to d; Priority => 2 applies to d[2][2 .. 3];
        end Top.i;
        """,
            own("Lanes: constant aadlinteger => 3;"));
    assertThat(loaded.components())
        .containsExactly(
            "m[1]", "m[2]", "d[1][1]", "d[1][2]", "d[1][3]", "d[2][1]", "d[2][2]", "d[2][3]");
    assertThat(loaded.components().stream().skip(2).map(path -> loaded.value(path, "Priority")))
        .containsExactly("1", "1", "1", "1", "2", "2");
  }

  @Test
  void eachElementOfAnArrayMayHaveItsOwnImplementation() {
    Loaded loaded =
        Loaded.of(
            """
        device D end D;
        device implementation D.a properties Period => 1 ms; end D.a;
        device implementation D.b properties Period => 2 ms; end D.b;
        system implementation Top.i subcomponents d: device D [2] (D.a, D.b); end Top.i;
        """);
    assertThat(loaded.components().stream().map(path -> loaded.value(path, "Period")))
        .containsExactly("1 ms", "2 ms");
  }

  @Test
  void componentsAndValuesFollowModesAlsoThroughRequiredOnes() {
    Loaded loaded =
        Loaded.of(
            """
        process A requires modes quick: mode; calm: mode;
        properties Period => 1 ms in modes (quick), 9 ms in modes (calm); end A;
        system implementation Top.i
        subcomponents app: process A in modes (climb => quick, cruise => calm); d: device;
        modes ground: mode; climb: initial mode; cruise: mode;
        properties Priority => 5 in modes (cruise) applies to d;
        end Top.i;
        """);
    assertThat(loaded.model().root().modes()).containsExactly("climb", "ground", "cruise");
    assertThat(Loaded.modes(loaded.at("app"))).isEqualTo(" in .[climb, cruise]");
    assertThat(loaded.value("app", "Period"))
        .isEqualTo(". {climb: 1 ms, ground: absent, cruise: 9 ms}");
    assertThat(loaded.value("d", "Priority"))
        .isEqualTo(". {climb: absent, ground: absent, cruise: 5}");
  }

  @Test
  void aValueDependsOnlyOnTheModesThatItNames() {
    Loaded loaded =
        Loaded.of(
            """
        device D modes on: initial mode; off: mode;
        properties Period => 1 ms in modes (on), 2 ms; end D;
        system implementation Top.i subcomponents d: device D [200]; end Top.i;
        """);
    assertThat(loaded.value("d[77]", "Deadline")).isEqualTo("d[77] {on: 1 ms, off: 2 ms}");
  }

  @Test
  void onlyContractAnnexesAreKept() {
    Loaded loaded =
        Loaded.of(
            """
        annex contract {** library **};
        system implementation Top.base annex Contract {** use a **}; end Top.base;
        system implementation Top.i extends Top.base annex agree {** end Top.i; " -- **}; end Top.i;
        """);
    assertThat(loaded.model().rootContracts())
        .extracting(AnnexText::text)
        .containsExactly(" use a ");
    assertThat(loaded.model().contractLibraries("p"))
        .extracting(AnnexText::text)
        .containsExactly(" library ");
  }

  @Test
  void theRootIsTheOneSystemThatNothingContainsOrExtends() {
    String text =
        """
        package P public system S end S;
        system implementation S.part end S.part;
        system implementation S.base subcomponents s: system S.part; end S.base;
        system implementation S.top extends S.base end S.top; %s end P;
        """;
    assertThat(Loaded.files(null, text.formatted("")).model().root().classifier())
        .contains("P::S.top");
    assertThat(
            refusal(() -> Loaded.files(null, text.formatted("system implementation S.b end S.b;"))))
        .contains("--root", "P::S.top", "P::S.b")
        .doesNotContain("S.base");
    assertThat(refusal(() -> Loaded.files("P::S.tpo", text.formatted(""))))
        .contains("did you mean P::S.top?");
  }
}

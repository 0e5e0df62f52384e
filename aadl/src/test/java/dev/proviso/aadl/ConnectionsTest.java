package dev.proviso.aadl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Feature;
import dev.proviso.aadl.model.LeftOut;
import dev.proviso.aadl.model.Lookup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConnectionsTest {
  private static final String STAGE =
      """
      thread T features i: in data port; o: out data port;
      flows from: flow source o; via: flow path i -> o; into: flow sink i; end T;
      process A features i: in data port; o: out data port; flows via: flow path i -> o; end A;
      device D features i: in data port; o: out data port;
      flows from: flow source o; into: flow sink i; end D;
      """;

  private static final String CHAIN =
      STAGE
          + """
      process implementation A.i subcomponents t: thread T; u: thread T;
      connections c1: port i -> t.i; c2: port t.o -> u.i; c3: port u.o -> o;
      flows via: flow path i -> c1 -> t.via -> c2 -> u.via -> c3 -> o; end A.i;
      system implementation Top.i subcomponents s: device D; app: process A.i; k: device D;
      connections a: port s.o -> app.i {Timing => Delayed;}; b: port app.o -> k.i;
      flows f: end to end flow s.from -> a -> app.via -> b -> k.into {Latency => 0 ms .. 5 ms;};
      end Top.i;
      """;

  private static Loaded arrays(String connection, String rest) {
    return Loaded.of(
        STAGE
            + """
        system implementation Top.i subcomponents a: device D [3]; b: device D [3];
        connections c: port a.o -> b.i %s; %s end Top.i;
        """
                .formatted(connection, rest));
  }

  private static String pairs(Loaded loaded) {
    return String.join(
        " ",
        loaded.connections().stream()
            .map(each -> each.replaceAll("a\\[(\\d).*b\\[(\\d)].i", "$1$2"))
            .toList());
  }

  @Test
  void connectionsAndFlowsRunFromLeafToLeaf() {
    Loaded loaded = Loaded.of(CHAIN);
    assertThat(loaded.connections())
        .containsExactlyInAnyOrder("s.o -> app.t.i", "app.t.o -> app.u.i", "app.u.o -> k.i");
    assertThat(loaded.flows()).containsExactly("f: s.from app.t.via app.u.via k.into");
    assertThat(loaded.value("a", "Timing")).isEqualToIgnoringCase("delayed");
    assertThat(loaded.value("b", "Timing")).isEqualToIgnoringCase("sampled");
    assertThat(loaded.value("f", "Latency")).isEqualTo("0 ps .. 5 ms");
    assertThat(loaded.model().leftOut()).isEmpty();
  }

  @Test
  void segmentsThatDisagreeLeaveTheValueUnknown() {
    Loaded loaded = Loaded.of(CHAIN.replace("i -> t.i;", "i -> t.i {Timing => Immediate;};"));
    assertThat(loaded.value("a", "Timing")).startsWith("unknown: Timing differs along");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Connection_Pattern => ((One_To_One)) | 11 22 33
      Connection_Pattern => ((All_To_All)) | 11 12 13 21 22 23 31 32 33
      Connection_Pattern => ((Next), (Previous)) | 12 23 21 32
      Connection_Pattern => ((Cyclic_Next)) | 12 23 31
      Connection_Pattern => ((Cyclic_Previous_Previous)) | 12 23 31
      Connection_Pattern => ((Odd_To_Odd)) | 11 33
      Connection_Set => ([src => (3); dst => (1);]) | 31
      Timing => Delayed | 11 22 33
      """)
  void patternsPairTheElementsOfArrays(String association, String pairs) {
    assertThat(pairs(arrays("{" + association + ";}", ""))).isEqualTo(pairs);
  }

  @Test
  void aPatternMayDependOnTheMode() {
    Loaded loaded =
        arrays(
            "{Connection_Pattern => ((Next)) in modes (up), ((Odd_To_Odd));}",
            "modes up: initial mode; down: mode;");
    assertThat(pairs(loaded)).isEqualTo("12 in .[up] 23 in .[up] 11 in .[down] 33 in .[down]");
  }

  @Test
  void aRefinedConnectionKeepsItsPattern() {
    Loaded loaded =
        Loaded.of(
            STAGE
                + """
        system implementation Top.base subcomponents a: device D [3]; b: device D [3];
        connections c: port a.o -> b.i {Connection_Pattern => ((Next));}; end Top.base;
        system implementation Top.i extends Top.base connections c: refined to port; end Top.i;
        """);
    assertThat(pairs(loaded)).isEqualTo("12 23");
  }

  @Test
  void aFlowOverArraysHasAnInstanceForEachConnection() {
    Loaded loaded =
        arrays(
            "{Connection_Pattern => ((Next));}", "flows f: end to end flow a.from -> c -> b.into;");
    assertThat(loaded.flows())
        .containsExactly("f_1: a[1].from b[2].into", "f_2: a[2].from b[3].into");
  }

  @Test
  void featureGroupsAndTheirInversesPairTheirMembers() {
    Loaded loaded =
        Loaded.of(
            """
        feature group Plug features ask: out event port; tell: in event port; end Plug;
        feature group Socket inverse of Plug end Socket;
        thread T features ask: in event port; tell: out event port; end T;
        process A features g: feature group Socket; end A;
        process implementation A.i subcomponents t: thread T;
        connections c1: port g.ask -> t.ask; c2: port t.tell -> g.tell; end A.i;
        device D features g: feature group Plug; h: feature group inverse of Plug; end D;
        system implementation Top.i subcomponents d: device D; app: process A.i;
        connections c: feature group d.g <-> app.g; end Top.i;
        """);
    assertThat(loaded.connections())
        .containsExactly("d.g.ask -> app.t.ask", "app.t.tell -> d.g.tell");
    assertThat(((Feature) loaded.at("d.h.ask")).direction()).isEqualTo(Feature.Direction.IN);
    assertThat(loaded.warnings()).isEmpty();
  }

  @Test
  void accessReachesTheSharedComponentAndCallsHaveNoInstance() {
    Loaded loaded =
        Loaded.of(
            """
        subprogram Work features x: in parameter; end Work;
        thread T features i: in data port; d: requires data access; end T;
        thread implementation T.i calls main: {w: subprogram Work;};
        connections p: parameter i -> w.x; end T.i;
        process A features d: requires data access; end A;
        process implementation A.i subcomponents t: thread T.i; connections c: data access d -> t.d; end A.i;
        system implementation Top.i subcomponents store: data; app: process A.i;
        connections c: data access store -> app.d; end Top.i;
        """);
    assertThat(loaded.connections()).containsExactly("store -> app.t.d");
    assertThat(loaded.model().connections().get(0).kind()).isEqualTo(Connection.Kind.ACCESS);
  }

  @Test
  void aConnectionAndItsFlowExistOnlyWhileAllTheirPartsDo() {
    Loaded loaded =
        Loaded.of(
            STAGE
                + """
        system implementation Top.i subcomponents s: device D in modes (x, y); k: device D;
        connections c: port s.o -> k.i in modes (y, z); never: port k.o -> s.i in modes (z);
        flows f: end to end flow s.from -> c -> k.into;
        modes x: initial mode; y: mode; z: mode; end Top.i;
        """);
    assertThat(loaded.connections()).containsExactly("s.o -> k.i in .[y]");
    assertThat(loaded.flows()).containsExactly("f: s.from k.into in .[y]");
  }

  @Test
  void whatAFaultKeepsOutIsListedWithItsReason() {
    Loaded loaded = Loaded.of(CHAIN.replace("port i -> t.i", "port t.i -> i"));
    assertThat(loaded.model().flows()).isEmpty();
    assertThat(loaded.model().leftOut()).extracting(LeftOut::path).containsExactly("app.c1", "f");
    assertThat(loaded.warnings())
        .contains("c1 runs the wrong way: its source i is an input", "the flow f is left out");
    assertThat(loaded.model().lookup(loaded.model().leftOut().get(1), loaded.property("Latency")))
        .isInstanceOf(Lookup.Unreadable.class);
  }
}

package dev.proviso.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.logic.library.ContractSource;
import dev.proviso.logic.library.Domain;
import dev.proviso.logic.library.Library;
import dev.proviso.logic.library.Project;
import dev.proviso.simulation.explore.DesignSpace;
import dev.proviso.simulation.setup.Scenario;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The schemas accept what the program accepts, and refuse what it refuses. */
class SchemaTest {
  private static final Path SCHEMAS = Invocation.REPOSITORY.resolve("schemas");
  private static final String BASE = "file:///schemas/";

  @TempDir private Path folder;

  @Test
  void theyHaveTheKeysThatTheProgramHas() {
    Map.of(
            "contract",
            ContractSource.KEYS,
            "domain",
            Domain.KEYS,
            "project",
            Project.KEYS,
            "simulation",
            Scenario.KEYS,
            "explore",
            DesignSpace.KEYS)
        .forEach(
            (kind, keys) ->
                assertThat(schema(kind).getSchemaNode().get("properties").propertyNames())
                    .containsExactlyInAnyOrderElementsOf(keys));
  }

  @Test
  void everyFileOfTheRepositoryIsValid() throws IOException {
    var kinds = new TreeSet<String>();
    for (String top : List.of("contracts", "domains", "sample-aadl")) {
      try (Stream<Path> files = Files.walk(Invocation.REPOSITORY.resolve(top))) {
        for (Path file : files.filter(file -> file.toString().endsWith(".yaml")).toList()) {
          for (String document : Files.readString(file).split("(?m)^---$", -1)) {
            boolean isDomain =
                top.equals("domains")
                    || Pattern.compile("(?m)^(runtime|property-sets):").matcher(document).find();
            String kind =
                file.endsWith(Project.FILE_NAME) ? "project" : isDomain ? "domain" : "contract";
            assertThat(schema(kind).validate(document, InputFormat.YAML))
                .as(file.toString())
                .isEmpty();
            kinds.add(kind);
          }
        }
      }
    }
    assertThat(kinds).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      textBlock =
          """
          contract | true | {name: a, inputs: thread.Period, assumes: {x: true, y: {formula: 1 < 2, if-false: Bad.}}}
          contract | true | {name: a, trusts: {x: Words.}, parameters: {n: 3}, alternative-to: b, outputs: }
          contract | false | {description: no name}
          contract | false | {name: a, assumes: [true]}
          contract | false | {name: a, assumes: {x: {if-false: Bad.}}}
          contract | false | {name: a, assumes: {x: {formula: true, why: Bad.}}}
          contract | false | {name: a, runtime: {}}
          domain | true | {name: a, sorts: {s: {of: {d: device}, where: true, description: D.}, e: {values: [x, y]}}}
          domain | true | {name: a, functions: {f: {arguments: {t: thread}, value: 1, type: int, description: D.}}}
          domain | true | {name: a, trace: {f: {type: bool}}, steps: false, outputs: {a.b: {one-of: bus}}}
          domain | false | {name: a, sorts: {s: {where: true}}}
          domain | false | {name: a, sorts: {s: {of: {d: device}, values: [x]}}}
          domain | false | {name: a, sorts: {my-sort: {values: [x]}}}
          domain | false | {name: a, functions: {f: {arguments: {t: thread}}}}
          domain | false | {name: a, trace: {f: {type: bool, value: true}}}
          domain | false | {name: a, runtime: {f: {type: bool}}}
          project | true | {root: A::B.c, use: bin-packing, strict: true, parameters: {a.b: 1}, include: .}
          project | false | {select: [bin-packing]}
          project | false | {strict: perhaps}
          """)
  void theyAgreeWithTheProgram(String kind, boolean valid, String document) throws IOException {
    Path file = Files.writeString(folder.resolve("file.yaml"), document);
    Map<String, Runnable> readers =
        Map.of(
            "contract",
            () -> Library.contracts(List.of(file)),
            "domain",
            () -> Library.domains(List.of(file)),
            "project",
            () -> Project.read(file));
    assertThat(
            org.assertj.core.api.Assertions.catchThrowableOfType(
                    BadInputException.class, readers.get(kind)::run)
                == null)
        .as("the program")
        .isEqualTo(valid);
    assertThat(schema(kind).validate(document, InputFormat.YAML).isEmpty())
        .as("the schema")
        .isEqualTo(valid);
  }

  private static Schema schema(String kind) {
    return SchemaRegistry.withDefaultDialect(
            SpecificationVersion.DRAFT_2020_12, builder -> builder.schemas(SchemaTest::text))
        .getSchema(SchemaLocation.of(BASE + kind + ".schema.json"));
  }

  private static String text(String location) {
    try {
      return Files.readString(SCHEMAS.resolve(location.substring(location.lastIndexOf('/') + 1)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package dev.proviso.analyses;

import dev.proviso.aadl.model.Property;
import dev.proviso.analyses.command.Json;
import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.term.Access;
import dev.proviso.verifier.Workspace;
import dev.proviso.verifier.decide.Fingerprints;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What a written result was worked out from.
 *
 * @param structure the digest of the model's structure, parameters and domains
 * @param digests of each property's values, by its qualified name
 * @param steps in the order in which they ran
 */
record Provenance(String structure, Map<String, String> digests, List<Step> steps) {
  record Step(String analysis, List<String> read, List<String> written) {}

  /** {@code observed} gives what an analysis looked up beyond what its contract says. */
  static Provenance of(
      Workspace result, List<Contract> writers, Function<Contract, List<String>> observed) {
    var fingerprints = new Fingerprints(result.model(), result.vocabulary());
    var digests = new TreeMap<String, String>();
    var steps = new ArrayList<Step>();
    for (Contract contract : writers) {
      List<String> written = written(contract);
      List<String> read =
          Stream.of(names(contract.reads()), observed.apply(contract), written)
              .flatMap(List::stream)
              .distinct()
              .sorted()
              .toList();
      read.forEach(
          name ->
              digests.computeIfAbsent(name, n -> fingerprints.of(result.model(), "", List.of(n))));
      steps.add(new Step(contract.name(), read, written));
    }
    return new Provenance(fingerprints.of(result.model(), "", List.of()), digests, steps);
  }

  static List<String> written(Contract contract) {
    return names(contract.outputs().stream().map(Contract.Output::access).toList());
  }

  static List<String> names(Collection<Access> accesses) {
    return accesses.stream()
        .flatMap(access -> access.property().stream())
        .map(Property::qualifiedName)
        .toList();
  }

  /** Throws {@link GiveUp} if the text is damaged. */
  static Provenance read(String text) {
    Json json = Json.parse(text);
    var digests = new HashMap<String, String>();
    json.field("digests").fields().forEach((name, digest) -> digests.put(name, digest.text()));
    return new Provenance(
        json.field("structure").text(),
        digests,
        json.field("steps").items().stream()
            .map(s -> new Step(s.field("analysis").text(), texts(s, "read"), texts(s, "written")))
            .toList());
  }

  private static List<String> texts(Json step, String key) {
    return step.field(key).items().stream().map(Json::text).toList();
  }

  String json() {
    return Json.write(
        json -> {
          json.writeStartObject().writeStringProperty("structure", structure);
          json.writeObjectPropertyStart("digests");
          digests.forEach(json::writeStringProperty);
          json.writeEndObject().writeArrayPropertyStart("steps");
          for (Step step : steps) {
            json.writeStartObject().writeStringProperty("analysis", step.analysis());
            json.writeArrayPropertyStart("read");
            step.read().forEach(json::writeString);
            json.writeEndArray().writeArrayPropertyStart("written");
            step.written().forEach(json::writeString);
            json.writeEndArray().writeEndObject();
          }
          json.writeEndArray().writeEndObject();
        });
  }
}

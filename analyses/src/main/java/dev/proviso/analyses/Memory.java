package dev.proviso.analyses;

import dev.proviso.analyses.command.Json;
import dev.proviso.analyses.command.Reply;
import dev.proviso.logic.contract.Contract;
import dev.proviso.verifier.decide.Fingerprints;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * The answers of earlier runs, each with the fingerprint of what it was worked out from. Any
 * trouble with an entry only means that its analysis runs again.
 */
final class Memory {
  /** An answer is kept in the form in which a command gives it. */
  private record Entry(List<String> read, String fingerprint, String answer) {}

  private final Map<String, Entry> entries = new TreeMap<>();

  static Memory read(String json) {
    var memory = new Memory();
    try {
      Json.parse(json)
          .fields()
          .forEach(
              (name, entry) ->
                  memory.entries.put(
                      name,
                      new Entry(
                          entry.field("read").items().stream().map(Json::text).toList(),
                          entry.field("fingerprint").text(),
                          entry.field("answer").text())));
    } catch (GiveUp damaged) {
      memory.entries.clear();
    }
    return memory;
  }

  /** {@code fingerprint} takes the names of the properties that the analysis read. */
  Optional<Answer.Result> recall(Job job, Function<List<String>, String> fingerprint) {
    Entry entry = entries.get(job.contract().name());
    if (entry == null
        || !entry.fingerprint().equals(seal(fingerprint.apply(entry.read()), entry.answer()))) {
      return Optional.empty();
    }
    try {
      return Reply.read(entry.answer(), job) instanceof Answer.Result result
          ? Optional.of(result)
          : Optional.empty();
    } catch (GiveUp outdated) {
      return Optional.empty();
    }
  }

  void keep(Contract contract, List<String> read, String fingerprint, Answer.Result result) {
    String answer = Reply.of(result);
    entries.put(contract.name(), new Entry(read, seal(fingerprint, answer), answer));
  }

  /** The properties that the analysis looked up, if its answer is kept. */
  List<String> readBy(Contract contract) {
    Entry entry = entries.get(contract.name());
    return entry == null ? List.of() : entry.read();
  }

  void forget(Contract contract) {
    entries.remove(contract.name());
  }

  /** The answer is part of it, so that one which was edited or damaged is not used. */
  private static String seal(String fingerprint, String answer) {
    return Fingerprints.of(fingerprint + answer);
  }

  String json() {
    return Json.write(
        json -> {
          json.writeStartObject();
          entries.forEach(
              (name, entry) -> {
                json.writeObjectPropertyStart(name).writeArrayPropertyStart("read");
                entry.read().forEach(json::writeString);
                json.writeEndArray()
                    .writeStringProperty("fingerprint", entry.fingerprint())
                    .writeStringProperty("answer", entry.answer())
                    .writeEndObject();
              });
          json.writeEndObject();
        });
  }
}

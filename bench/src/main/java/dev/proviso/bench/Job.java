package dev.proviso.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A call of proviso.
 *
 * @param statuses the exit statuses that are right answers
 * @param cache the cache to use; null gives each run an empty one
 * @param input the standard input, if any
 */
record Job(
    List<String> arguments, Set<Integer> statuses, @Nullable Path cache, @Nullable Path input) {

  /** An argument that stands for a new folder's path in each run. */
  static final String NEW_FOLDER = "<new folder>";

  static Job of(Object... arguments) {
    return new Job(Stream.of(arguments).map(Object::toString).toList(), Set.of(0), null, null);
  }

  Job expecting(Integer... statuses) {
    return new Job(arguments, Set.of(statuses), cache, input);
  }

  Job withCache(Path cache) {
    return new Job(arguments, statuses, cache, input);
  }

  Job withInput(Path input) {
    return new Job(arguments, statuses, cache, input);
  }

  Job plus(String... more) {
    return new Job(
        Stream.concat(arguments.stream(), Stream.of(more)).toList(), statuses, cache, input);
  }
}

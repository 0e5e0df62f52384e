package dev.proviso.promela.spin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheTest {
  private static final String KEY = Digest.of("key");

  @TempDir Path folder;

  private Cache cache() {
    return new Cache(folder, Cache.DEFAULT_LIMIT_BYTES);
  }

  @Test
  void anyChangeToAnEntryMakesItAMiss() throws IOException {
    Random random = new Random(3);
    byte[] content = new byte[200];
    random.nextBytes(content);
    cache().put(KEY, content);
    assertThat(cache().get(KEY)).contains(content);
    Path file = Programs.filesIn(folder).get(0);
    byte[] intact = Files.readAllBytes(file);
    for (int at = 0; at < intact.length; at++) {
      byte[] flipped = intact.clone();
      flipped[at] = (byte) (flipped[at] ^ (1 << random.nextInt(8)));
      Files.write(file, flipped);
      assertThat(cache().get(KEY)).isEmpty();
      Files.write(file, Arrays.copyOf(intact, at));
      assertThat(cache().get(KEY)).isEmpty();
    }
  }

  @Test
  void anEntryUnderAnotherNameIsAMiss() throws IOException {
    cache().put(KEY, new byte[] {1});
    String other = KEY.substring(0, 1) + "0".repeat(63);
    Path file = Programs.filesIn(folder).get(0);
    Files.copy(file, file.resolveSibling(other));
    assertThat(cache().get(other)).isEmpty();
  }

  @Test
  void theCacheStaysWithinItsLimitAndKeepsWhatIsUsed() throws IOException {
    long limit = 2 << 20;
    try (Cache cache = new Cache(folder, limit)) {
      cache.put(KEY, new byte[20_000]);
      for (int i = 0; i < 400; i++) {
        String key = Digest.of("entry " + i);
        cache.put(key, new byte[20_000]);
        Path file = folder.resolve("searches").resolve(key.substring(0, 1)).resolve(key);
        Files.setLastModifiedTime(file, FileTime.fromMillis(1000L * i));
        assertThat(cache.get(KEY)).isPresent();
      }
    }
    assertThat(Programs.filesIn(folder).stream().mapToLong(file -> file.toFile().length()).sum())
        .isBetween(limit / 2, limit);
  }

  @Test
  void readersNeverSeePartOfAnEntry() {
    byte[] content = new byte[300_000];
    cache().put(KEY, content);
    IntStream.range(0, 100)
        .parallel()
        .forEach(
            turn -> {
              cache().put(KEY, content);
              assertThat(cache().get(KEY).map(bytes -> bytes.length)).contains(content.length);
            });
  }

  @Test
  void thePartsOfAKeyCannotMerge() {
    assertThat(Digest.of("ab", "c")).isNotEqualTo(Digest.of("a", "bc"));
  }
}

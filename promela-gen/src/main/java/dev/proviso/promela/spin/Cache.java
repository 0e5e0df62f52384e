package dev.proviso.promela.spin;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Bytes by content address, shared between processes. An entry appears by an atomic rename and
 * carries a checksum of its key and content. Any trouble with the folder is just a miss.
 *
 * <p>Entries are spread over 16 shelves by the key's first digit. Each shelf is held to its share
 * of the limit, least recently used out first, so tidying up never has to list the whole cache.
 */
final class Cache implements AutoCloseable {
  static final long DEFAULT_LIMIT_BYTES = 256L << 20;

  private static final int SHELVES = 16;

  /** Small entries count as this much, which bounds their number too. */
  private static final long LEAST_ENTRY_BYTES = 16 << 10;

  private static final Pattern OURS = Pattern.compile("[0-9a-f]{64}(\\.\\w+)?");

  private final @Nullable Path folder;
  private final long shelfBytes;
  private final Map<Path, Long> addedSinceTidy = new ConcurrentHashMap<>();

  /** With no folder, nothing is remembered. */
  Cache(@Nullable Path folder, long limitBytes) {
    this.folder = folder == null ? null : folder.resolve("searches");
    this.shelfBytes = limitBytes / SHELVES;
  }

  Optional<byte[]> get(String key) {
    if (folder == null) {
      return Optional.empty();
    }
    Path file = shelf(folder, key).resolve(key);
    long length = file.toFile().length();
    if (length < Long.BYTES || length > shelfBytes) {
      return Optional.empty();
    }
    try {
      ByteBuffer entry = ByteBuffer.wrap(Files.readAllBytes(file));
      if (entry.remaining() < Long.BYTES) {
        return Optional.empty();
      }
      long checksum = entry.getLong();
      byte[] content = new byte[entry.remaining()];
      entry.get(content);
      var unused = file.toFile().setLastModified(System.currentTimeMillis());
      return checksum == checksum(key, content) ? Optional.of(content) : Optional.empty();
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }

  void put(String key, byte[] content) {
    if (folder == null || content.length > shelfBytes / 2) {
      return;
    }
    Path shelf = shelf(folder, key);
    Path draft = shelf.resolve(Scratch.uniqueName(key + "."));
    ByteBuffer entry = ByteBuffer.allocate(Long.BYTES + content.length);
    try {
      Files.createDirectories(shelf);
      Files.write(draft, entry.putLong(checksum(key, content)).put(content).array());
      Files.move(draft, shelf.resolve(key), StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException unwritable) {
      Scratch.remove(draft);
      return;
    }
    if (addedSinceTidy.merge(shelf, weight(content.length), Long::sum) > shelfBytes / 4) {
      tidy(shelf);
    }
  }

  private static Path shelf(Path folder, String key) {
    return folder.resolve(key.substring(0, 1));
  }

  private static long weight(long length) {
    return Math.max(length, LEAST_ENTRY_BYTES);
  }

  private static long checksum(String key, byte[] content) {
    CRC32 crc = new CRC32();
    crc.update(key.getBytes(StandardCharsets.UTF_8));
    crc.update(content);
    return (long) content.length << Integer.SIZE | crc.getValue();
  }

  private record Entry(File file, long used, long weight) {}

  private void tidy(Path shelf) {
    addedSinceTidy.remove(shelf);
    List<Entry> entries = new ArrayList<>();
    long total = 0;
    for (File file : Objects.requireNonNullElse(shelf.toFile().listFiles(), new File[0])) {
      Entry entry = new Entry(file, file.lastModified(), weight(file.length()));
      entries.add(entry);
      total += entry.weight();
    }
    if (total <= shelfBytes) {
      return;
    }
    entries.sort(Comparator.comparingLong(Entry::used));
    for (Entry entry : entries) {
      if (total > shelfBytes
          && OURS.matcher(entry.file().getName()).matches()
          && entry.file().delete()) {
        total -= entry.weight();
      }
    }
  }

  @Override
  public void close() {
    for (Path shelf : addedSinceTidy.keySet()) {
      tidy(shelf);
    }
  }
}

package dev.proviso.promela.spin;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** One private folder for a run's temporary files, made when first needed. */
final class Scratch implements AutoCloseable {
  private static final long LEAST_ROOM_BYTES = 1 << 20;

  private final Path parent;
  private final String advice;
  private @Nullable Path root;
  private int count;
  private boolean closed;

  /** Slurm's nodes must see the folder too. */
  static Scratch of(SpinSettings settings) {
    return settings.executor() == SpinSettings.Executor.SLURM
        ? new Scratch(settings.sharedFolder(), "give --shared-folder another folder")
        : new Scratch(settings.host().temporary(), "make room, or set TMPDIR to another folder");
  }

  private Scratch(Path parent, String advice) {
    this.parent = parent.toAbsolutePath();
    this.advice = advice;
  }

  /** A new empty folder. */
  synchronized Path folder() throws SearchFailure {
    if (closed) {
      throw SearchFailure.cancelled();
    }
    try {
      if (root == null) {
        root = createRoot();
      }
      return Files.createDirectory(root.resolve(Integer.toString(++count)));
    } catch (IOException problem) {
      throw failure(problem);
    }
  }

  /** As {@link Files#createTempDirectory}, without the start-up cost of a secure generator. */
  private Path createRoot() throws IOException {
    while (true) {
      try {
        return Files.createDirectory(
            parent.resolve(uniqueName("proviso-")),
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
      } catch (FileAlreadyExistsException taken) {
        // Another name is drawn.
      } catch (UnsupportedOperationException notPosix) {
        throw new IOException("temporal clauses need Linux, macOS or WSL", notPosix);
      }
    }
  }

  static String uniqueName(String prefix) {
    return prefix + Long.toUnsignedString(ThreadLocalRandom.current().nextLong(), 36);
  }

  void write(Path file, String text) throws SearchFailure {
    write(file, text.getBytes(StandardCharsets.UTF_8));
  }

  void write(Path file, byte[] bytes) throws SearchFailure {
    try {
      Files.write(file, bytes);
    } catch (IOException problem) {
      throw failure(problem);
    }
  }

  /** Spin does not notice a full disk and compilers bury it, so ask after either has failed. */
  void requireRoom() throws SearchFailure {
    if (parent.toFile().getUsableSpace() < LEAST_ROOM_BYTES) {
      throw failure(new IOException("the disk is full"));
    }
  }

  SearchFailure failure(IOException problem) {
    return SearchFailure.ofFolder(parent, problem, advice);
  }

  /** Removes a file or a tree, as far as the system allows. Links are not followed. */
  static void remove(Path path) {
    File file = path.toFile();
    if (!file.delete()) {
      for (String name : Objects.requireNonNullElse(file.list(), new String[0])) {
        if (!Files.isSymbolicLink(path)) {
          remove(path.resolve(name));
        }
      }
      var unused = file.delete();
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (root != null) {
      remove(root);
    }
  }
}

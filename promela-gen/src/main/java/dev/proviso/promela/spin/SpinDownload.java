package dev.proviso.promela.spin;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.CRC32;

/** Gets Spin from apt without root: it downloads the package and unpacks it, installing nothing. */
final class SpinDownload {
  private static final Duration LIMIT = Duration.ofMinutes(3);

  private final SpinSettings.Host host;
  private final Scratch scratch;

  SpinDownload(SpinSettings.Host host, Scratch scratch) {
    this.host = host;
    this.scratch = scratch;
  }

  /** An intact earlier download, else a new one. */
  Path obtain() throws SearchFailure, InterruptedException {
    for (File file :
        Objects.requireNonNullElse(host.downloads().toFile().listFiles(), new File[0])) {
      if (file.canExecute() && nameFor(file.toPath()).equals(Optional.of(file.getName()))) {
        return file.toPath();
      }
    }
    return save(fetch());
  }

  /** A download is named after its checksum, so a damaged one is never run. */
  private static Optional<String> nameFor(Path spin) {
    try {
      CRC32 crc = new CRC32();
      crc.update(Files.readAllBytes(spin));
      return Optional.of(
          "spin-" + System.getProperty("os.arch") + "-" + Long.toHexString(crc.getValue()));
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }

  private Path fetch() throws SearchFailure, InterruptedException {
    String apt = tool("apt-get");
    String dpkg = tool("dpkg");
    Path folder = scratch.folder();
    if (!Children.run(List.of(apt, "download", "spin"), folder, LIMIT).succeeded()) {
      // The system's package lists are empty or stale, and only root may refresh those.
      Path lists = scratch.folder();
      List<String> withOwnLists =
          List.of(apt, "-o", "Dir::State::Lists=" + lists, "-o", "Dir::Cache=" + scratch.folder());
      step(folder, withOwnLists, "update");
      step(folder, withOwnLists, "download", "spin");
    }
    String[] packages = folder.toFile().list((parent, name) -> name.endsWith(".deb"));
    if (packages == null || packages.length == 0) {
      throw missing(", and apt-get fetched no package");
    }
    step(folder, List.of(dpkg), "-x", packages[0], "unpacked");
    return folder.resolve("unpacked/usr/bin/spin");
  }

  private String tool(String name) throws SearchFailure {
    return Toolchain.find(name, host).orElseThrow(() -> missing("")).toString();
  }

  private static void step(Path folder, List<String> program, String... arguments)
      throws SearchFailure, InterruptedException {
    List<String> command = new ArrayList<>(program);
    command.addAll(List.of(arguments));
    Finished finished = Children.run(command, folder, LIMIT);
    if (!finished.succeeded()) {
      throw missing(
          ", and fetching it failed (" + program.get(0) + " " + finished.describe() + ")");
    }
  }

  /** With a cache that cannot be written, the copy in scratch space serves this run. */
  private Path save(Path fetched) throws SearchFailure {
    String name = nameFor(fetched).orElseThrow(() -> missing(", and apt's package lacks it"));
    Path draft = host.downloads().resolve(Scratch.uniqueName("draft-"));
    try {
      Files.createDirectories(host.downloads());
      Files.copy(fetched, draft, StandardCopyOption.COPY_ATTRIBUTES);
      return Files.move(draft, host.downloads().resolve(name), StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException unwritable) {
      Scratch.remove(draft);
      return fetched;
    }
  }

  private static SearchFailure missing(String attempt) {
    return new SearchFailure(
        Outcome.Cause.TOOL_MISSING,
        "temporal clauses need the Spin model checker, which is not on the PATH"
            + attempt
            + "; install it, as with `sudo apt-get install spin` or `brew install spin`,"
            + " or set PROVISO_SPIN to its executable");
  }
}

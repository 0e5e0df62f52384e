package dev.proviso.promela.spin;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The programs that turn Promela into a verifier.
 *
 * @param compilers never empty; the one that compiles fastest comes first
 * @param identity changes whenever one of the programs does
 */
record Toolchain(Path spin, List<Path> compilers, String identity) {
  private static final String TCC = "tcc";
  private static final List<String> COMPILERS = List.of(TCC, "gcc", "clang", "cc");

  /** Finds the programs, and fetches Spin if the machine has none. */
  static Toolchain locate(SpinSettings.Host host, Scratch scratch)
      throws SearchFailure, InterruptedException {
    List<Path> compilers = findCompilers(host);
    Path spin = findSpin(host, scratch);
    StringBuilder identity = new StringBuilder(System.getProperty("os.arch"));
    stamp(spin, identity);
    for (Path compiler : compilers) {
      stamp(compiler, identity);
    }
    return new Toolchain(spin, compilers, identity.toString());
  }

  static List<Path> findCompilers(SpinSettings.Host host) throws SearchFailure {
    List<Path> compilers = new ArrayList<>();
    for (String name : COMPILERS) {
      Optional<Path> found = find(name, host);
      // cc is usually another name for a compiler already found.
      if (found.isPresent() && !(name.equals("cc") && compilers.size() > count(compilers, TCC))) {
        compilers.add(found.get());
      }
    }
    if (compilers.isEmpty()) {
      throw new SearchFailure(
          Outcome.Cause.TOOL_MISSING,
          "temporal clauses need a C compiler, and none of tcc, gcc, clang and cc is on the PATH;"
              + " install one, as with `sudo apt-get install gcc` or `xcode-select --install`");
    }
    return compilers;
  }

  private static int count(List<Path> programs, String name) {
    return !programs.isEmpty() && programs.get(0).endsWith(name) ? 1 : 0;
  }

  static Path findSpin(SpinSettings.Host host, Scratch scratch)
      throws SearchFailure, InterruptedException {
    String named = host.spin();
    if (named == null) {
      Optional<Path> installed = find("spin", host);
      return installed.isPresent() ? installed.get() : new SpinDownload(host, scratch).obtain();
    }
    Path path = Path.of(named).toAbsolutePath();
    Optional<Path> found =
        named.contains("/") ? Optional.of(path).filter(Toolchain::runs) : find(named, host);
    return found.orElseThrow(
        () ->
            new SearchFailure(
                Outcome.Cause.TOOL_MISSING,
                "PROVISO_SPIN names "
                    + named
                    + ", which is not an executable file; correct it or unset it"));
  }

  static Optional<Path> find(String name, SpinSettings.Host host) {
    for (Path folder : host.path()) {
      if (runs(folder.resolve(name))) {
        return Optional.of(folder.resolve(name));
      }
    }
    return Optional.empty();
  }

  private static boolean runs(Path file) {
    return file.toFile().isFile() && file.toFile().canExecute();
  }

  private static void stamp(Path program, StringBuilder identity) {
    identity.append('\n').append(program).append(' ').append(program.toFile().length());
    identity.append(' ').append(program.toFile().lastModified());
  }

  /** The compilers that can optimise; tcc cannot. */
  List<Path> optimisers() {
    return compilers.subList(count(compilers, TCC), compilers.size());
  }
}

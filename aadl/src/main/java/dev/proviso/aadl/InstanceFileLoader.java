package dev.proviso.aadl;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.classifier.Declarations;
import dev.proviso.aadl.instance.InstanceFileReader;
import dev.proviso.aadl.instance.Instantiation;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.resolve.AadlWorkspace;
import dev.proviso.aadl.resolve.ClassifierNames.Declared;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.source.Source;
import dev.proviso.aadl.syntax.AadlFile;
import dev.proviso.aadl.syntax.AadlUnit;
import dev.proviso.aadl.syntax.Ident;
import dev.proviso.aadl.xmi.LinkedText;
import dev.proviso.aadl.xmi.XmiDocument;
import dev.proviso.aadl.xmi.XmiLink;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads an instance file, with the AADL text that it links to. */
final class InstanceFileLoader {
  private static final Pattern WORKSPACE_LINK = Pattern.compile("platform:/resource/([^/]+)/(.+)");

  /** How far above the instance file a search for imported units may start. */
  private static final int MOST_LEVELS_UP = 4;

  private final Path instance;
  private final Declarations declarations;

  /** The text files read so far, by real path. */
  private final Map<Path, AadlFile> files = new LinkedHashMap<>();

  InstanceFileLoader(Path instance, Declarations declarations) {
    this.instance = instance;
    this.declarations = declarations;
  }

  /** A {@code root} other than that of the instance is instantiated from the text. */
  Model load(List<Path> texts, @Nullable String root) {
    XmiDocument document = XmiDocument.read(instance);
    texts.forEach(this::read);
    Map<String, Location> links = new LinkedHashMap<>();
    document.forEach(
        element ->
            links.putIfAbsent(
                XmiLink.of(element.attribute("href", "")).file(), element.location()));
    links.remove("");
    XmiLink rootLink = LinkedText.rootLink(document.system());
    Map<String, AadlUnit> units = new HashMap<>();
    links.forEach((link, at) -> follow(link, at, texts, link.equals(rootLink.file()), units));
    readImports(texts);
    var text = new LinkedText(declarations, units);
    Declared own = text.classifier(rootLink);
    if (own != null && root != null && !isNamed(own, root)) {
      return Instantiation.of(new RootChoice(declarations).choose(root), declarations);
    }
    units.values().forEach(declarations.workspace()::markUsed);
    if (own == null) {
      declarations.workspace().report(declarations.faults());
      declarations.faults().throwErrors();
      throw new BadInputException(
          document.system().location(),
          "the implementation of this instance is no longer in "
              + rootLink.file()
              + "; instantiate it again");
    }
    return InstanceFileReader.read(document, own, text, declarations);
  }

  private static boolean isNamed(Declared classifier, String name) {
    return name.equalsIgnoreCase(classifier.qualifiedName())
        || name.equalsIgnoreCase(classifier.declaration().name().text());
  }

  private void follow(
      String link, Location at, List<Path> texts, boolean isRoot, Map<String, AadlUnit> units) {
    String decoded = decode(link);
    String name = decoded.substring(decoded.lastIndexOf('/') + 1);
    Optional<Path> file =
        Stream.concat(
                candidates(decoded),
                texts.stream().filter(text -> String.valueOf(text.getFileName()).equals(name)))
            .filter(path -> InputFiles.isText(path) && Files.isRegularFile(path))
            .findFirst();
    if ((link.startsWith("platform:/plugin/") || (file.isEmpty() && XmiLink.of(link).isIntoOsate()))
        && declarations.workspace().standard(Names.key(XmiLink.of(link).stem())) != null) {
      return;
    }
    if (file.isPresent()) {
      read(file.get()).units().stream().findFirst().ifPresent(unit -> units.put(link, unit));
    } else if (isRoot) {
      declarations
          .faults()
          .error(
              at,
              "the instance refers to "
                  + decoded
                  + ", which is missing; put it back, or give it as another input");
    } else {
      declarations
          .faults()
          .warn(
              at,
              "the instance refers to "
                  + decoded
                  + ", which is missing, so values that need it are unknown");
    }
  }

  private static String decode(String link) {
    try {
      return URLDecoder.decode(link.replace("+", "%2B"), StandardCharsets.UTF_8);
    } catch (IllegalArgumentException notEncoded) {
      return link;
    }
  }

  /** A link into the Eclipse workspace may mean a project in any folder around the file. */
  private Stream<Path> candidates(String link) {
    Matcher workspace = WORKSPACE_LINK.matcher(link);
    try {
      if (!workspace.matches()) {
        return link.contains(":") || link.startsWith("//")
            ? Stream.of()
            : Stream.of(instance.resolveSibling(link).normalize());
      }
      Path inProject = Path.of(workspace.group(2));
      Path inWorkspace = Path.of(workspace.group(1)).resolve(inProject);
      return Stream.of(inWorkspace, inProject)
          .flatMap(path -> folders().map(at -> at.resolve(path)));
    } catch (InvalidPathException e) {
      return Stream.of();
    }
  }

  private Stream<Path> folders() {
    return Stream.iterate(real(instance).getParent(), Objects::nonNull, Path::getParent);
  }

  private static Path real(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException e) {
      throw new BadInputException(null, "cannot read " + file + ": " + e.getMessage());
    }
  }

  private AadlFile read(Path file) {
    return files.computeIfAbsent(real(file), key -> declarations.add(Source.read(file)));
  }

  /** The file has no links to what the text only imports, such as libraries of contracts. */
  private void readImports(List<Path> given) {
    Set<String> wanted = missingImports();
    if (wanted.isEmpty()) {
      return;
    }
    // What the user gave may be anywhere, so only what links have led to marks out the project.
    Set<Path> linked = new HashSet<>(files.keySet());
    given.forEach(file -> linked.remove(real(file)));
    Path project =
        folders()
            .limit(MOST_LEVELS_UP + 1)
            .filter(folder -> linked.stream().allMatch(file -> file.startsWith(folder)))
            .findFirst()
            .orElse(requireNonNull(real(instance).getParent()));
    Map<String, AadlFile> nearby = new HashMap<>();
    for (Path file : InputFiles.of(List.of(project)).texts()) {
      if (!files.containsKey(real(file))) {
        AadlFile parsed = AadlFile.parse(Source.read(file));
        parsed.units().forEach(unit -> nearby.putIfAbsent(unit.name().key(), parsed));
      }
    }
    for (; wanted.stream().anyMatch(nearby::containsKey); wanted = missingImports()) {
      for (String name : wanted) {
        if (nearby.containsKey(name) && !declarations.workspace().has(name)) {
          declarations.workspace().add(requireNonNull(nearby.remove(name)));
        }
      }
    }
  }

  private Set<String> missingImports() {
    AadlWorkspace workspace = declarations.workspace();
    return workspace.inputs().stream()
        .flatMap(unit -> unit.imports().stream())
        .map(Ident::key)
        .filter(name -> !workspace.has(name))
        .collect(Collectors.toCollection(TreeSet::new));
  }
}

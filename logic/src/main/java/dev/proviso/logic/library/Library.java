package dev.proviso.logic.library;

import dev.proviso.aadl.ModelLoader;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.source.Source;
import dev.proviso.logic.yaml.Yaml;
import dev.proviso.logic.yaml.YamlReader;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.BiFunction;

/** Finds domains and contracts: the user's, and those that come with proviso. */
public final class Library {
  private static final String CONTRACTS = "contracts";

  private Library() {}

  /** The user's domains, then the built-in ones that none of them replaces by name. */
  public static List<Domain> domains(List<Path> paths) {
    var domains = new LinkedHashMap<String, Domain>();
    for (Domain domain : YamlFiles.DOMAINS.read(paths)) {
      Domain other = domains.put(Names.key(domain.name()), domain);
      if (other != null) {
        throw twice("domain " + domain.name(), domain.location(), other.location());
      }
    }
    for (String file : BuiltIns.yamlIn("domains")) {
      Domain domain = builtIn(file, Domain::read);
      domains.putIfAbsent(Names.key(domain.name()), domain);
    }
    return List.copyOf(domains.values());
  }

  /** A loader that knows the property sets of these domains. */
  public static ModelLoader loader(List<Domain> domains) {
    return new ModelLoader(
        domains.stream().flatMap(domain -> domain.propertySets().stream()).distinct().toList());
  }

  public static List<ContractSource> contracts(List<Path> paths) {
    return YamlFiles.CONTRACTS.read(paths);
  }

  /** The YAML files at these paths, and each file that one of them names, such as Promela. */
  public static List<Path> files(List<Path> paths) {
    var files = new ArrayList<Path>();
    for (Path file : paths.stream().flatMap(path -> YamlFiles.files(path).stream()).toList()) {
      files.add(file);
      YamlReader.read(Source.read(file))
          .forEach(document -> addNamed(document, Folder.OnDisk.containing(file), files));
    }
    return files;
  }

  private static void addNamed(Yaml node, Folder.OnDisk folder, List<Path> files) {
    if (node.isMapping()) {
      node.entries().forEach(entry -> addNamed(entry.value(), folder, files));
    } else if (node.isList()) {
      node.list().forEach(item -> addNamed(item, folder, files));
    } else if (!node.isEmpty()) {
      var named = new File(node.text().replace('\\', '/'));
      File file =
          named.isAbsolute()
              ? named
              : new File(folder.path().toAbsolutePath().toFile(), named.getPath());
      if (file.isFile()) {
        files.add(file.toPath());
      }
    }
  }

  /** Fails if two of the contracts have one name. */
  public static List<ContractSource> distinct(List<ContractSource> contracts) {
    var byName = new HashMap<String, ContractSource>();
    for (ContractSource contract : contracts) {
      ContractSource other = byName.put(Names.key(contract.name()), contract);
      if (other != null) {
        throw twice("contract " + contract.name(), contract.location(), other.location());
      }
    }
    return contracts;
  }

  /** Each built-in contract is in a file of its own name, so that only those in use are read. */
  public static List<String> builtInContractNames() {
    return BuiltIns.yamlIn(CONTRACTS).stream()
        .map(file -> file.substring(CONTRACTS.length() + 1, file.length() - ".yaml".length()))
        .toList();
  }

  /** One of {@link #builtInContractNames}. */
  public static ContractSource builtInContract(String name) {
    return builtIn(CONTRACTS + "/" + name + ".yaml", ContractSource::read);
  }

  public static List<ContractSource> builtInContracts() {
    return builtInContractNames().stream().map(Library::builtInContract).toList();
  }

  /** The YAML text of one of {@link #builtInContractNames}. */
  public static String builtInContractText(String name) {
    return BuiltIns.read(CONTRACTS + "/" + name + ".yaml").text();
  }

  private static <T> T builtIn(String file, BiFunction<Yaml, Folder, T> reader) {
    var folder = new Folder.BuiltIn(file.substring(0, file.lastIndexOf('/')));
    return reader.apply(YamlReader.read(BuiltIns.read(file)).get(0), folder);
  }

  private static BadInputException twice(String what, Location second, Location first) {
    return new BadInputException(second, "the " + what + " is also defined at " + first);
  }
}

package dev.proviso.analyses;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.InputFiles;
import dev.proviso.aadl.model.Assignment;
import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Lookup;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.model.PropertyType;
import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.model.ValueSyntax;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.source.Source;
import dev.proviso.logic.library.Domain;
import dev.proviso.verifier.RunOutput;
import dev.proviso.verifier.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * The outputs as AADL: a package that extends the root, and the bundled property sets that another
 * tool needs in order to read it.
 *
 * @param files their texts by name; the package comes last
 */
record ResultPackage(String root, Map<String, String> files, List<Assignment> values) {

  private static final int LINE_WIDTH = 100;
  private static final Pattern SET_NAME = Pattern.compile("(?im)^\\s*property\\s+set\\s+(\\w+)");

  static ResultPackage of(Workspace workspace, Map<String, List<Assignment>> outputs) {
    Component top = workspace.model().root();
    String base = top.classifier().orElseThrow();
    String basePackage = base.substring(0, base.lastIndexOf("::"));
    String implementation = base.substring(basePackage.length() + 2);
    String type = implementation.split("\\.", 2)[0];
    String name = basePackage + "_Result";
    String category = top.category().keyword();
    List<Assignment> values = outputs.values().stream().flatMap(List::stream).toList();

    var paths = new DeclaredPaths(workspace.model());
    var imports = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    imports.add(basePackage);
    var properties = new StringBuilder(values.isEmpty() ? "" : "  properties");
    outputs.forEach(
        (analysis, own) -> {
          if (!own.isEmpty()) {
            properties
                .append("\n    -- ")
                .append(analysis.replaceAll("[\\p{Cc}\\v]", " "))
                .append('\n');
          }
          SharedValue.group(own)
              .forEach(shared -> properties.append(association(shared, paths, imports)));
        });
    String text =
        "package %s\npublic\n  with %s;\n\n".formatted(name, String.join(", ", imports))
            + "  %s %s extends %s::%s\n  end %s;\n\n"
                .formatted(category, type, basePackage, type, type)
            + "  %s implementation %s extends %s\n".formatted(category, implementation, base)
            + properties
            + "  end %s;\nend %s;\n".formatted(implementation, name);
    Map<String, String> files = bundledSets(workspace, text);
    files.put(RunOutput.FILE_NAME, text);
    return new ResultPackage(name + "::" + implementation, files, values);
  }

  private static String association(SharedValue shared, DeclaredPaths paths, Set<String> imports) {
    Property property = shared.property();
    PropertyType type = property.type().orElseThrow();
    boolean predeclared = property.provider() == Property.Provider.PREDECLARED;
    if (!predeclared) {
      imports.add(property.set());
    }
    addPackages(shared.value(), type, imports);
    var pieces = new ArrayList<String>();
    pieces.add((predeclared ? property.name() : property.qualifiedName()) + " =>");
    if (shared.value() instanceof Value.Items list && !list.items().isEmpty()) {
      PropertyType item = ((PropertyType.ListType) type).of();
      addList(
          "(", list.items().stream().map(each -> ValueSyntax.of(each, item)).toList(), ")", pieces);
    } else {
      pieces.add(ValueSyntax.of(shared.value(), type));
    }
    if (shared.elements().get(0).parent().isPresent()) {
      addList(
          "applies to ", shared.elements().stream().map(paths::of).distinct().toList(), "", pieces);
    }
    var text = new StringBuilder("   ");
    int lineStart = 0;
    for (String piece : pieces) {
      if (text.length() - lineStart + piece.length() + 2 > LINE_WIDTH && text.length() > 3) {
        lineStart = text.length() + 1;
        text.append("\n     ");
      }
      text.append(' ').append(piece);
    }
    return text + ";\n";
  }

  private static void addList(String open, List<String> items, String close, List<String> pieces) {
    for (int i = 0; i < items.size(); i++) {
      pieces.add((i == 0 ? open : "") + items.get(i) + (i == items.size() - 1 ? close : ","));
    }
  }

  private static void addPackages(Value value, PropertyType type, Set<String> imports) {
    if (value instanceof Value.Text name && type instanceof PropertyType.ClassifierType) {
      imports.add(name.value().substring(0, name.value().lastIndexOf("::")));
    } else if (value instanceof Value.Items list && type instanceof PropertyType.ListType of) {
      list.items().forEach(item -> addPackages(item, of.of(), imports));
    } else if (value instanceof Value.Fields record && type instanceof PropertyType.RecordType of) {
      record
          .fields()
          .forEach(
              (key, field) -> addPackages(field, requireNonNull(of.fields().get(key)), imports));
    }
  }

  /** The sets of the built-in domains that the result or the model names and the inputs lack. */
  private static Map<String, String> bundledSets(Workspace workspace, String result) {
    var texts = new ArrayList<>(List.of(result));
    InputFiles.of(workspace.modelInputs())
        .texts()
        .forEach(file -> texts.add(Source.read(file).text()));
    var named = new HashSet<String>();
    var present = new HashSet<String>();
    for (String text : texts) {
      Pattern.compile("(?i)\\bwith\\s[\\w\\s:,]*+;")
          .matcher(text.replaceAll("--.*", ""))
          .results()
          .forEach(with -> named.addAll(List.of(Names.key(with.group()).split("\\W+", -1))));
      SET_NAME.matcher(text).results().forEach(set -> present.add(Names.key(set.group(1))));
    }
    var files = new LinkedHashMap<String, String>();
    for (Domain domain : workspace.vocabulary().domains()) {
      for (Source set : domain.isBuiltIn() ? domain.propertySets() : List.<Source>of()) {
        SET_NAME
            .matcher(set.text())
            .results()
            .map(found -> Names.key(found.group(1)))
            .filter(name -> named.contains(name) && !present.contains(name))
            .findFirst()
            .ifPresent(name -> files.put(name + ".aadl", set.text()));
      }
    }
    return files;
  }

  /**
   * Loads the inputs with these files, and requires that model to have exactly the values meant.
   */
  Workspace reload(Workspace workspace) {
    Workspace reloaded;
    try (var scratch = ScratchFolder.create()) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        Files.writeString(scratch.path().resolve(file.getKey()), file.getValue());
      }
      reloaded = workspace.withModel(List.of(scratch.path()), root);
    } catch (IOException problem) {
      throw new BadInputException(null, "cannot write a draft of the result: " + problem);
    } catch (BadInputException illegal) {
      throw unwritable(illegal.diagnostics().get(0).message());
    }
    Model model = reloaded.model();
    for (SharedValue shared : SharedValue.group(values)) {
      PropertyType type = shared.property().type().orElseThrow();
      Property property = model.properties().find(shared.property().qualifiedName()).get(0);
      String meant = ValueSyntax.of(shared.value(), type);
      Set<Value> agreed = Collections.newSetFromMap(new IdentityHashMap<>());
      for (Element element : shared.elements()) {
        Lookup lookup = model.find(element.path()).map(e -> model.lookup(e, property)).orElse(null);
        if (!(lookup instanceof Lookup.Found found)
            || (agreed.add(found.value()) && !meant.equals(ValueSyntax.of(found.value(), type)))) {
          throw unwritable(property.name() + " of " + element.path() + " does not keep its value");
        }
      }
    }
    return reloaded;
  }

  private static BadInputException unwritable(String why) {
    return new BadInputException(
        null, "the outputs cannot be written as an extension of the root: " + why);
  }
}

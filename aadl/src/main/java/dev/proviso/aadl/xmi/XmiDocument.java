package dev.proviso.aadl.xmi;

import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.source.AadlLimits;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Source;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.util.FeatureMap;
import org.eclipse.emf.ecore.xmi.XMLLoad;
import org.eclipse.emf.ecore.xmi.XMLResource;
import org.eclipse.emf.ecore.xmi.impl.SAXXMLHandler;
import org.eclipse.emf.ecore.xmi.impl.XMLLoadImpl;
import org.eclipse.emf.ecore.xmi.impl.XMLOptionsImpl;
import org.eclipse.emf.ecore.xmi.impl.XMLResourceImpl;
import org.eclipse.emf.ecore.xml.type.AnyType;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * An instance file, read by EMF without a metamodel: OSATE's has changed between versions, so no
 * one of them takes all files.
 */
public final class XmiDocument {
  private final List<XmiElement> roots;
  private final Map<String, XmiElement> byId = new HashMap<>();

  private XmiDocument(XmiElement top) {
    roots =
        top.tag().equals("XMI")
            ? top.children.values().stream().flatMap(List::stream).toList()
            : List.of(top);
    top.forEach(
        element -> {
          if (element.attributes.containsKey("id")) {
            byId.put(element.attribute("id", ""), element);
          }
        });
  }

  /** Throws {@link BadInputException} unless the file holds a system instance. */
  public static XmiDocument read(Path file) {
    Source source = Source.read(file);
    var resource = new LocatingResource(source.name());

    var anyXml = new XMLOptionsImpl();
    anyXml.setProcessAnyXML(true);
    new ResourceSetImpl().getResources().add(resource);
    try {
      resource.load(
          new InputSource(new StringReader(source.text())),
          Map.of(
              XMLResource.OPTION_EXTENDED_META_DATA,
              true,
              XMLResource.OPTION_XML_OPTIONS,
              anyXml,
              XMLResource.OPTION_USE_ENCODED_ATTRIBUTE_STYLE,
              true,
              XMLResource.OPTION_USE_PACKAGE_NS_URI_AS_LOCATION,
              false,
              XMLResource.OPTION_PARSER_FEATURES,
              Map.of("http://apache.org/xml/features/disallow-doctype-decl", true)));
    } catch (IOException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      throw new BadInputException(
          cause instanceof SAXParseException at
              ? new Location(
                  source.name(), Math.max(1, at.getLineNumber()), Math.max(1, at.getColumnNumber()))
              : new Location(source.name(), 1, 1),
          "this is not a well-formed instance file: " + cause.getMessage());
    }
    var top = (AnyType) resource.getContents().get(0).eContents().get(0);
    var document = new XmiDocument(convert(top, resource.starts.iterator()));
    if (document.roots.isEmpty() || !document.system().tag().equals("SystemInstance")) {
      throw new BadInputException(
          new Location(source.name(), 1, 1), "this file holds no system instance");
    }
    return document;
  }

  /** The elements come in the order of their start tags. */
  private static XmiElement convert(AnyType any, Iterator<XmiElement> starts) {
    XmiElement element = starts.next();
    for (FeatureMap.Entry attribute : any.getAnyAttribute()) {
      element.attributes.put(
          attribute.getEStructuralFeature().getName(), String.valueOf(attribute.getValue()));
    }
    for (FeatureMap.Entry content : any.getMixed()) {
      if (content.getValue() instanceof AnyType inner) {
        XmiElement child = convert(inner, starts);
        element.children.computeIfAbsent(child.tag(), tag -> new ArrayList<>(1)).add(child);
      } else if (content.getValue() instanceof String text
          && content.getEStructuralFeature().getName().equals("text")
          && !text.isBlank()) {
        element.text = text.strip();
      }
    }
    return element;
  }

  public XmiElement system() {
    return roots.get(0);
  }

  /** Visits every element, also those of the instances of ports' classifiers. */
  public void forEach(Consumer<XmiElement> action) {
    roots.forEach(root -> root.forEach(action));
  }

  /** The elements of this file that an attribute lists, by identifier or by position. */
  public List<XmiElement> targets(XmiElement from, String attribute) {
    String listed = from.attribute(attribute, "").strip();
    List<XmiElement> targets = new ArrayList<>();
    for (String reference : listed.isEmpty() ? List.<String>of() : List.of(listed.split("\\s+"))) {
      XmiElement target = reference.startsWith("/") ? at(reference) : byId.get(reference);
      if (target == null) {
        throw new Unresolved(from.location(), "the file has no element " + reference);
      }
      targets.add(target);
    }
    return targets;
  }

  private @Nullable XmiElement at(String reference) {
    String[] segments = reference.split("/", -1);
    XmiElement element =
        XmiLink.pick(roots, segments[1].isEmpty() ? 0 : XmiLink.index(segments[1]));
    for (int i = 2; i < segments.length && element != null; i++) {
      element =
          XmiLink.pick(element.children(XmiLink.feature(segments[i])), XmiLink.index(segments[i]));
    }
    return element;
  }

  /** EMF keeps no line numbers, so they are noted as it reads. */
  private static final class LocatingResource extends XMLResourceImpl {
    private final String file;
    private final List<XmiElement> starts = new ArrayList<>();

    LocatingResource(String file) {
      super(URI.createURI("instance.aaxl2"));
      this.file = file;
    }

    @Override
    protected XMLLoad createXMLLoad() {
      return new XMLLoadImpl(createXMLHelper()) {
        @Override
        protected DefaultHandler makeDefaultHandler() {
          return new SAXXMLHandler(resource, helper, options) {

            /** No namespace is looked up or fetched: each is made up as its elements appear. */
            @Override
            protected EPackage getPackageForURI(String namespace) {
              return extendedMetaData.demandPackage(namespace);
            }

            @Override
            public void startElement(String uri, String local, String name, Attributes attributes)
                throws SAXException {
              var at = new Location(file, getLineNumber(), 1);
              if (objects.size() > 3 * AadlLimits.NESTING) {
                throw new BadInputException(
                    at,
                    "this is nested deeper than the limit of " + AadlLimits.NESTING + " levels");
              }
              String type = Objects.requireNonNullElse(attributes.getValue("xsi:type"), "");
              starts.add(new XmiElement(withoutPrefix(name), withoutPrefix(type), at));
              super.startElement(uri, local, name, attributes);
            }
          };
        }
      };
    }

    private static String withoutPrefix(String name) {
      return name.substring(name.indexOf(':') + 1);
    }
  }
}

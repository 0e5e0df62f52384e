package dev.proviso.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Properties;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Unpacks Z3 once, for the launcher. Left alone, Z3's loader copies 34 MB to a temporary folder at
 * each start. It does as a description on the class path says, so a jar with another description,
 * put first, has it load the lasting copy.
 */
public final class UnpackZ3 {
  private UnpackZ3() {}

  /** The arguments are a folder to write in, and the folder that its files will be moved to. */
  public static void main(String[] arguments) throws IOException {
    Path draft = Path.of(arguments[0]);
    Path home = Path.of(arguments[1]).toAbsolutePath();
    String platform =
        "com/microsoft/z3/"
            + (System.getProperty("os.name").startsWith("Mac") ? "osx/" : "linux/")
            + System.getProperty("os.arch").replace("x86_64", "amd64")
            + "/";
    var bundled = new Properties();
    try (InputStream in = resource(platform + "turnkey.xml")) {
      bundled.loadFromXML(in);
    }
    var unpacked = new Properties();
    for (String key : bundled.stringPropertyNames()) {
      String library = bundled.getProperty(key);
      if (key.startsWith("bundled-libraries.")) {
        try (InputStream in = resource(platform + library)) {
          Files.copy(in, draft.resolve(library));
        }
      } else if (key.startsWith("load-commands.")) {
        unpacked.setProperty(key, home.resolve(library).toString());
      }
    }
    try (var jar = new ZipOutputStream(Files.newOutputStream(draft.resolve("z3-unpacked.jar")))) {
      jar.putNextEntry(new ZipEntry(platform + "turnkey.xml"));
      unpacked.storeToXML(jar, null);
    }
  }

  private static InputStream resource(String name) throws IOException {
    InputStream in = UnpackZ3.class.getResourceAsStream("/" + name);
    if (in == null) {
      throw new NoSuchFileException(name);
    }
    return in;
  }
}

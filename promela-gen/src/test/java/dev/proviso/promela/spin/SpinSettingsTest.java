package dev.proviso.promela.spin;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SpinSettingsTest {
  @Test
  void theCacheIsWhereTheEnvironmentSays() {
    Map<String, String> environment = new HashMap<>(Map.of("HOME", "/h", "PROVISO_CACHE", ""));
    assertThat(SpinSettings.fromEnvironment(environment).cache()).hasToString("/h/.cache/proviso");
    environment.put("XDG_CACHE_HOME", "/x");
    assertThat(SpinSettings.fromEnvironment(environment).cache()).hasToString("/x/proviso");
    environment.put("PROVISO_CACHE", "/p");
    assertThat(SpinSettings.fromEnvironment(environment).cache()).hasToString("/p");
  }

  @Test
  void emptyVariablesCountAsUnset() {
    SpinSettings.Host host =
        SpinSettings.fromEnvironment(Map.of("PROVISO_SPIN", "", "PATH", ":/a::/b")).host();
    assertThat(host.spin()).isNull();
    assertThat(host.path()).containsExactly(Path.of("/a"), Path.of("/b"));
  }
}

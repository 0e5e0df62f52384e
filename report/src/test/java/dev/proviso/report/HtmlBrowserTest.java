package dev.proviso.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.logic.library.AtomicFiles;
import dev.proviso.report.html.HtmlReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;

/** The HTML report in a real browser. Screenshots are left in {@code target/screenshots}. */
class HtmlBrowserTest {
  private static ChromeDriver browser;

  @TempDir private Path folder;

  @BeforeEach
  void startBrowser() {
    browser = browser == null ? Browser.start() : browser;
    prefer("light");
  }

  @AfterAll
  static void stopBrowser() {
    if (browser != null) {
      browser.quit();
    }
  }

  @Test
  void theGraphRunsFromWriterToReaderAndIsColouredByVerdict() throws IOException {
    open(Example.MODEL, Example.EVERY_VERDICT, "verdicts");
    Rectangle writer = one(".graph a.weak").getRect();
    assertThat(one(".graph a.failed").getRect().getX())
        .isGreaterThan(writer.getX() + writer.getWidth());
    assertThat(one(".graph a.failed rect").getCssValue("stroke"))
        .isNotEqualTo(one(".graph a.weak rect").getCssValue("stroke"));
    assertThat(visibleText())
        .contains(
            "app.slow.Deadline",
            "model.aadl:11",
            "Deadline => 18 ms; -- <b>tight</b>",
            "follows from ranking/positive",
            "on trust");
    assertThat(browser.executeScript("return performance.getEntriesByType('resource').length"))
        .isEqualTo(0L);
  }

  @Test
  void theKeyboardReachesTheGraphTheClausesAndTheFilter() throws IOException {
    open(Example.MODEL, Example.EVERY_VERDICT, "keyboard");
    press(Keys.TAB);
    assertThat(browser.switchTo().activeElement().getText()).isEqualTo("Skip to the results");
    press(Keys.TAB, Keys.ENTER, Keys.TAB);
    assertThat(visibleText()).doesNotContain("t.Priority >= 1");
    press(Keys.ENTER);
    assertThat(visibleText()).contains("t.Priority >= 1");
    press("/", "stacks");
    assertThat(visibleText())
        .contains("assumes stacks")
        .doesNotContain("assumes implicit", "guarantees positive");
    press(Keys.ESCAPE);
    assertThat(visibleText()).contains("assumes implicit");
  }

  @Test
  void aSchedulingCounterexampleIsAGanttChartAlsoInTheDark() throws IOException {
    String claim =
        Example.assuming(
            "forall a: thread, b: thread : G(CanPreempt(a, b) => a.Deadline <= b.Deadline)");
    open(Example.MODEL, claim, "gantt");
    assertThat(one(".gantt").getText())
        .contains("app.fast", "app.slow", "this breaks the clause", " ms");
    assertThat(all(".gantt rect.state-1"))
        .hasSizeGreaterThan(2)
        .allMatch(bar -> bar.getRect().getWidth() > 0);
    assertThat(brightness("background-color")).isGreaterThan(200);
    prefer("dark");
    screenshot("gantt-dark");
    assertThat(brightness("background-color")).isLessThan(50);
    assertThat(brightness("color")).isGreaterThan(200);
  }

  @Test
  void aBatteryCounterexampleIsAGridOfCells() throws IOException {
    open(Example.BATTERY, Example.assuming("forall b: battery : G(TN(b, 0) = 6)"), "battery");
    assertThat(all(".grids .marked rect")).hasSize(12);
    assertThat(all(".grids .marked rect.cell-1")).hasSize(6);
  }

  @Test
  void tenThousandFindingsArePagedAndCanBeSearched() throws IOException {
    open(
        Example.crowd(10_000),
        Example.assuming("forall t: thread : t.Period = t.Deadline"),
        "crowd");
    assertThat(all(".findings > li:not([hidden])")).hasSize(20);
    one(".clause button").sendKeys(Keys.ENTER);
    assertThat(all(".findings > li:not([hidden])")).hasSize(220);
    press("/", "[9876]");
    assertThat(one(".findings > li:not([hidden])").getText())
        .contains("app.slow[9876].Deadline = 18 ms");
    assertThat(one("#matches").getText()).isEqualTo("Clauses: 1. Findings: 1.");
  }

  @Test
  void theUsersTextStaysText() throws IOException {
    open(Example.MODEL, Example.HOSTILE_CONTRACT, "hostile");
    assertThat(all("body script, img, b, [href^=javascript]")).isEmpty();
    assertThat(visibleText())
        .contains("<script>alert(1)</script> & ]]>", "</code><img src=x>", "<U+202E>");
    assertThat(browser.getTitle()).isEqualTo("Failed: Plane::Top.impl · proviso");
  }

  private void open(String model, String contracts, String name) throws IOException {
    Report report = Example.report(folder, model, contracts);
    Path page = folder.resolve("report.html");
    AtomicFiles.write(page, out -> HtmlReport.write(out, report));
    browser.get(page.toUri().toString());
    screenshot(name);
  }

  private static void screenshot(String name) throws IOException {
    Path pictures = Files.createDirectories(Path.of("target", "screenshots"));
    Files.write(pictures.resolve(name + ".png"), browser.getScreenshotAs(OutputType.BYTES));
  }

  private static void prefer(String scheme) {
    browser.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
  }

  /** The green part of one of the page's colours. */
  private static int brightness(String property) {
    return Integer.parseInt(one("body").getCssValue(property).split(", ", -1)[1]);
  }

  private static void press(CharSequence... keys) {
    new Actions(browser).sendKeys(keys).perform();
  }

  private static String visibleText() {
    return String.valueOf(browser.executeScript("return document.body.innerText"));
  }

  private static WebElement one(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  private static List<WebElement> all(String selector) {
    return browser.findElements(By.cssSelector(selector));
  }
}

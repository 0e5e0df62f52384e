package dev.proviso.report.html;

import static j2html.TagCreator.a;
import static j2html.TagCreator.body;
import static j2html.TagCreator.head;
import static j2html.TagCreator.header;
import static j2html.TagCreator.html;
import static j2html.TagCreator.link;
import static j2html.TagCreator.main;
import static j2html.TagCreator.meta;
import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.script;
import static j2html.TagCreator.style;
import static j2html.TagCreator.title;

import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import dev.proviso.report.Printable;
import j2html.Config;
import j2html.rendering.FlatHtml;
import j2html.tags.DomContent;
import j2html.utils.EscapeUtil;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Base64;

/** The frame of every page: one file, with its styles and its script, that loads nothing. */
public final class Page {
  private Page() {}

  /**
   * Writes a whole page.
   *
   * @param heading what stands above the content, such as an {@code h1} and a summary
   */
  public static void write(Writer out, String title, DomContent heading, DomContent content)
      throws IOException {
    String script = resource("page.js");
    String digest =
        Base64.getEncoder()
            .encodeToString(Hashing.sha256().hashString(script, StandardCharsets.UTF_8).asBytes());
    // Should text ever pass for markup, the browser would still run and fetch nothing.
    String policy =
        "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-"
            + digest
            + "'";
    DomContent page =
        html(
                head(
                    meta().withCharset("utf-8"),
                    meta().attr("http-equiv", "Content-Security-Policy").withContent(policy),
                    meta().withName("viewport").withContent("width=device-width, initial-scale=1"),
                    title(title + " · proviso"),
                    link().withRel("icon").withHref("data:,"),
                    style(rawHtml(resource("page.css"))),
                    script(rawHtml(script))),
                body(
                    a("Skip to the results").withClass("skip").withHref("#results"),
                    header(heading),
                    main(content).withId("results")))
            .withLang("en");
    out.write("<!DOCTYPE html>\n");
    page.render(
        FlatHtml.into(
            out, Config.defaults().withTextEscaper(text -> EscapeUtil.escape(Printable.of(text)))));
    out.write('\n');
  }

  /** A browser hashes the script with plain line feeds, however the checkout ends its lines. */
  private static String resource(String name) throws IOException {
    return Resources.toString(Resources.getResource(Page.class, name), StandardCharsets.UTF_8)
        .replace("\r\n", "\n");
  }
}

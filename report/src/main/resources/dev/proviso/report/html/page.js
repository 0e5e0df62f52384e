"use strict";
// Filters a report, and shows long lists of findings a page at a time. Without it, all is shown.
document.documentElement.classList.add("scripted");

document.addEventListener("DOMContentLoaded", () => {
  const FIRST_PAGE = 20;
  const NEXT_PAGE = 200;
  const filter = document.getElementById("filter");
  if (!filter) return;

  const words = (...nodes) => nodes.map((node) => node?.textContent ?? "").join(" ").toLowerCase();
  const all = (node, selector) => [...node.querySelectorAll(selector)];

  function pager(list) {
    const items = [...list.children].map((node) => ({ node, text: words(node.querySelector("summary, .brief")) }));
    const more = document.createElement("button");
    let waiting = [];
    const reveal = (count) => {
      const page = waiting.splice(0, count);
      page.forEach((item) => (item.node.hidden = false));
      more.hidden = waiting.length === 0;
      more.textContent = `Show ${Math.min(NEXT_PAGE, waiting.length)} more of the ${waiting.length} left`;
      return page;
    };
    more.addEventListener("click", () => {
      const first = reveal(NEXT_PAGE)[0].node;
      first.tabIndex = -1;
      first.focus();
    });
    list.after(more);
    list.classList.add("paged");
    return (query) => {
      items.forEach((item) => item.node.hidden || (item.node.hidden = true));
      waiting = items.filter((item) => item.text.includes(query));
      const count = waiting.length;
      reveal(FIRST_PAGE);
      return count;
    };
  }

  const sections = all(document, ".analysis").map((node) => ({
    node,
    name: words(node.querySelector("h2")),
    clauses: all(node, ".clause").map((clause) => {
      const list = clause.querySelector(".findings");
      return {
        node: clause,
        text: words(...all(clause, ":scope > summary > :not(.faint), :scope > dl code")),
        remark: words(clause.querySelector(":scope > summary > .faint")),
        show: list ? pager(list) : () => 0,
      };
    }),
  }));

  function apply() {
    const query = filter.value.trim().toLowerCase();
    let clauses = 0;
    let findings = 0;
    for (const section of sections) {
      const named = section.name.includes(query);
      for (const clause of section.clauses) {
        const whole = named || clause.text.includes(query);
        const found = clause.show(whole ? "" : query);
        clause.node.hidden = !whole && found === 0 && !clause.remark.includes(query);
        if (!whole && found > 0) clause.node.open = true;
        clauses += clause.node.hidden ? 0 : 1;
        findings += found;
      }
      section.node.hidden = !named && section.clauses.every((clause) => clause.node.hidden);
    }
    document.getElementById("matches").textContent = query && `Clauses: ${clauses}. Findings: ${findings}.`;
  }

  function clear() {
    filter.value = "";
    apply();
  }

  filter.addEventListener("input", apply);
  all(document, ".graph a, .tiles a").forEach((link) => link.addEventListener("click", () => filter.value && clear()));
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && event.target !== filter && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      filter.focus();
    } else if (event.key === "Escape" && filter.value) {
      clear();
    }
  });
  apply();
});

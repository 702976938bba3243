// search.html lists every page, heading and name with its text. This shows those that hold all the
// words of the query.
"use strict";
{
  const box = /** @type {HTMLInputElement} */ (document.querySelector("nav input"));
  const status = /** @type {HTMLElement} */ (document.querySelector("[role=status]"));
  const list = /** @type {HTMLElement} */ (document.getElementById("found"));
  const GAP = "[^\\p{L}\\p{N}]"; // what stands between words, in any script

  const entries = Array.from(list.children, (item) => ({
    item,
    title: item.querySelector("a")?.textContent ?? "",
    text: item.getAttribute("data-text") ?? "",
    excerpt: item.appendChild(document.createElement("div")),
  }));

  /**
   * Matches only from the start of a word, so "resume" finds "resumes" but not "presumed".
   * @param {string} pattern
   */
  const starting = (pattern) => new RegExp(`(^|${GAP})${pattern}`, "iu");

  /**
   * The whole words around a place in a text.
   * @param {string} text
   * @param {number} place
   */
  const around = (text, place) => {
    const start = text.lastIndexOf(" ", place - 50) + 1;
    const end = text.indexOf(" ", place + 100);
    return (start > 0 ? "…" : "") + (end < 0 ? text.slice(start) : `${text.slice(start, end)}…`);
  };

  /** @param {string[]} words */
  const find = (words) => {
    const each = words.map(starting);
    const together = words.join(`${GAP}+`);
    const phrase = starting(together);
    const exact = new RegExp(`^${together}${GAP}*$`, "iu");
    const found = entries.filter(({ title, text }) =>
      each.every((word) => word.test(title) || word.test(text)));
    for (const { text, excerpt } of found)
      excerpt.textContent = around(text, text.search(phrase.test(text) ? phrase : each[0]));
    // Best first. The set keeps each entry where it first comes.
    return [...new Set([
      ...found.filter(({ title }) => exact.test(title)),
      ...found.filter(({ title }) => each.every((word) => word.test(title))),
      ...found.filter(({ text }) => phrase.test(text)),
      ...found,
    ])];
  };

  const show = () => {
    const query = box.value.replace(/(hanoi_\w+)\s*\(.*/, "$1"); // drops a call's arguments
    const words = query.split(new RegExp(GAP, "u")).filter(Boolean);
    const found = words.length > 0 ? find(words) : [];
    list.replaceChildren(...found.map(({ item }) => item));
    status.textContent = words.length > 0 ? `${found.length} found.` : "Type a word or a name.";
  };

  // Back fills the box from the address alone: header.html stops the browser from restoring it.
  box.value = new URLSearchParams(location.search).get("q") ?? "";
  box.addEventListener("input", () => {
    show();
    history.replaceState(null, "", `?${new URLSearchParams({ q: box.value })}`);
  });
  box.form?.addEventListener("submit", (event) => event.preventDefault()); // it is shown already
  box.focus();
  show();
}

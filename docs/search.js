// search.html lists every page, heading and name. This shows those that hold all the words.
"use strict";
{
  const box = /** @type {HTMLInputElement} */ (document.querySelector("nav input"));
  const status = /** @type {HTMLElement} */ (document.querySelector("[role=status]"));
  const list = /** @type {HTMLElement} */ (document.getElementById("found"));

  /**
   * Drops a call's brackets and all punctuation.
   * @param {string} text
   * @returns {string}
   */
  const plain = (text) => text.toLowerCase().replace(/\(.*/, "").replace(/\W+/g, " ").trim();

  const entries = Array.from(list.children, (item) => ({
    item,
    text: plain(item.querySelector("a")?.textContent ?? ""),
  }));

  const show = () => {
    const query = plain(box.value);
    const words = query.split(" ");
    const found = entries.filter(({ text }) => words.every((word) => text.includes(word)));
    found.sort((a, b) => Number(b.text === query) - Number(a.text === query));
    list.replaceChildren(...found.map(({ item }) => item));
    status.textContent = `${found.length} found among the pages, headings and names.`;
  };

  box.value = new URLSearchParams(location.search).get("q") ?? "";
  box.addEventListener("input", show);
  box.focus();
  show();
}

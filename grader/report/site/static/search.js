"use strict";

// Filters the table of repositories, and keeps only a page of its rows in the document.
const PAGE = 100;
const section = document.getElementById("repositories");
const [body, input, output, more] = ["tbody", "input", "output", "button"].map((tag) => section.querySelector(tag));
const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&#34;": '"', "&quot;": '"', "&#39;": "'", "&#x27;": "'" };
// The marks between the words of a name are all alike, so that "microsoft autogen" finds "microsoft/autogen".
const plain = (text) => text.toLowerCase().replace(/[\s/+_.-]+/g, " ").trim();
const textOf = (html) => plain(html.replace(/<[^>]*>/g, " ").replace(/&#?\w+;/g, (entity) => ENTITIES[entity]));
const rows = (section.querySelector("script").textContent.match(/<tr>.*?<\/tr>/gs) ?? []).map((html) => ({
  html,
  text: textOf(html),
  name: textOf(html.slice(0, html.indexOf("</th>"))),
}));
// The page's entry in the history holds the search, so that Back brings it back.
let limit = history.state?.limit ?? PAGE;
input.value = history.state?.search ?? "";

function fits(row, term) {
  return row.text.includes(term) || term.split(" ").every((word) => row.name.includes(word));
}

function show() {
  history.replaceState({ search: input.value, limit }, "");
  const terms = input.value.split(",").map(plain);
  const found = rows.filter((row) => terms.every((term) => fits(row, term)));
  body.innerHTML = found.slice(0, limit).map((row) => row.html).join("");
  output.textContent = `${found.length.toLocaleString("en")} of ${rows.length.toLocaleString("en")}`;
  more.hidden = found.length <= limit;
}

input.addEventListener("input", () => {
  limit = PAGE;
  show();
});
more.addEventListener("click", () => {
  limit += 5 * PAGE;
  show();
});
addEventListener("hashchange", show); // a link within the page makes a new entry
document.getElementById("search").hidden = false;
show();

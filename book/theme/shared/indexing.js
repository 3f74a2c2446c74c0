// Gives mdBook's search its index. The build writes this script, and a call of it, into theme/searchindex.js.
/* exported indexSections */
"use strict";

/** @param {{url: string, title: string, breadcrumbs: string, body: string}[]} sections */
function indexSections(sections) {
  const { elasticlunr, search } = /** @type {any} */ (window);
  // Punctuation parts words too, in the book and in a query, so `a.checked_mul(b)` is found by its method's name.
  elasticlunr.tokenizer.setSeperator(/[^\p{L}\p{N}_]+/u);
  const index = elasticlunr();
  const fields = { title: { boost: 2 }, body: { boost: 1 }, breadcrumbs: { boost: 1 } };
  for (const field of Object.keys(fields)) index.addField(field);
  sections.forEach((section, id) => index.addDoc({ ...section, id }));
  // A result quotes its section around a word that starts as the query does, so a space sets such a word free.
  const query = /** @type {HTMLInputElement} */ (document.getElementById("mdbook-searchbar"));
  /** @param {string} body */
  const freed = (body) =>
    body.replace(/(?<=[.:(<&[])\w+/g, (word) => (query.value.split(" ").includes(word) ? ` ${word}` : word));
  sections.forEach(({ body }, id) => {
    Object.defineProperty(index.documentStore.getDoc(id), "body", { get: () => freed(body) });
  });
  Object.assign(search, {
    index: index.toJSON(),
    doc_urls: sections.map(({ url }) => url),
    search_options: { bool: "OR", expand: true, fields },
    results_options: { limit_results: 30, teaser_word_count: 30 },
  });
}

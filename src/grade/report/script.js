const headings = [...document.querySelectorAll("#grades th")];
const collator = new Intl.Collator(undefined, { numeric: true });

/**
 * A word such as "held" comes before every number.
 * @param {string} a
 * @param {string} b
 * @returns {number}
 */
function compareNumbers(a, b) {
  /** @param {string} text */
  const value = (text) => (Number.isNaN(Number(text)) ? -1 : Number(text));
  return value(a) - value(b);
}

/**
 * A second click sorts the other way.
 * @param {Element} heading
 * @param {number} column
 */
function sortBy(heading, column) {
  const body = /** @type {HTMLTableSectionElement} */ (document.querySelector("#grades tbody"));
  const isAscending = heading.getAttribute("aria-sort") !== "ascending";
  /** @type {(a: string, b: string) => number} */
  const compare = heading.matches(".number") ? compareNumbers : collator.compare;
  /** @param {HTMLTableRowElement} row */
  const text = (row) => row.cells[column].textContent ?? "";
  const rows = [...body.rows].sort((a, b) => compare(text(a), text(b)) * (isAscending ? 1 : -1));
  rows.forEach((row) => body.append(row));
  headings.forEach((other) => other.removeAttribute("aria-sort"));
  heading.setAttribute("aria-sort", isAscending ? "ascending" : "descending");
}

headings.forEach((heading, column) => {
  heading.addEventListener("click", () => sortBy(heading, column));
});

// A listing scrolls to check_board as it comes into view, since that is what a grader has come to read.
const watcher = new IntersectionObserver((entries) => {
  for (const { target: listing } of entries.filter((entry) => entry.isIntersecting)) {
    const definition = listing.querySelector("mark");
    if (definition) listing.scrollTop = definition.offsetTop - listing.clientHeight / 2;
    watcher.unobserve(listing);
  }
});
document.querySelectorAll("pre").forEach((listing) => watcher.observe(listing));

// A modal dialog closes on Esc, and gives the focus back to the picture that opened it.
const enlarged = document.body.appendChild(document.createElement("dialog"));
enlarged.setAttribute("aria-label", "The picture, enlarged");
enlarged.addEventListener("click", () => enlarged.close());
document.querySelectorAll(".enlarge").forEach((button) => {
  button.addEventListener("click", () => {
    enlarged.replaceChildren(...button.cloneNode(true).childNodes);
    enlarged.showModal();
  });
});

// Starts whatever the page has. Every page reads well without any of it.
import { isSingleFile, localizeLinks } from "./address.js";
import { startCalculator } from "./calculator.js";
import { showTargetRow, startCardRows } from "./card-rows.js";
import { startCopying } from "./copy.js";
import { startDeck } from "./deck.js";
import { all, byId } from "./dom.js";
import { startFilters } from "./filters.js";
import { startGuessing } from "./not-found.js";
import { startOldNumbers } from "./numbers.js";
import { openSearchOnSlash, startSearch } from "./search-box.js";
import { startSingleFile } from "./single-file.js";
import { startTips } from "./tips.js";

/** @type {Record<string, (element: HTMLElement) => unknown>} */
const PARTS = {
  ".skip": startSkipLink,
  "#_search": startSearch,
  ".copy": startCopying,
  "#_filters": startFilters,
  "#_deck": startDeck,
  "#_calculator": startCalculator,
  "#_old_number": startOldNumbers,
  "#_guesses": startGuessing,
};

/** Following it as a link would add a step to the history, without the page's state. @param {HTMLElement} link */
function startSkipLink(link) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    byId("_main").focus();
  });
}

function startPage() {
  for (const [selector, start] of Object.entries(PARTS)) all(selector).forEach((element) => start(element));
  startCardRows();
}

document.addEventListener("keydown", openSearchOnSlash);
addEventListener("hashchange", showTargetRow);
startTips();
if (isSingleFile) {
  startSingleFile(startPage);
} else {
  // From disk, a link to a folder does not open its index.html.
  if (location.protocol === "file:") localizeLinks(document);
  startPage();
}

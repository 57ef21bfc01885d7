// The site's own pages, for a search or a guessed address that names one.

/** @type {[words: string, title: string, text: string, address: string][]} */
const SITE_PAGES = [
  ["calculator", "Calculator", "How many counters do I get, with doublers and “plus one” effects?", "calculator/"],
  ["decks decklist lookup", "Deck lookup", "Paste a deck list and see which counters to bring.", "deck/"],
  ["questions faq", "Questions", "Short answers about counters, and about cards that meet.", "questions/"],
  ["rules", "Rules", "The rules that bear on counters, in plain words.", "rules/"],
  ["mechanics", "Mechanics", "Keywords, actions and card types that use counters.", "mechanics/"],
  ["old numbers renumbered", "Old rule numbers", "What a number in an old post meant.", "old-numbers/"],
];
const FEWEST_LETTERS = 4;

/** @param {string[]} words @returns {import("./numbers.js").Result[]} */
export function sitePagesNamed(words) {
  if (words.join("").length < FEWEST_LETTERS) return [];
  return SITE_PAGES.filter(([names]) => words.every((word) => ` ${names}`.includes(` ${word}`))).map(
    ([, title, text, address]) => ({ title, kind: "page", text, address }),
  );
}

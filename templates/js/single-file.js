// The single file: unpacks its pages, and shows the one that the address names after the `#`.
import { here, hrefOf, localizeLinks } from "./address.js";
import { packedFiles } from "./data.js";
import { all, byId } from "./dom.js";

/** @param {() => void} startPage */
export async function startSingleFile(startPage) {
  const bytes = Uint8Array.from(atob(byId("_packed").textContent ?? ""), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  for (const [path, text] of Object.entries(await new Response(stream).json())) packedFiles.set(path, text);
  /** How far each address was scrolled when a link led away from it. @type {Map<string, number>} */
  const scrolled = new Map();
  let shown = "";

  function showPage() {
    const { pathname, search, hash } = here();
    const source = packedFiles.get(
      `${pathname.slice(1).replace(/\/?(?:index\.html)?$/, "/")}index.html`.replace(/^\//, ""),
    );
    if (!source) return location.replace(hrefOf(""));
    if (!hash || shown !== pathname + search) {
      const page = new DOMParser().parseFromString(source, "text/html");
      // A parsed document runs no script, and so takes these for ordinary markup.
      for (const fallback of all("noscript", page)) fallback.remove();
      localizeLinks(page);
      const moved = page.getElementById("_moved")?.getAttribute("href");
      if (moved) return location.replace(moved);
      document.title = page.title;
      document.body.replaceWith(page.body);
      startPage();
    }
    const target = document.getElementById(hash.slice(1));
    if (shown) (target ?? byId("_main")).focus({ preventScroll: true });
    shown = pathname + search;
    if (target) target.scrollIntoView();
    else scrollTo(0, scrolled.get(location.hash) ?? 0);
  }

  history.scrollRestoration = "manual";
  document.addEventListener("click", (event) => {
    const href = /** @type {Element} */ (event.target).closest("a")?.getAttribute("href");
    if (href) scrolled.set(location.hash, scrollY).delete(href);
  });
  addEventListener("hashchange", showPage);
  showPage();
}

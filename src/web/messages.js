// Translates the page's own messages. packaging/web/translate puts this in the page itself, since
// one of them says that nothing else could be loaded.

/** Hebrew, Arabic and the scripts among them in Unicode. */
const rightToLeftLetter = /[\u05d0-\u08ff]/;

/** @type {Record<string, Record<string, string> | undefined>} By language, then by the English. */
const catalogues = JSON.parse(document.querySelector("#words")?.textContent ?? "{}");
const [language] = navigator.language.split("-");
const words = catalogues[language];
if (words) {
  const translate = (/** @type {string} */ english) => words[english] ?? english;
  for (const part of document.querySelectorAll("html, main")) part.setAttribute("lang", language);
  for (const message of document.querySelectorAll("p[id]")) {
    message.textContent = translate(message.textContent ?? "");
    // Not "auto", which goes by the first letter: that may belong to the game's name.
    if (rightToLeftLetter.test(message.textContent)) message.setAttribute("dir", "rtl");
  }
  for (const bar of document.querySelectorAll("progress")) {
    bar.setAttribute("aria-label", translate(bar.getAttribute("aria-label") ?? ""));
  }
}

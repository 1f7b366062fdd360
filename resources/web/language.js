// Fetches a language, and the font of a script, only when it is needed. The program's side is
// app/gui/web/PageLanguage.cpp, and scripts/package-web makes the files.

import {declareLanguage, languageCode, languageCodes} from "./words.js";

// Any other font's name is that of its script in Unicode.
const lettersOf = {
  Han: /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\u3000-\u303f\uff00-\uffef]/u,
  Latin: /[\u0180-\u019f\u01a2-\u01ae\u01b1-\u0217\u021c-\u02ff\u0460-\u048f\u0492-\u052f\u1e00-\u1e9d]/,
};
const fonts = release.extras.map((name) => name.match(/^font-(.+)\.bin$/)?.[1]).filter(Boolean);

async function unpacked(name) {
  const {body} = await release.extra(name);
  return new Uint8Array(await new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

class Language {
  codes = languageCodes;
  /** It is empty for English, unless that was chosen. */
  code = "";
  texts = new Uint8Array();
  #asked = new Set();
  #fetched = [];
  #takeFont = (bytes) => this.#fetched.push(bytes);

  async choose() {
    this.code = languageCode();
    if (!this.codes.includes(this.code)) return;
    const tag = this.code.replace("_", "-");
    try {
      [this.texts] = await Promise.all([
        unpacked(`language-${this.code}.bin`),
        this.needFontsFor(new Intl.DisplayNames(tag, {type: "language"}).of(tag)),
      ]);
    } catch {
      this.code = "en"; // Offline, and never fetched.
    }
  }

  /** One that cannot be fetched is tried again for the next text that needs it. */
  needFontsFor(text) {
    const isNeeded = (font) => (lettersOf[font] ?? new RegExp(`\\p{Script=${font.split("-")[0]}}`, "u")).test(text);
    return Promise.all(fonts.filter((font) => !this.#asked.has(font) && isNeeded(font)).map((font) => {
      this.#asked.add(font);
      return unpacked(`font-${font}.bin`).then((bytes) => this.#takeFont(bytes), () => this.#asked.delete(font));
    }));
  }

  giveFontsTo(takeFont) {
    this.#takeFont = takeFont;
    this.#fetched.splice(0).forEach((bytes) => takeFont(bytes));
    for (const type of ["keydown", "input", "compositionupdate", "paste"])
      addEventListener(type, ({key, data, clipboardData}) => this.needFontsFor(key ?? data ?? clipboardData?.getData("text/plain") ?? ""), {capture: true});
  }
}

export async function fetchLanguage() {
  const language = new Language();
  await language.choose();
  declareLanguage(language.code);
  return language;
}

/** What the user has chosen now counts for more than the link. */
export function restart() {
  const address = new URL(location);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
  location.reload();
}

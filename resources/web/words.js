// The user's language, and the page's own words in it. scripts/extract-texts finds each text that is
// given to tr(), and scripts/package-web puts their translations here, so that they need no network.

import {storage, tried} from "./storage.js";

const translations = JSON.parse(String.raw`@WORDS@`);

export const languageCodes = Object.keys(translations);

const localeOf = (tag) => tried(() => new Intl.Locale(tag.replace("_", "-")).maximize(), {});

/** It is empty for English that nobody has chosen, which keeps the browser's own way with numbers. */
export function languageCode() {
  const chosen = [new URLSearchParams(location.search).get("lang"), tried(() => JSON.parse(storage.get("settings/language"))[0])];
  const serves = (wanted) => (code) => ["language", "script"].every((part) => localeOf(code)[part] === wanted[part]);
  const firstOf = (tags) => tags.filter(Boolean).map((tag) => ["en", ...languageCodes].find(serves(localeOf(tag)))).find(Boolean);
  return firstOf(chosen) ?? firstOf(navigator.languages)?.replace(/^en$/, "") ?? "";
}

/** A screen reader chooses its voice by this. */
export function declareLanguage(code = languageCode()) {
  document.documentElement.lang = code.replace("_", "-") || "en";
}

export const tr = (text) => translations[languageCode()]?.[text] ?? text;

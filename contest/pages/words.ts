// Translates a page's English texts by the files of po/.
import catalogs from "wingbeat:catalogs";

type BlankNames<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | BlankNames<Rest>
  : never;
/** The argument with a value for each of the names, which is left out if there are none. */
type Blanks<Names extends string> = [Names] extends [never] ? [] : [Record<Names, string | number>];

/** Call a variable of this type `tr`: that is how scripts/check-words.mjs finds the texts in the sources. */
export interface Language {
  <Text extends string>(english: Text, ...blanks: Blanks<BlankNames<Text>>): string;
  /** Picks the form that suits `count`, which also fills the blank {count}. */
  plural<Text extends string>(
    one: string,
    many: Text,
    count: number,
    ...blanks: Blanks<Exclude<BlankNames<Text>, "count">>
  ): string;
  /** Such as "de" or "pt-BR". */
  readonly tag: string;
}

type Values = Record<string, string | number>;

const fill = (pattern: string, values: Values = {}) =>
  pattern.replace(/\{(\w+)\}/g, (blank, name: string) => String(values[name] ?? blank));

function languageOf({ tag, pluralForm, translations }: (typeof catalogs)[number]): Language {
  const translate = (english: string, values?: Values) =>
    fill(translations.get(english)?.[0] ?? english, values);
  const plural = (one: string, many: string, count: number, values?: Values) =>
    fill(translations.get(one)?.[pluralForm(count)] ?? (count === 1 ? one : many), { ...values, count });
  return Object.assign(translate, { plural, tag });
}

const english = languageOf({ tag: "en", pluralForm: () => 0, translations: new Map() });
const languages = [english, ...catalogs.map(languageOf)];

function findLanguage(tag: string): Language | undefined {
  const wanted = tag.trim().toLowerCase().replaceAll("_", "-");
  const primary = (whole: string) => whole.split("-")[0];
  return (
    languages.find((language) => language.tag.toLowerCase() === wanted) ??
    languages.find((language) => primary(language.tag) === primary(wanted))
  );
}

/** The language of the first of the tags, such as `de-AT`, that there are words for. */
export function chooseLanguage(tags: readonly (string | null | undefined)[]): Language {
  return tags.map((tag) => findLanguage(tag ?? "")).find(Boolean) ?? english;
}

/** Translates the English text of each element that has the attribute `data-translate`. */
export function translatePage(
  tr: Language,
  draw: (text: string, element: Element) => Node | string = String,
) {
  document.documentElement.lang = tr.tag;
  for (const element of document.querySelectorAll("[data-translate]")) {
    element.replaceChildren(draw(tr(element.textContent.trim().replace(/\s+/g, " ")), element));
  }
}

// Reads the gettext files of po/, for the contest's build and the check of the words.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { po } from "gettext-parser";

export const readPo = (path) => po.parse(readFileSync(path));

/** The translations in a folder, in the order of their tags. pt_BR.po has the tag "pt-BR". */
export const poFiles = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".po"))
    .sort()
    .map((name) => ({ tag: basename(name, ".po").replace("_", "-"), path: `${folder}/${name}` }));

/** All but the header. */
export const entriesOf = (file) =>
  Object.values(file.translations)
    .flatMap(Object.values)
    .filter(({ msgid }) => msgid);

/** What tells an entry from all others, in a form that is also fit for messages. */
export const keyOf = ({ msgctxt, msgid }) => `"${msgid}"${msgctxt ? ` (${msgctxt})` : ""}`;

/** The words of an entry's "#:" lines. */
export const placesOf = ({ comments }) => comments?.reference?.split(/\s+/) ?? [];

/** Poedit's "Needs work" is the flag `fuzzy`. */
export const isTranslated = ({ msgstr, comments }) =>
  msgstr.every(Boolean) && !comments?.flag?.includes("fuzzy");

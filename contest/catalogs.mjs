import { entriesOf, isTranslated, keyOf, placesOf, poFiles, readPo } from "../scripts/po.mjs";
import { fromRoot } from "../web/scripts/paths.mjs";

/** The source of a module as pages/catalogs.d.ts describes it, with the entries that `place` shows. */
function catalogsModule(place, folder = fromRoot("po")) {
  const template = entriesOf(readPo(`${folder}/wingbeat.pot`));
  const shown = new Set(template.filter((entry) => placesOf(entry).includes(place)).map(keyOf));
  const catalogs = poFiles(folder).map(({ tag, path }) => {
    const file = readPo(path);
    const translations = entriesOf(file)
      .filter((entry) => shown.has(keyOf(entry)) && isTranslated(entry))
      .map(({ msgid, msgstr }) => [msgid, msgstr]);
    // A plural rule is an expression of C, which JavaScript can take as it stands.
    const rule = /plural *=([n0-9 ()?:|&!=<>%]+)/.exec(file.headers["Plural-Forms"])?.[1];
    if (!rule) throw new Error(`${path} has no Plural-Forms.`);
    return `{
      tag: ${JSON.stringify(tag)},
      pluralForm: (n) => Number(${rule}),
      translations: new Map(${JSON.stringify(translations)}),
    }`;
  });
  return `export default [${catalogs.join()}];`;
}

/** The plugin that gives esbuild that module as "wingbeat:catalogs". */
export const catalogsPlugin = (place, folder) => ({
  name: "catalogs",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^wingbeat:catalogs$/ }, ({ path }) => ({ path, namespace: "catalogs" }));
    onLoad({ filter: /./, namespace: "catalogs" }, () => ({ contents: catalogsModule(place, folder) }));
  },
});

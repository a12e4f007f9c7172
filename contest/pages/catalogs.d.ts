/** The files of po/, with the entries of one page. contest/catalogs.mjs makes this module. */
declare module "wingbeat:catalogs" {
  const catalogs: {
    tag: string;
    /** Which form of an entry suits a count, from 0. */
    pluralForm: (count: number) => number;
    /** The forms of each entry, by its English text. */
    translations: Map<string, string[]>;
  }[];
  export default catalogs;
}

// Writes web/src/generated/bindings.ts from the exports of src/wasm, so that their names, types and enums
// stand only in the C++. See WINGBEAT_EXPORT in src/wasm/marshal.hpp for what may cross.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fromRoot } from "./paths.mjs";

/** The C++ of a folder of src/, without its comments. */
function sourceOf(folder, names = /\.[ch]pp$/) {
  return readdirSync(fromRoot(`src/${folder}`))
    .filter((file) => names.test(file))
    .sort()
    .map((file) => readFileSync(fromRoot(`src/${folder}/${file}`), "utf8"))
    .join("\n")
    .replace(/\/\/.*/g, "");
}

const split = (text, separator) =>
  text
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);

/** For each C++ type: its name in TypeScript, and the code for its codec from web/src/marshal.ts. */
const types = new Map([
  ["void", { ts: "void", codec: "marshal.nothing" }],
  ["bool", { ts: "boolean", codec: "marshal.bool" }],
  ["int", { ts: "number", codec: "marshal.int" }],
  ["double", { ts: "number", codec: "marshal.double" }],
  ["Text", { ts: "string", codec: "marshal.text" }],
  ["Bytes", { ts: "Uint8Array", codec: "marshal.bytes" }],
  ["Samples", { ts: "Float32Array", codec: "marshal.samples" }],
  ["Pixels", { ts: "ImageDataArray", codec: "marshal.pixels" }],
]);
const declarations = [];

function defineEnum(name, body) {
  const values = split(body, ",").map((value, index) => value.replace(new RegExp(` = ${index}$`), ""));
  if (!values.every((value) => /^\w+$/.test(value))) throw new Error(`${name} must count up from 0.`);
  declarations.push(
    `export type ${name} = ${values.map((value) => `"${value}"`).join(" | ")};`,
    `const ${name} = marshal.enumeration<${name}>(${JSON.stringify(values)});`,
  );
}

function defineStruct(name, body) {
  const fields = split(body, ";").map(parseVariable);
  if (fields.length < 2) throw new Error(`${name} needs two fields, or it is not passed by its address.`);
  const members = fields.map(({ name, ts, optional }) => `${name}${optional ? "?" : ""}: ${ts}`);
  const codecs = fields.map(({ name, codec }) => `${name}: ${codec}`);
  declarations.push(
    `export interface ${name} { ${members.join("; ")} }`,
    `const ${name} = marshal.struct<${name}>({ ${codecs.join(", ")} });`,
  );
}

function parseType(cpp) {
  if (types.has(cpp)) return types.get(cpp);
  const [, template, argument] = /^(List|std::optional)<(.*)>$/.exec(cpp) ?? [];
  if (template) {
    const { ts, codec } = parseType(argument);
    if (template === "List") return { ts: `${ts}[]`, codec: `marshal.list(${codec})` };
    return { ts: `${ts} | undefined`, codec: `marshal.optional(${codec})`, optional: true };
  }
  // A namespace is a folder of src/.
  const [name, folder = "wasm"] = cpp.split("::").reverse();
  const source = sourceOf(folder);
  const [, values] = new RegExp(`enum class ${name} : std::uint8_t {([^}]*)}`).exec(source) ?? [];
  const [, fields] = (folder === "wasm" && new RegExp(`struct ${name} {([^}]*)}`).exec(source)) || [];
  if (values) defineEnum(name, values);
  else if (fields) defineStruct(name, fields);
  else throw new Error(`${cpp} cannot cross between C++ and JavaScript.`);
  types.set(cpp, { ts: name, codec: name });
  return types.get(cpp);
}

function parseVariable(declaration) {
  const [, type, name] = /^([\w:<>]+)\s+(\w+)$/.exec(declaration) ?? [];
  if (!name) throw new Error(`"${declaration}" is not a type and a name.`);
  return { name, ...parseType(type) };
}

function parseExport(declaration) {
  const [, name, returned, list] = /^\((\w+)\)\s+([\w:<>]+)\s+\w+\(([^)]*)\)/.exec(declaration) ?? [];
  if (!name) throw new Error(`This export cannot be read: ${declaration.slice(0, 80)}`);
  const result = parseType(returned);
  const parameters = split(list, ",").map(parseVariable);
  return {
    signature: `${name}(${parameters.map(({ name, ts }) => `${name}: ${ts}`).join(", ")}): ${result.ts};`,
    binding: `${name}: wrap("${name}", [${parameters.map(({ codec }) => codec).join(", ")}], ${result.codec}),`,
  };
}

const functions = sourceOf("wasm", /_exports\.cpp$/)
  .split("WINGBEAT_EXPORT")
  .slice(1)
  .map(parseExport);

mkdirSync(fromRoot("web/src/generated"), { recursive: true });
writeFileSync(
  fromRoot("web/src/generated/bindings.ts"),
  `// Written by web/scripts/bindings.mjs from src/wasm, where the comments are.
import * as marshal from "../marshal";

${declarations.join("\n")}

/** One instance of the C++ core. */
export interface Core {
  ${functions.map(({ signature }) => signature).join("\n  ")}
}

export function bind(exports: WebAssembly.Exports): Core {
  const wrap = marshal.wrapperFor(exports);
  return {
    ${functions.map(({ binding }) => binding).join("\n    ")}
  };
}
`,
);

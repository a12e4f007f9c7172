// Writes web/src/generated/bindings.ts from the exports of src/wasm, so that their names, types and enums
// stand only in the C++. See WINGBEAT_EXPORT in src/wasm/exchange.hpp for what may cross.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fromRoot } from "./paths.mjs";

/** Of `room_for_result` in src/wasm/exchange.cpp. */
const resultBytes = 128;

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

// A type has a name in TypeScript, a size and an alignment, and code to `load` it from an address. One that
// may be an argument has code to `pass` it, and one that is returned as a number has code to `take` it.
const same = (value) => value;
const scalar = (ts, size, load, pass = same, take = same) => ({
  ts,
  size,
  alignment: size,
  load: (at) => take(`memory.${load}(${at})`),
  pass,
  take,
});
const array = (ts, load, pass) => ({
  ts,
  size: 8,
  alignment: 4,
  load: (at) => `memory.${load}(${at})`,
  pass,
});

const types = new Map([
  ["void", { ts: "void", take: same }],
  ["bool", scalar("boolean", 1, "byte", same, (value) => `!!${value}`)],
  ["int", scalar("number", 4, "int")],
  ["double", scalar("number", 8, "double")],
  ["Text", array("string", "text", (value) => `memory.put(${value})`)],
  ["Integers", array("number[]", "integers")],
  ["Samples", array("Float32Array", "samples")],
  ["Pixels", array("ImageDataArray", "pixels")],
]);
const declarations = [];

function defineEnum(name, body) {
  const values = split(body, ",").map((value, index) => value.replace(new RegExp(` = ${index}$`), ""));
  if (!values.every((value) => /^\w+$/.test(value))) throw new Error(`${name} must count up from 0.`);
  const list = `valuesOf${name}`;
  declarations.push(
    `const ${list} = ${JSON.stringify(values)} as const;`,
    `export type ${name} = (typeof ${list})[number];`,
  );
  const pass = (value) => `${list}.indexOf(${value})`;
  return scalar(name, 1, "byte", pass, (value) => `${list}[${value}]!`);
}

function defineStruct(name, body) {
  const fields = split(body, ";").map(variable);
  if (fields.length < 2) throw new Error(`${name} needs two fields, or it is not returned by its address.`);
  const roundUp = (bytes, multiple) => Math.ceil(bytes / multiple) * multiple;
  let end = 0;
  const loads = fields.map(({ name: field, type }) => {
    const offset = roundUp(end, type.alignment);
    end = offset + type.size;
    return `${field}: ${type.load(`at + ${offset}`)}`;
  });
  if (end > resultBytes) throw new Error(`${name} takes more than ${resultBytes} bytes.`);
  declarations.push(
    `export interface ${name} { ${fields.map(annotated).join("; ")} }`,
    `const load${name} = (memory: Memory, at: number): ${name} => ({ ${loads.join(", ")} });`,
  );
  const alignment = Math.max(...fields.map(({ type }) => type.alignment));
  return { ts: name, size: roundUp(end, alignment), alignment, load: (at) => `load${name}(memory, ${at})` };
}

/** A namespace is a folder of src/. */
function typeOf(qualified) {
  if (types.has(qualified)) return types.get(qualified);
  const [name, folder = "wasm"] = qualified.split("::").reverse();
  const source = sourceOf(folder);
  const [, values] = new RegExp(`enum class ${name} : std::uint8_t {([^}]*)}`).exec(source) ?? [];
  const [, fields] = (folder === "wasm" && new RegExp(`struct ${name} {([^}]*)}`).exec(source)) || [];
  if (!values && !fields) throw new Error(`${qualified} cannot cross between C++ and JavaScript.`);
  types.set(qualified, values ? defineEnum(name, values) : defineStruct(name, fields));
  return types.get(qualified);
}

function variable(declaration) {
  const [, type, name] = /^([\w:]+)\s+(\w+)$/.exec(declaration) ?? [];
  if (!name) throw new Error(`"${declaration}" is not a type and a name.`);
  return { name, type: typeOf(type) };
}

const annotated = ({ name, type }) => `${name}: ${type.ts}`;

function binding(declaration) {
  const [, name, returned, list] = /^\((\w+)\)\s+([\w:]+)\s+\w+\(([^)]*)\)/.exec(declaration) ?? [];
  if (!name) throw new Error(`This export cannot be read: ${declaration.slice(0, 80)}`);
  const result = typeOf(returned);
  const parameters = split(list, ",").map(variable);
  const passed = parameters.map((parameter) => {
    if (!parameter.type.pass) throw new Error(`${name} cannot take a ${parameter.type.ts}.`);
    return parameter.type.pass(parameter.name);
  });
  const signature = `(${parameters.map(annotated).join(", ")})`;
  const call = (...args) => `wasm.${name}(${args.join(", ")})`;
  const body = result.take
    ? result.take(call(...passed))
    : `(${call("memory.result", ...passed)}, ${result.load("memory.result")})`;
  const needsNoWrapper = body === call(...parameters.map((parameter) => parameter.name));
  return {
    name,
    type: `${name}${signature}: ${result.ts};`,
    wrapper: needsNoWrapper ? [] : `${name}: ${signature} => ${body},`,
  };
}

const bindings = sourceOf("wasm", /_exports\.cpp$/)
  .split("WINGBEAT_EXPORT")
  .slice(1)
  .map(binding);

mkdirSync(fromRoot("web/src/generated"), { recursive: true });
writeFileSync(
  fromRoot("web/src/generated/bindings.ts"),
  `// Written by web/scripts/bindings.mjs from src/wasm, where the comments are.
import { Memory } from "../memory";

${declarations.join("\n")}

/** One instance of the C++ core. */
export interface Core {
  ${bindings.map(({ type }) => type).join("\n  ")}
}

export function bind(exports: WebAssembly.Exports): Core {
  const wasm = exports as Record<keyof Core, (...args: (number | boolean)[]) => number>;
  const memory = new Memory(exports);
  return {
    ...wasm,
    ${bindings.flatMap(({ wrapper }) => wrapper).join("\n    ")}
  };
}
`,
);

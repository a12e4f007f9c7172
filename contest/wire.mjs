// Writes contest/pages/wire.d.ts from the structs of contest/server/wire.hpp. Run it after changing those.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { format, resolveConfig } from "prettier";
import { fromRoot } from "../web/scripts/paths.mjs";

export const declarationsFile = fromRoot("contest/pages/wire.d.ts");

function typeOf(cpp) {
  const [, holder, held] = /^std::(optional|vector)<(.*)>$/.exec(cpp) ?? [];
  if (holder) return holder === "vector" ? `(${typeOf(held)})[]` : `${typeOf(held)} | null`;
  return { int: "number", "std::int64_t": "number", bool: "boolean", "std::string": "string" }[cpp] ?? cpp;
}

const comment = (text) => (text ? `/** ${text} */\n` : "");

export async function declarations() {
  const source = readFileSync(fromRoot("contest/server/wire.hpp"), "utf8");
  const structs = source.matchAll(/(?:^\/\/\/ (.*)\n)?^struct (\w+) \{\n([^]*?)^\};/gm);
  const interfaces = Array.from(structs, ([, about, name, body]) => {
    const members = Array.from(
      body.matchAll(/^ {2}(\S+)\s+(\w+);(?: +\/\/\/< (.*))?$/gm),
      ([, type, member, note]) => `${comment(note)}${member}: ${typeOf(type)};`,
    );
    return `${comment(about)}export interface ${name} {\n${members.join("\n")}\n}`;
  });
  const text = ["// Made by contest/wire.mjs from contest/server/wire.hpp.", ...interfaces].join("\n\n");
  return format(text, { ...(await resolveConfig(declarationsFile)), filepath: declarationsFile });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(declarationsFile, await declarations());

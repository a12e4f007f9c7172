import { defineElement } from "./element";
// Last, where gzip mixes it least with the script's text.
import packedCore from "wingbeat.wasm";

const tag = "wingbeat-game";

// A server has no registry, and a page may load the script twice.
if (typeof customElements !== "undefined" && !customElements.get(tag)) defineElement(tag, packedCore);

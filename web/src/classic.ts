// First, so that the inlined module does not split the script's text, which then compresses better.
import "wingbeat.wasm";
import { defineElement } from "./element";

const tag = "wingbeat-game";

// A server has no registry, and a page may load the script twice.
if (typeof customElements !== "undefined" && !customElements.get(tag)) defineElement(tag);

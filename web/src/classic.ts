import { defineElement } from "./element";
import { loadCore } from "./inlined-core";

const tag = "wingbeat-game";

// A server has no registry, and a page may load the script twice.
if (typeof customElements !== "undefined" && !customElements.get(tag)) defineElement(tag, loadCore);

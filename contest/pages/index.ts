import { defineTopList } from "./element";

const tag = "wingbeat-board";

// A server has no registry, and a page may load the script twice.
if (typeof customElements !== "undefined" && !customElements.get(tag)) defineTopList(tag);

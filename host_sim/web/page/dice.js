// A die, sized by the type around it.

import { html, span } from "./dom.js";
import { tr } from "./words.js";

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export const die = (value) =>
  html("span", { class: "die", role: "img", "aria-label": tr("A die showing {0}", value) },
    Array.from({ length: 9 }, (_, at) => span(PIPS[value].includes(at) ? "pip" : "")));

// The page's texts and amounts in the unit's language. As in the firmware, the English text is the key.
// The tests find a text by its being a string in double quotes straight after the bracket of `tr`.

const ATTRIBUTES = ["aria-label", "title"];
let texts = new Map();
let thousands = ",";
let sign = "M";

const own = (english) => texts.get(english) ?? english;
const filled = (english, values) => own(english).split(/\{(\d)\}/).map((piece, at) => (at % 2 ? values[piece] : piece));

export const tr = (english, ...values) => (values.length ? filled(english, values).join("") : own(english));

export function useSign(state) {
  sign = state.sign?.length > 1 ? `${state.sign}\u00a0` : state.sign || "M";
}

// Writes an amount as the unit does, but never shortens it.
export function money(amount) {
  const [size, ending] = amount < 1e5 || amount % 1000 ? [1, ""] : amount < 1e6 ? [1e3, "k"] : [1e6, "M"];
  const [whole, decimals] = (amount / size).toLocaleString("en").split(".");
  return `${sign}${whole.replaceAll(",", thousands)}${decimals ? (thousands === "," ? "." : ",") + decimals : ""}${ending}`;
}

// The texts of index.html are read before anything is drawn. In an element's text, {0} and so on stand for its
// children.
const written = [...document.body.querySelectorAll(":not(noscript, kbd, [translate=no])")].flatMap((element) => {
  const children = [...element.children];
  const pieces = [...element.childNodes].map((node) => node.nodeValue ?? `{${children.indexOf(node)}}`);
  const english = pieces.join("").replace(/\s+/g, " ").trim();
  const labels = ATTRIBUTES.filter((name) => element.hasAttribute(name)).map((name) => [name, element.getAttribute(name)]);
  return [
    ...(/[a-z]/i.test(english) ? [() => element.replaceChildren(...filled(english, children))] : []),
    ...labels.map(([name, label]) => () => element.setAttribute(name, own(label))),
  ];
});

export function useWords({ words }) {
  texts = new Map(Object.entries(words.texts));
  thousands = words.thousands;
  document.documentElement.lang = words.language;
  for (const write of written) write();
}

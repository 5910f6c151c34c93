// Small makers of elements. Text goes in as text nodes, so a name can never become markup.

export const $ = (selector) => document.querySelector(selector);
export const all = (selector) => [...document.querySelectorAll(selector)];

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

export const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
export const span = (className, ...children) => html("span", { class: className }, ...children);
// Speech control needs a button's label to hold all of its text. A figure is drawn by the style sheet, so it is no text.
export const figure = (className, text, tag = "span") => html(tag, { class: className, "data-figure": text });

export function painted(element, { colour, ink }) {
  element.style.setProperty("--colour", colour);
  element.style.setProperty("--ink", ink);
  return element;
}

// A live region speaks whenever it is written, even with the same words.
export function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export const icon = (token) => svg("svg", { viewBox: "0 0 16 14", "aria-hidden": true }, svg("path", { d: token.icon }));
export const badge = (token) => painted(span("badge", icon(token)), token);

// The small parts that the panes are made of.

/** More choices than this go in a menu. */
const MOST_BUTTONS = 24;

/** @param {string} label @param {() => void} action @param {string} [className] @param {string} [title] @returns {HTMLButtonElement} */
export function chip(label, action, className = "", title = "") {
  return filled(button(`chip ${className}`, action, label), title ? {title} : {}, []);
}

/** @param {...Child} children @returns {HTMLElement} */
export function row(...children) {
  return html("div", "row", ...children);
}

/** @param {string} name for a screen reader @param {string[]} labels @param {number} chosen @param {(index: number) => void} choose
 * @returns {HTMLSelectElement} */
export function menu(name, labels, chosen, choose) {
  const select = filled(html("select", ""), {"aria-label": name}, labels.map(label => html("option", "", label)));
  select.selectedIndex = chosen;
  select.addEventListener("change", () => choose(select.selectedIndex));
  return select;
}

/** A menu needs its button, or the arrow keys would choose the first thing that they came to.
 * @param {string} name @param {{label: string, act: () => void, className?: string}[]} choices @param {number} [most]
 * @returns {HTMLElement[]} */
export function chipsOrMenu(name, choices, most = MOST_BUTTONS) {
  if (choices.length <= most)
    return choices.map(({label, act, className}) => chip(label, act, className));
  const select = menu(name, [`${name}…`, ...choices.map(({label}) => label)], 0, () => {});
  return [html("span", "joined", select, chip("OK", () => choices[select.selectedIndex - 1]?.act()))];
}

/** @param {string} name @param {Attributes} attributes @param {string} action @param {(value: string) => void} submit
 * @returns {HTMLFormElement} */
export function field(name, attributes, action, submit) {
  const input = filled(html("input", ""), {"aria-label": name, placeholder: name, autocomplete: "off", ...attributes}, []);
  const form = html("form", "joined", input, html("button", "chip", action));
  input.addEventListener("focus", () => input.select());
  form.addEventListener("submit", event => {
    event.preventDefault();
    if (input.value.trim())
      submit(input.value);
  });
  return form;
}

/** @param {string} words @returns {string} */
export function capital(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {Mistake[]} mistakes @returns {HTMLElement[]} */
export function mistakeNotes(mistakes) {
  return mistakes.map(({message, rule, note, help}) => filled(html("div", "mistake"), {role: "alert"}, [
    html("b", "", capital(message)), rule && html("span", "faint", ` (rule ${rule})`),
    note && html("div", "", capital(note)), help && html("div", "", capital(help))]));
}

/** @param {HTMLElement} holder @param {Child[]} children */
export function refill(holder, children) {
  holder.replaceChildren();
  filled(holder, {}, children);
}

/**
 * The element that a selector names, which must exist and be of the given class.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [type]
 * @param {ParentNode} [root]
 * @returns {T}
 */
export function find(selector, type, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`the page has no ${selector}`);
  return /** @type {T} */ (element);
}

/**
 * A new element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * A copy of the element in a template.
 * @param {string} selector
 */
export function stamp(selector) {
  const { content } = find(selector, HTMLTemplateElement);
  return document.importNode(find("*", HTMLElement, content), true);
}

/**
 * Sets a form's controls from the values of the same names.
 * @param {HTMLFormElement} form
 * @param {object} values
 */
export function fill(form, values) {
  for (const [name, value] of Object.entries(values)) {
    const control = form.elements.namedItem(name);
    if (control instanceof HTMLInputElement && control.type === "checkbox") control.checked = value;
    else if (control instanceof HTMLInputElement || control instanceof RadioNodeList) control.value = String(value);
  }
}

/**
 * A form's values, each of the type that it has in `like`.
 * @template {object} Values
 * @param {HTMLFormElement} form
 * @param {Values} like
 * @returns {Values}
 */
export function read(form, like) {
  const data = new FormData(form);
  const entries = Object.entries(like).map(([name, old]) => {
    if (!form.elements.namedItem(name)) return [name, old];
    if (typeof old === "boolean") return [name, data.has(name)];
    return [name, typeof old === "number" ? Number(data.get(name)) : (data.get(name) ?? old)];
  });
  return Object.fromEntries(entries);
}

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} detail
 * @param {string} verb
 * @returns {Promise<boolean>}
 */
export function agreed(question, detail, verb) {
  const dialog = find("#question", HTMLDialogElement);
  find("#question-title").textContent = question;
  find("#question-detail").textContent = detail;
  find("#agree").textContent = verb;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

/**
 * Sets the words of a notice. Writing the same ones again would have a screen reader repeat them.
 * @type {(notice: Element, words: string) => void}
 */
export function reword(notice, words) {
  if (notice.textContent !== words) notice.textContent = words;
}

/** @param {string} words What is wrong, or nothing once it no longer is. */
export function complain(words) {
  Object.assign(find("#fault"), { textContent: words, hidden: !words });
}

/** @param {HTMLDialogElement} dialog */
export function closeFromBackdrop(dialog) {
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", ({ clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    pressedOutside = x < left || x > right || y < top || y > bottom;
  });
  // The second half of the double click that opened it must not close it.
  dialog.addEventListener("click", ({ target, detail }) => pressedOutside && target === dialog && detail === 1 && dialog.close());
}

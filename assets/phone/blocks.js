// Draws each kind of block. It knows no game.

/** @import { Block, Box, Button, Card, Field, Grid, Line, Panel, Passage, Picture, Row } from "./page.d.ts" */
import { el } from "./dom.js";
import { unheardText } from "./outbox.js";

/** @param {Panel} panel */
export function drawPanel(panel) {
  const kept = panel.blocks.find((block) => block.type === "field")?.typing ?? panel.title;
  const body = el("div", { class: "blocks" }, ...panel.blocks.map(drawBlock));
  const title = panel.title && el("h2", {}, panel.title);
  return el("section", { class: `panel ${panel.tone ?? "main"}`, "data-key": kept }, title, body);
}

/**
 * @param {Picture | null | undefined} picture
 * @param {string} [role]
 */
export function drawPicture(picture, role = "") {
  if (!picture) return null;
  if (!picture.place) return el("img", { class: `picture ${role}`, src: picture.src, alt: "" });
  const [x, y, width, height] = picture.place;
  const style = `left: ${x}%; top: ${y}%; width: ${width}%; height: ${height}%`;
  const figure = el("img", { src: picture.src, alt: "", style });
  return el("span", { class: `picture portrait ${role}`, style: `background: ${picture.disc}` }, figure);
}

/** @param {Button} button */
export function drawButton({ label, tap, icon, tone = "main", chosen }) {
  const attributes = { type: "button", class: `button ${tone}`, "data-tap": tap, disabled: !tap };
  return el("button", { ...attributes, "aria-pressed": chosen }, drawPicture(icon), el("span", {}, label));
}

/** @param {Block} block */
function drawBlock(block) {
  switch (block.type) {
    case "words":
      return el("p", { class: `words ${block.style ?? "body"}` }, drawPictures(block.pictures), block.text);
    case "buttons":
      return el("div", { class: `buttons ${sizeOf(block)}`, "data-key": "buttons" }, ...block.buttons.map(drawButton));
    case "cards":
      return el(
        "div",
        { role: "group", "aria-label": block.heading, "data-key": `cards ${block.heading}` },
        block.heading && el("h3", {}, block.heading),
        el("div", { class: `cards ${sizeOf(block)} ${rowsOf(block)}` }, ...block.cards.map(drawCard)),
      );
    case "grid":
      return drawGrid(block);
    case "tiles":
      return drawTiles(block);
    case "lines":
      return el("ul", { class: "lines" }, ...block.lines.map(drawLine));
    case "field":
      return drawField(block);
    case "passage":
      return drawPassage(block);
  }
}

/** @param {{ large?: boolean, small?: boolean }} block */
function sizeOf({ large, small }) {
  return large ? "large" : small ? "small" : "";
}

/**
 * Four go side by side, or the last would have a row to itself.
 * @param {import("./page.d.ts").Cards} block
 */
function rowsOf(block) {
  return block.in_threes ? "threes" : block.cards.length === 4 && !sizeOf(block) ? "fours" : "";
}

/** @param {Passage} passage */
function drawPassage({ letters, heading, stretches, buttons, stamp }) {
  const tags = letters.map((letter) => el("b", {}, letter));
  return el(
    "article",
    { class: "passage", "data-key": stretches.join("") },
    el("header", {}, ...tags, stamp && el("em", {}, stamp), el("span", {}, heading)),
    el("p", {}, ...stretches.map((text, index) => (index % 2 ? el("mark", {}, text) : text))),
    buttons?.length ? el("div", { class: "buttons small" }, ...buttons.map(drawButton)) : null,
  );
}

/** @param {Picture[]} [pictures] */
function drawPictures(pictures) {
  return pictures?.length ? el("span", { class: "pictures" }, ...pictures.map((each) => drawPicture(each))) : null;
}

/**
 * A real button if there is anything to tap.
 * @param {string | null | undefined} tap
 * @param {Parameters<typeof el>[1]} attributes
 * @param {import("./dom.js").Child[]} children
 */
function tappable(tap, attributes, ...children) {
  return tap
    ? el("button", { ...attributes, type: "button", "data-tap": tap }, ...children)
    : el("div", { ...attributes, "aria-pressed": null }, ...children);
}

/** @param {Card} card */
function drawCard({ name, picture, tap, chosen, note, mark, faded }) {
  return tappable(
    tap,
    { class: faded ? "card faded" : "card", "aria-pressed": chosen },
    el("span", { class: "window" }, drawPicture(picture), drawPicture(mark, "badge")),
    el("span", { class: "name" }, name),
    note && el("span", { class: "note" }, note),
  );
}

/** @param {import("./page.d.ts").Tiles} block */
function drawTiles({ tiles, heading, size = "medium" }) {
  return el(
    "div",
    { role: "group", "aria-label": heading, "data-key": `tiles ${size} ${heading}` },
    heading && el("h3", {}, heading),
    el("div", { class: `tiles ${size}` }, ...tiles.map(drawTile)),
  );
}

/** @param {import("./page.d.ts").Tile} tile */
function drawTile({ caption, layers, tap, says, pointed, tone = "plain", wide }) {
  const collage = layers.map(({ picture, x = 0.5, y = 0.5, size = 1, backing, look = "" }) => {
    const place = `left: ${x * 100}%; top: ${y * 100}%; height: ${size * 100}%`;
    const style = backing ? `${place}; background: ${backing}` : place;
    return el("span", { class: `layer ${look} ${backing ? "backed" : ""}`, style }, drawPicture(picture));
  });
  const attributes = {
    class: `tile ${tone} ${wide ? "wide" : ""} ${pointed ? "pointed" : ""}`,
    role: tap ? null : "img",
    "aria-label": [caption, says].filter(Boolean).join(": "),
    "data-key": caption,
  };
  return tappable(tap, attributes, el("span", { class: "collage" }, ...collage), el("span", {}, caption));
}

/** @param {Grid} grid */
function drawGrid({ heading, columns, rows }) {
  const heads = columns.map(({ name, picture, note }) =>
    el("th", { scope: "col", "aria-label": name }, drawPicture(picture), note && el("span", { class: "count" }, note)),
  );
  const table = el(
    "table",
    { class: columns.length > 4 ? "crowded" : "", "aria-label": heading },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, el("h3", {}, heading)), ...heads)),
    el("tbody", {}, ...rows.map((row) => drawRow(row, columns))),
  );
  return el("div", { class: "grid", "data-key": `grid ${heading}` }, table);
}

/**
 * @param {Row} row
 * @param {Card[]} columns
 */
function drawRow({ name, picture, boxes, faded, note }, columns) {
  const words = el("span", {}, name, note && el("small", {}, note));
  const label = el("span", { class: faded ? "label faded" : "label" }, drawPicture(picture), words);
  const cells = boxes.map((box, index) => drawBox(box, `${name}, ${columns[index].name}`));
  return el("tr", {}, el("th", { scope: "row" }, label), ...cells);
}

/**
 * @param {Box} box
 * @param {string} where
 */
function drawBox({ says, tap, mark, text, tone = "plain" }, where) {
  const attributes = { class: `box ${tone}`, role: tap ? null : "img", "aria-label": `${where}: ${says}` };
  const kept = { ...attributes, "data-key": where }; // Its tap may change with its mark, but it keeps the focus.
  return el("td", {}, tappable(tap, kept, drawPicture(mark), text && el("span", {}, text)));
}

/** @param {Line} line */
function drawLine({ text, pictures, number, tap, lit = false }) {
  const line = tappable(
    tap,
    { class: lit ? "line lit" : "line", "aria-pressed": lit },
    number !== undefined && el("span", { class: "number" }, String(number)),
    drawPictures(pictures),
    el("span", { class: "text" }, text),
  );
  return el("li", { "data-key": tap }, line);
}

/** @param {Field} field */
function drawField({ label, text, typing, longest }) {
  const box = el("textarea", { "data-key": typing, maxlength: longest, rows: 3 });
  /** @type {HTMLTextAreaElement} */ (box).value = unheardText(typing) ?? text;
  return el("label", { class: "field", "data-key": typing }, el("span", {}, label), box);
}

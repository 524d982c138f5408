// Draws any scene, and shows the shapes that have ids moving from one scene to the next.

/**
 * A scene of `view/scene`, in its own units. Colours are names, which the page's theme defines.
 * @typedef {{width: number, height: number, shapes: Shape[]}} Scene
 * @typedef {(Block | Arrow) & {id: ?string, classes?: string, title?: string}} Shape
 *
 * @typedef {object} Block
 * @property {false} [is_arrow]
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {?string} fill
 * @property {?Stroke} stroke
 * @property {number} radius
 * @property {number} size Of its text.
 * @property {"left" | "center" | "right"} align
 * @property {{x: number, y: number, runs: Run[]}[]} lines Measured from its corner.
 * @property {boolean} is_lifted Whether it moves over the top of the scene.
 *
 * @typedef {object} Arrow
 * @property {true} is_arrow
 * @property {Stroke} stroke
 * @property {number[]} shaft The x and y of each point in turn.
 * @property {number[]} head Those of its corners, if it has a head.
 *
 * @typedef {{color: string, width: number, is_dashed: boolean}} Stroke
 * @typedef {{text: string, color: string, is_code: boolean, is_bold: boolean}} Run
 */

const ANCHORS = { left: "start", center: "middle", right: "end" };

/**
 * Puts an empty drawing in a pane, and returns the function that shows a scene in it.
 * @param {HTMLElement} pane
 */
export function stage(pane) {
  const root = svg("svg", { class: "scene", "aria-hidden": "true" });
  pane.replaceChildren(root);
  /** @type {Map<string | Shape, {shape: Shape, node: SVGElement}>} */
  let drawn = new Map();

  /**
   * @param {Scene} scene A shape that is the same object as last time is not drawn again.
   * @param {number} scale Pixels to a unit.
   * @param {number} duration Of any movement, in milliseconds.
   */
  return function show({ width, height, shapes }, scale, duration) {
    root.setAttribute("viewBox", `0 0 ${width} ${height}`);
    Object.assign(root.style, { width: `${width * scale}px`, height: `${height * scale}px` });
    for (const animation of root.getAnimations({ subtree: true })) animation.cancel();
    const earlier = drawn;
    drawn = new Map();
    for (const shape of shapes) {
      const old = earlier.get(shape.id ?? shape);
      const node = old?.shape === shape ? old.node : draw(shape);
      drawn.set(shape.id ?? shape, { shape, node });
      if (duration > 0 && shape.id && node !== old?.node) arrive(node, shape, old?.shape, duration);
    }
    const nodes = [...drawn.values()].map(({ node }) => node);
    const kept = new Set(nodes);
    for (const { node } of earlier.values()) if (!kept.has(node)) node.remove();
    let next = root.firstChild;
    for (const node of nodes) {
      if (node === next) next = node.nextSibling;
      else root.insertBefore(node, next);
    }
  };
}

/**
 * A shape's class is the kind in its id, such as `disk`, so that a style sheet can paint it anew.
 * @param {Shape} shape
 */
function draw(shape) {
  const { id, classes, title, stroke } = shape;
  const node = svg("g", { class: [id?.replace(/-\d+$/, ""), classes].join(" ").trim() });
  if (id) node.dataset.id = id;
  if (title) node.append(svg("title", {}, title));
  if (stroke) {
    node.style.setProperty("--stroke", `var(--${stroke.color})`);
    node.style.setProperty("--thickness", `${stroke.width}px`);
    if (stroke.is_dashed) node.style.setProperty("--dashes", `${3 * stroke.width}px`);
  }
  if (shape.is_arrow) {
    node.append(svg("path", { class: "shaft", d: path(shape.shaft) }));
    if (shape.head.length > 0) node.append(svg("path", { class: "head", d: path(shape.head) }));
    return node;
  }
  const { width, height, radius, fill, size, align } = shape;
  node.style.transform = at(shape.x, shape.y).transform;
  if (fill) node.style.setProperty("--fill", `var(--${fill})`);
  if (fill || stroke) node.append(svg("rect", { width, height, rx: radius }));
  for (const { x, y, runs } of shape.lines) {
    const place = { x, y, "font-size": size, "text-anchor": ANCHORS[align] };
    node.append(svg("text", place, ...runs.map(drawRun)));
  }
  return node;
}

/** @param {Run} run */
function drawRun({ text, color, is_code: isCode, is_bold: isBold }) {
  const span = svg("tspan", { fill: `var(--${color})` }, text);
  span.classList.toggle("code", isCode);
  span.classList.toggle("bold", isBold);
  return span;
}

/**
 * Brings a shape from where it was, or fades it in if it is new.
 * @param {SVGElement} node
 * @param {Shape} to
 * @param {Shape | undefined} from
 * @param {number} duration
 */
function arrive(node, to, from, duration) {
  const timing = { duration, easing: "ease-in-out" };
  if (!from) {
    node.animate({ opacity: [0, 1] }, timing);
  } else if (from.is_arrow && to.is_arrow) {
    for (const part of /** @type {const} */ (["shaft", "head"])) {
      const d = [from, to].map((arrow) => `path("${path(arrow[part])}")`);
      if (from[part].length === to[part].length)
        node.querySelector(`.${part}`)?.animate({ d }, timing);
    }
  } else if (!from.is_arrow && !to.is_arrow && (from.x !== to.x || from.y !== to.y)) {
    const above = -to.height - 2;
    const overhead = to.is_lifted ? [at(from.x, above), at(to.x, above)] : [];
    node.animate([at(from.x, from.y), ...overhead, at(to.x, to.y)], timing);
  }
}

/**
 * @param {number} x
 * @param {number} y
 */
function at(x, y) {
  return { transform: `translate(${x}px, ${y}px)` };
}

/** @param {number[]} points */
function path(points) {
  return `M${points.join(" ")}`;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function svg(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

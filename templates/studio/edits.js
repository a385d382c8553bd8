// The edits that the server makes to a file, made at once to the page's copy of its data.

/** @type {(path: KeyPath, value: unknown, before?: string[]) => Edit} */
export const put = (path, value, before) => ({ do: "put", path, value, before });
/** @type {(path: KeyPath) => Edit} */
export const remove = (path) => ({ do: "remove", path });
/** @type {(path: KeyPath, values: unknown[]) => Edit} */
export const insert = (path, values) => ({ do: "insert", path, values });
/** @type {(path: KeyPath, to: number) => Edit} */
export const move = (path, to) => ({ do: "move", path, to });
/** @type {(path: KeyPath, key: string) => Edit} */
export const rename = (path, key) => ({ do: "rename", path, key });

/** The keys that a new setting is written above. */
export const AFTER_SETTINGS = ["fields", "cards", "sets"];

/**
 * Put one of a deck's or a set's settings, above its cards; or remove it, if the value is empty.
 * @param {string} key
 * @param {unknown} value
 * @param {string} [set]
 */
export function setting(key, value, set = "") {
  const path = [...setPath(set), key];
  return value === "" ? remove(path) : put(path, value, AFTER_SETTINGS);
}

/**
 * Whether a file's value says yes.
 * @param {unknown} value
 */
export const isOn = (value) => ["true", "yes", "on"].includes(String(value).toLowerCase());

/**
 * @param {unknown} value
 * @returns {value is Data}
 */
export const isMapping = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * @param {Data | null} data
 * @param {KeyPath} path
 */
export function valueAt(data, path) {
  /** @type {Data[string]} */
  let value = data;
  for (const step of path) {
    value =
      typeof value === "object" && value && Object.hasOwn(value, step) ? value[step] : undefined;
  }
  return value;
}

/**
 * @param {KeyPath} path
 * @param {KeyPath} start
 */
export const startsWith = (path, start) => start.every((step, index) => path[index] === step);

/**
 * Where a set's settings are. Those of the deck's own cards are the deck's.
 * @param {string} set
 * @returns {KeyPath}
 */
export const setPath = (set) => (set ? ["sets", set] : []);

/**
 * Where a set's cards are.
 * @param {string} set
 * @returns {KeyPath}
 */
export const cardsPath = (set) => [...setPath(set), "cards"];

/**
 * @param {Data} data It is changed.
 * @param {Edit} edit
 */
export function apply(data, edit) {
  const last = edit.path[edit.path.length - 1];
  if (edit.do === "remove" && valueAt(data, edit.path) === undefined) return;
  let parent = data;
  edit.path.slice(0, -1).forEach((step, index) => {
    if (typeof valueAt(parent, [step]) !== "object") {
      parent[step] = typeof edit.path[index + 1] === "number" ? [] : {};
    }
    parent = parent[step];
  });
  switch (edit.do) {
    case "put":
      parent[last] = structuredClone(edit.value);
      break;
    case "remove":
      if (Array.isArray(parent)) parent.splice(Number(last), 1);
      else delete parent[last];
      break;
    case "insert": {
      // Spread as arguments, a long list would overflow the stack.
      const after = parent.splice(Number(last));
      for (const value of [...structuredClone(edit.values), ...after]) parent.push(value);
      break;
    }
    case "move":
      parent.splice(edit.to, 0, ...parent.splice(Number(last), 1));
      break;
    case "rename":
      // Each key is put back in turn, to keep their order.
      for (const [key, value] of Object.entries(parent)) {
        delete parent[key];
        parent[key === last ? edit.key : key] = value;
      }
  }
}

// A box's keys, as values for controls to read and write.

import { isOn } from "../edits.js";
import { typed } from "./face-actions.js";
import { tick } from "./face-inputs.js";

/** @import { Input, Value } from "./face-inputs.js" */
/** @import { FaceState } from "./face-state.js" */

/** Those of the box that is selected when this is made. */
export class BoxKeys {
  /** @param {FaceState} state */
  constructor(state) {
    this.state = state;
    this.key = state.selectedKey;
  }

  /** It is found afresh, since the file can be read again at any time. */
  get box() {
    return this.state.boxes.find((box) => box.key === this.key);
  }

  get data() {
    return this.box?.data ?? {};
  }

  get place() {
    return this.box && this.state.placesOf(this.box).at(0);
  }

  /** @param {Data} values */
  change(values) {
    if (this.box) this.state.change(this.box, values);
  }

  /** @type {(key: string, usual?: string) => Value} */
  value = (key, usual = "") => ({
    read: () => String(this.data[key] ?? usual),
    write: (value) =>
      this.change({ [key]: value && value !== usual ? typed(value, key) : undefined }),
  });

  /** @type {(label: string, key: string) => Input} */
  tick = (label, key) =>
    tick(
      label,
      () => isOn(this.data[key]),
      (on) => this.change({ [key]: on || undefined }),
    );
}

// An order that is being put together, and what the game last said of it.

/** @param {Field} field @param {string[]} values */
function spellField({ kind, name, label }, values) {
  if (values.length === 0) return [];
  if (kind === "flag") return [name];
  return [label, ...values.map((value) => (kind === "text" ? `"${value}"` : value))];
}

export class Draft {
  #ask;
  #asked = 0;
  #firstFields;
  /** What the player has set himself. The rest of `values` was suggested. @type {Set<string>} */
  chosen = new Set();
  /** Why the game could not even read the order. */
  misread = "";
  /** Resolves once `preview` is of the values as they stand. @type {Promise<unknown>} */
  settled = Promise.resolve();

  /** @param {Preview} preview @param {(line: string) => Promise<Rehearsal>} ask */
  constructor(preview, ask) {
    this.#ask = ask;
    this.preview = preview;
    this.#firstFields = preview.fields;
    this.values = { ...preview.values };
  }

  get verb() {
    return this.preview.verb;
  }

  get ready() {
    return this.preview.accepted && !this.misread;
  }

  /** Each value follows its label, so that none can be taken for another's. */
  get line() {
    const words = this.preview.fields.flatMap((field) => spellField(field, this.of(field)));
    return [this.verb, ...words].join(" ");
  }

  /** @param {Field} [field] */
  of(field) {
    return (field && this.values[field.name]) ?? [];
  }

  /** The options that it had at first, and has lost to what was chosen. @param {Field} field */
  shutOut({ name, options = [] }) {
    const first = this.#firstFields.find((field) => field.name === name)?.options ?? [];
    return first.filter(({ id }) => !options.some((option) => option.id === id));
  }

  /** @param {Field["role"]} role */
  field(role) {
    return this.preview.fields.find((field) => field.role === role);
  }

  /**
   * Options that were only suggested are suggested afresh for a new piece, target or list of names.
   * @param {Field} field @param {string[]} values
   */
  set(field, values) {
    this.values[field.name] = values;
    this.chosen.add(field.name);
    const fresh = !!field.role || (field.kind === "name" && (field.required || field.list));
    for (const { name, role } of fresh ? this.preview.fields : []) {
      if (!role && !this.chosen.has(name)) delete this.values[name];
    }
    return (this.settled = this.#rehearse(fresh));
  }

  /** @param {Field} field */
  forget({ name }) {
    delete this.values[name];
    this.chosen.delete(name);
  }

  /** Takes the options that the game thinks likely, for the preview that is already here. */
  suggest() {
    return (this.settled = this.#takeLikely() ? this.#rehearse(false) : Promise.resolve());
  }

  #takeLikely() {
    const likely = Object.entries(this.preview.likely ?? {});
    const taken = likely.filter(([name]) => !this.chosen.has(name));
    Object.assign(this.values, Object.fromEntries(taken));
    return taken.some(([name, values]) => String(values) !== String(this.preview.values[name]));
  }

  /** A slow answer about old values is dropped. @param {boolean} suggesting */
  async #rehearse(suggesting) {
    const asked = ++this.#asked;
    const { preview, error } = await this.#ask(this.line);
    if (asked !== this.#asked) return;
    this.misread = error ?? "";
    this.preview = preview ?? this.preview;
    if (preview && suggesting && this.#takeLikely()) await this.#rehearse(false);
  }
}

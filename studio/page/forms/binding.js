// What a control shows, and how it is changed.
import {keyOf, valueOf} from "../../model/keys.js";
import {withValue} from "../../model/yaml_text.js";

/**
 * @typedef {import("../studio.js").Studio} Studio
 * @typedef {import("../../model/yaml_text.js").Value} Value
 * @typedef {import("../../core/core.js").Written} Written
 * @typedef {import("../../model/yaml_edit.js").Path} Path
 *
 * @typedef {object} Binding
 * @property {Written | undefined} node
 * @property {Path} path
 * @property {(value: Value | undefined, gesture?: unknown) => boolean} set False if it is refused.
 * @property {boolean} [isImplied] The text does not spell its path out.
 */

/** Words that stand for a whole group of keys. */
export const isSwitch = (/** @type {string} */ text) =>
    /^(true|false|yes|no|on|off|none|)$/i.test(text);

/**
 * @param {Studio} studio
 * @param {Path} path
 * @param {Written | undefined} node
 * @returns {Binding}
 */
function bindingAt(studio, path, node) {
    return {
        node,
        path,
        set: (value, gesture) =>
            Boolean(
                studio.edit((draft) => {
                    draft.set(path, value);
                    return true;
                }, gesture),
            ),
    };
}

/** @param {Studio} studio */
export const rootOf = (studio) => bindingAt(studio, [], studio.level?.root);

/**
 * @param {Studio} studio
 * @param {Binding} parent
 * @param {string | number} step
 * @param {Written | undefined} node
 * @param {Value | undefined} [whole] The parent's value spelt out, where it is not written so.
 * @returns {Binding}
 */
function childOf(studio, parent, step, node, whole) {
    const path = [...parent.path, step];
    const isSpelt = typeof step === "string" ? parent.node?.map : parent.node?.list;
    if (isSpelt && !parent.isImplied) return bindingAt(studio, path, node);
    const value = isSpelt && parent.node ? valueOf(parent.node) : whole;
    return {
        node,
        path,
        isImplied: true,
        set: (own, gesture) => parent.set(withValue(value, [step], own), gesture),
    };
}

/**
 * @param {Studio} studio
 * @param {Binding} parent
 * @param {string} key One of the format's own.
 * @param {string} [main] The key that a text in place of the parent's keys stands for.
 */
export function within(studio, parent, key, main) {
    const {node} = parent;
    const short =
        main && node && !node.map && (node.list || !isSwitch(node.text ?? "")) ? node : undefined;
    const own = short && key === main ? short : keyOf(studio.core, node, key);
    return childOf(
        studio,
        parent,
        short ? key : (own?.key ?? key),
        own,
        short && new Map([[`${main}`, valueOf(short)]]),
    );
}

/**
 * @param {Studio} studio
 * @param {Binding} parent
 * @param {string} name One that the user gave.
 */
export function entryBinding(studio, parent, name) {
    return childOf(
        studio,
        parent,
        name,
        parent.node?.map?.find(({key}) => key === name),
    );
}

/**
 * @param {Studio} studio
 * @param {Binding} parent A list, or one item in place of a list.
 * @param {boolean} andNext With one more, which adds to the list.
 */
export function itemsOf(studio, parent, andNext = false) {
    const {node} = parent;
    const nodes = node?.list ?? (node && (node.map || !isSwitch(node.text ?? "")) ? [node] : []);
    const whole = node?.list ? undefined : nodes.map(valueOf);
    return [...nodes, ...(andNext ? [undefined] : [])].map((each, i) =>
        childOf(studio, parent, i, each, whole),
    );
}

/**
 * @param {Studio} studio
 * @param {Binding} list
 * @param {number} index It changes places with the next.
 */
export function swap(studio, list, index) {
    const values = list.node?.list?.map(valueOf) ?? [];
    values.splice(index, 2, values[index + 1], values[index]);
    if (list.isImplied) list.set(values);
    else studio.edit((draft) => draft.swap(list.path, index));
}

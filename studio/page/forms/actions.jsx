// Events, as lists of actions.
import {keyOf} from "../../model/keys.js";
import {mapOf} from "../../model/yaml_text.js";
import {askName} from "../dialogs/naming.jsx";
import {menu} from "../widgets.jsx";
import {entryBinding, itemsOf, within} from "./binding.js";
import {plainText} from "./controls.jsx";
import {Field, labelOf} from "./form.jsx";
import {card, startingValue} from "./lists.jsx";

/**
 * @typedef {import("./form.jsx").FieldProps} FieldProps
 * @typedef {import("../../core/core.js").Key} Key
 * @typedef {import("../studio.js").Studio} Studio
 */

const NEW_VARIABLE = "\0new";
/** The actions that most games start with. The rest follow in the table's order. */
const FIRST = ["message", "say", "open", "shut", "sound", "set", "add", "if", "wait"];
/** @type {Record<string, string[]>} Keys that an action cannot do without, besides its own. */
const NEEDS = {change: ["to"], if: ["then"], while: ["do"]};
/** @type {Record<string, string>} For the field of the key that names the action. */
const LABELS = {
    text: "Text",
    target: "Tag",
    expression: "Amount",
    if: "Test",
    while: "Test",
    number: "Seconds",
    once: "Do",
    assignments: "Variables",
    checkpoint: "Keep",
    other: "Name",
};

/**
 * @param {Studio} studio
 * @param {(name: string) => void} use Its edit and that of adding the variable are one step.
 * @param {unknown} gesture
 */
function askVariable(studio, use, gesture) {
    askName(
        studio,
        "New variable",
        studio.level?.variables ?? [],
        (name) =>
            studio.edit((draft) => {
                draft.set(["vars", name], "0");
                return true;
            }, gesture) && [use(name)],
    );
}

/**
 * @param {Studio} studio
 * @param {Key[]} keys
 * @param {import("./binding.js").Binding} item
 */
function addAction(studio, [verb, ...options], item) {
    if (verb.type === "assignments") {
        const [gesture, [known]] = [{}, studio.level?.variables.slice(-1) ?? []];
        /** @param {string} name */
        const use = (name) => item.set(mapOf({[verb.name]: new Map([[name, "1"]])}), gesture);
        return known ? use(known) : askVariable(studio, use, gesture);
    }
    const needed = [verb, ...options.filter(({name}) => NEEDS[verb.name]?.includes(name))];
    const action = mapOf(
        Object.fromEntries(needed.map((key) => [key.name, startingValue(studio, key)])),
    );
    if (verb.name === "move") action.set("floor", "0.25");
    if (action.size >= needed.length) return item.set(action);
    studio.notify(`'${verb.name}' needs a ${verb.type}, and this level has none yet.`, true);
}

/** @param {FieldProps} props */
export function Actions(props) {
    const {studio, binding} = props;
    const {core} = studio;
    const {actions} = core.schema;
    const items = itemsOf(studio, binding, true);
    const next = /** @type {import("./binding.js").Binding} */ (items.pop());
    /** @param {Key[]} keys */
    const rank = ([{name}]) => FIRST.indexOf(name) + 1 || FIRST.length + 1;
    const offered = [...actions].sort((one, other) => rank(one) - rank(other));

    const cards = items.map((item, index) => {
        // As for the loader, the first key that names an action decides.
        const keys =
            item.node?.map
                ?.map(({key}) => actions.find(([verb]) => core.sameKey(key, verb.name)))
                .find(Boolean) ?? [];
        return card(
            props,
            items,
            index,
            labelOf(keys[0]?.name ?? "action"),
            keys.map((spec, i) => {
                const isFixed = !i || NEEDS[keys[0].name]?.includes(spec.name);
                const label = i
                    ? undefined
                    : (LABELS[spec.name] ?? LABELS[spec.type] ?? labelOf(spec.type));
                return (
                    <Field
                        studio={studio}
                        spec={spec}
                        label={label}
                        isFixed={isFixed}
                        binding={within(studio, item, spec.name)}
                    />
                );
            }),
        );
    });
    return [
        <ol class="cards">{cards}</ol>,
        menu(
            "Add an action",
            offered.map(([{name, help}]) => [name, `${labelOf(name)}: ${plainText(help)}`]),
            (name) => addAction(studio, actions.find(([verb]) => verb.name === name) ?? [], next),
        ),
    ];
}

/** @param {FieldProps} props */
export function Assignments({studio, spec, binding}) {
    const names = binding.node?.map?.map(({key}) => key) ?? [];
    const gesture = {};
    /** @param {string} name */
    const add = (name) => entryBinding(studio, binding, name).set("1", gesture);
    const others =
        studio.level?.variables.filter((name) => !keyOf(studio.core, binding.node, name)) ?? [];
    return [
        names.map((name) => (
            <Field
                studio={studio}
                key={name}
                label={name}
                isFixed={names.length === 1}
                spec={{...spec, type: "expression"}}
                binding={entryBinding(studio, binding, name)}
            />
        )),
        menu("Another variable", [...others, [NEW_VARIABLE, "New variable…"]], (name) =>
            name === NEW_VARIABLE ? askVariable(studio, add, gesture) : add(name),
        ),
    ];
}

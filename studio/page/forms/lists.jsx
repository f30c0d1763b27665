// Keys that hold many values: in a list, or by name.
import {mapOf} from "../../model/yaml_text.js";
import {showWeaponLibrary} from "../dialogs/library.jsx";
import {askName} from "../dialogs/naming.jsx";
import {button, iconButton, menu} from "../widgets.jsx";
import {entryBinding, itemsOf, swap} from "./binding.js";
import {Field, Form, labelOf} from "./form.jsx";
import {choicesOf} from "./names.js";

/**
 * @typedef {import("../studio.js").Studio} Studio
 * @typedef {import("../../model/yaml_text.js").Value} Value
 * @typedef {import("./form.jsx").FieldProps} FieldProps
 */

/** @type {Record<string, Value>} By a key's name, or else its type. */
const STARTING = {
    glow: mapOf({colour: "#ffd890", radius: "4"}),
    fog: mapOf({colour: "#202838", end: "16"}),
    attack: mapOf({damage: "10"}),
    enemy: mapOf({health: "20", attack: mapOf({damage: "10", reach: "1.3"})}),
    pickup: mapOf({score: "100"}),
    if: "true",
    while: "false",
    wait: "1",
    checkpoint: "true",
    call: "name",
    expression: "10",
    text: "Write something here.",
    colour: "#e8c040",
    whole: "0",
    actions: [],
    keys: new Map(),
};

/** @type {Record<string, Value>} What can be added to a HUD. */
const HUD_ELEMENTS = {
    "Health bar": mapOf({
        bar: "health",
        anchor: "bottom_left",
        at: ["8", "8"],
        colour: "#e05048",
        background: "#202020",
    }),
    Number: mapOf({number: "ammo", anchor: "bottom_right", at: ["8", "6"]}),
    Text: mapOf({text: "Score {score}", at: ["8", "6"]}),
    Picture: mapOf({picture: "builtin:art/potion.png", anchor: "top_right", at: ["8", "6"]}),
    "Keys held": mapOf({keys: "true", anchor: "right", at: ["8", "0"]}),
    Box: mapOf({box: "#202838", anchor: "bottom", height: "24"}),
    Time: mapOf({time: "seconds", anchor: "top", at: ["0", "6"]}),
    Crosshair: mapOf({crosshair: "true"}),
};

/** @type {Record<string, Value>} What can be added to the screens. Some must have rows. */
const SCREENS = Object.fromEntries(
    ["title", "menu", "pause", "episodes", "skills", "tally", "ending", "scores"].map((screen) => {
        const element = /title|tally|ending/.test(screen)
            ? mapOf({text: "Write something here.", anchor: "centre"})
            : mapOf({rows: "true", anchor: "centre"});
        return [screen, mapOf({screen, elements: [element]})];
    }),
);

/**
 * Each list of keys, by its name: what its items are called, the keys that always show, and what a
 * new one may be. The rest are the answers to a page.
 * @type {Record<string, {noun: string, first: string[], kinds?: Record<string, Value>}>}
 */
const LISTS = {
    hud: {noun: "an element", first: ["anchor", "at"], kinds: HUD_ELEMENTS},
    elements: {noun: "an element", first: ["anchor", "at"], kinds: HUD_ELEMENTS},
    screens: {noun: "a screen", first: ["elements", "background"], kinds: SCREENS},
    episodes: {noun: "an episode", first: ["name", "level"]},
};

/**
 * @param {Studio} studio
 * @param {import("../../core/core.js").Key} spec
 * @returns {Value | undefined} One that loads, unless there is nothing to choose from.
 */
export function startingValue(studio, spec) {
    const options = choicesOf(studio, spec)?.options.map((each) =>
        typeof each === "string" ? each : each[0],
    );
    // The newest tag, thing or level is the likeliest to be meant.
    if (options) return options[/sound|music/.test(spec.type) ? 0 : options.length - 1];
    return STARTING[spec.name] ?? STARTING[spec.type];
}

/**
 * @param {FieldProps} list
 * @param {import("./binding.js").Binding[]} items
 * @param {number} index
 * @param {string} title
 * @param {import("preact").ComponentChildren} content
 */
export function card({studio, binding}, items, index, title, content) {
    function remove() {
        // Its own button is about to go.
        const adder = document.activeElement?.closest(".cards")?.nextElementSibling;
        if (items[index].set(undefined) && adder instanceof HTMLElement) adder.focus();
    }
    return (
        <li class="card" key={`${index} ${title}`} aria-label={title}>
            <header>
                <b>{title}</b>
                {iconButton("up", `Move ${title} up`, () => swap(studio, binding, index - 1), {
                    disabled: !index,
                })}
                {iconButton("down", `Move ${title} down`, () => swap(studio, binding, index), {
                    disabled: index === items.length - 1,
                })}
                {iconButton("trash", `Delete ${title}`, remove)}
            </header>
            {content}
        </li>
    );
}

/** @param {FieldProps} props */
export function Items(props) {
    const {studio, spec, binding} = props;
    const items = itemsOf(studio, binding, true);
    const next = items.pop();
    const {noun, first, kinds} = LISTS[spec.name] ?? {noun: "an answer", first: ["text", "do"]};
    const fresh =
        spec.name === "episodes"
            ? mapOf({name: `Episode ${items.length + 1}`})
            : mapOf({text: items.length ? "No" : "Yes"});
    return [
        spec.name === "hud" && <small>These take the place of the usual HUD.</small>,
        <ol class="cards">
            {items.map((item, i) =>
                card(
                    props,
                    items,
                    i,
                    `${labelOf(noun.split(" ")[1])} ${i + 1}`,
                    <Form
                        studio={studio}
                        binding={item}
                        keys={spec.keys ?? []}
                        first={[
                            ...(kinds
                                ? (item.node?.map?.slice(0, 1).map(({key}) => key) ?? [])
                                : []),
                            ...first,
                        ]}
                    />,
                ),
            )}
        </ol>,
        kinds
            ? menu(`Add ${noun}`, Object.keys(kinds), (name) => next?.set(kinds[name]))
            : button(`Add ${noun}`, () => next?.set(fresh), {icon: "add"}),
    ];
}

/** @param {FieldProps} props */
export function Entries({studio, spec, binding}) {
    const names = binding.node?.map?.map(({key}) => key) ?? [];
    const each = {...spec, many: /** @type {const} */ ("one"), usual: ""};
    const add = () =>
        spec.name === "weapons"
            ? showWeaponLibrary(studio)
            : askName(
                  studio,
                  `Add to ${spec.name.replace("vars", "the variables")}`,
                  names,
                  (name) => entryBinding(studio, binding, name).set(STARTING[spec.type]),
              );
    return [
        names.map((name) => (
            <Field
                studio={studio}
                spec={each}
                key={name}
                label={name}
                binding={entryBinding(studio, binding, name)}
            />
        )),
        button("Add…", add, {icon: "add", "aria-label": `Add to ${spec.name}`}),
    ];
}

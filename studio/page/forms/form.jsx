// Forms, made from the table of keys.
import {useId, useLayoutEffect, useRef, useState} from "preact/hooks";
import {keyOf, valueOf} from "../../model/keys.js";
import {numberText} from "../../model/yaml_text.js";
import {button, iconButton} from "../widgets.jsx";
import {Actions, Assignments} from "./actions.jsx";
import {isSwitch, within} from "./binding.js";
import {control, plainText} from "./controls.jsx";
import {Entries, Items, startingValue} from "./lists.jsx";

/**
 * @typedef {import("../../core/core.js").Key} Key
 * @typedef {import("../../core/core.js").Written} Written
 * @typedef {{studio: import("../studio.js").Studio, binding: import("./binding.js").Binding}} Bound
 * @typedef {Bound & {spec: Key, inherited?: Written, label?: string, isFixed?: boolean}} FieldProps
 *     One that is fixed cannot be cleared.
 */

/** A group with more keys than this shows only the first of them, until they are set. */
const FEW = 7;
/** @type {Record<string, string[]>} */
const FIRST = {
    enemy: ["health", "chase_speed", "attack", "die", "score", "drops"],
    attack: ["damage", "sprite", "reach", "sound"],
    player: ["speed", "health", "ammo", "glow"],
    pickup: ["health", "ammo", "score", "key", "weapon", "sound"],
    hud: ["anchor", "at"],
    weapons: ["sprite", "owned", "rounds", "attack"],
    glow: ["colour", "radius", "strength", "flicker"],
};

/** @param {string} name */
export function labelOf(name) {
    const words =
        {hud: "HUD", hud_size: "HUD size", hud_aspect: "HUD aspect", vars: "Variables"}[name] ??
        name.replace(/_/g, " ");
    return words[0].toUpperCase() + words.slice(1);
}

/** @param {Key} spec */
export function helpOf({name, type, help, usual, low, high}) {
    const range =
        /number|whole/.test(type) &&
        high > low &&
        `From ${numberText(low)} to ${numberText(high)}.`;
    // The reference's pointers to its other sections are of no use here.
    return [
        `${name}:`,
        !/^See \[/.test(help) && plainText(help),
        range,
        usual && usual !== "None" && `Unless set: ${plainText(usual)}.`,
    ]
        .filter(Boolean)
        .join(" ");
}

/** @param {FieldProps} props */
function contentOf(props) {
    const {studio, spec, binding} = props;
    if (spec.many === "byName") return <Entries {...props} />;
    if (spec.type === "actions") return <Actions {...props} />;
    if (spec.type === "assignments") return <Assignments {...props} />;
    if (spec.many === "list") return <Items {...props} />;
    const keys = spec.keys ?? [];
    const first =
        FIRST[spec.name] ?? keys.slice(0, keys.length > FEW ? 4 : FEW).map(({name}) => name);
    return <Form studio={studio} binding={binding} keys={keys} first={first} />;
}

/**
 * Scrolls to what has just been opened or added.
 * @param {boolean} isOpen
 * @param {number} count
 */
function useRevealing(isOpen, count) {
    const content = useRef(/** @type {HTMLDivElement | null} */ (null));
    const before = useRef({isOpen, count});
    useLayoutEffect(() => {
        const was = before.current;
        before.current = {isOpen, count};
        if (count > was.count)
            content.current?.lastElementChild?.scrollIntoView({block: "nearest"});
        else if (!was.isOpen) content.current?.scrollIntoView({block: "nearest"});
    }, [isOpen, count]);
    return content;
}

/** @param {FieldProps} props */
function Group(props) {
    const {studio, spec, binding, inherited, isFixed, label = labelOf(spec.name)} = props;
    const {node} = binding;
    const count = node?.list?.length ?? (spec.many === "byName" ? node?.map?.length : undefined);
    const isList = spec.many !== "one" || spec.type !== "keys";
    const [isOpen, setOpen] = useState(
        Boolean(isFixed) || spec.name === "title" || (Boolean(node) && spec.type === "actions"),
    );
    const nested = useRevealing(isOpen, count ?? 0);
    const isSet = Boolean(node) && !/^(false|no|off|none)$/i.test(node?.text ?? "");
    const verb = inherited && !node ? "Change" : "Add";
    const add = () =>
        setOpen(
            inherited && !node
                ? binding.set(valueOf(inherited))
                : isList || binding.set(startingValue(studio, spec)),
        );
    const summary = node?.text ?? (inherited && !node ? "As the one that it is like" : count);
    return (
        <section class="group" aria-label={label}>
            <header data-help={helpOf(spec)}>
                {isSet || isOpen ? (
                    <button
                        class="quiet fold"
                        type="button"
                        aria-expanded={isOpen}
                        onClick={() => setOpen(!isOpen)}
                    >
                        {label}
                    </button>
                ) : (
                    <span class="label">{label}</span>
                )}
                <small>{isOpen || (isSwitch(`${summary}`) && isSet) ? "" : summary}</small>
                {!isSet &&
                    !isOpen &&
                    button(verb, add, {
                        class: "quiet",
                        icon: "add",
                        "aria-label": `${verb} ${label}`,
                    })}
                {node &&
                    !isFixed &&
                    iconButton(
                        "close",
                        `Clear ${label}`,
                        () => binding.set(undefined) && setOpen(false),
                    )}
            </header>
            {isOpen && (
                <div class="nested" ref={nested}>
                    {contentOf(props)}
                </div>
            )}
        </section>
    );
}

/** @param {FieldProps} props */
export function Field(props) {
    const {spec, binding, isFixed, label = labelOf(spec.name)} = props;
    const id = useId();
    if (spec.many !== "one" || ["keys", "actions", "assignments"].includes(spec.type)) {
        return <Group {...props} />;
    }
    const help = helpOf(spec);
    return (
        <div class="field" data-help={help}>
            <label for={id}>{label}</label>
            <div class="control">
                {control({...props, labelling: {id, "aria-description": help}})}
            </div>
            {!isFixed &&
                iconButton("close", `Clear ${label}`, () => binding.set(undefined), {
                    disabled: !binding.node,
                })}
        </div>
    );
}

/**
 * The keys of `first` and those that are set; and the rest, when they are asked for.
 * @param {Bound & {keys: Key[], first: string[], bases?: Written[]}} props
 * @returns {import("preact").ComponentChildren}
 */
export function Form({studio, binding, keys, first, bases = []}) {
    const [showsAll, setShowsAll] = useState(false);
    const main = keys.find(({name}) => name !== "like")?.name;
    // A tile's tag is also that of its thing, so the table has that key twice.
    const fields = keys
        .filter((spec) => spec === keys.find(({name}) => name === spec.name))
        .map((spec) => ({
            studio,
            spec,
            key: spec.name,
            binding: within(studio, binding, spec.name, main),
            inherited: bases.map((base) => keyOf(studio.core, base, spec.name)).find(Boolean),
        }));
    // While the rest are open, one that gets set stays where it is.
    const [setBefore, keepSet] = useState(/** @type {string[]} */ ([]));
    const setNow = fields.filter((field) => field.binding.node).map(({key}) => key);
    const shown = [...new Set([...first, ...(showsAll ? setBefore : setNow)])].flatMap((name) =>
        fields.filter(({key}) => key === name),
    );
    const rest = fields.filter((field) => !shown.includes(field));
    const toggle = () => {
        keepSet(setNow);
        setShowsAll(!showsAll);
    };
    return (
        <div class="form">
            {shown.map((field) => (
                <Field {...field} />
            ))}
            {rest.length > 0 && (
                <button
                    class="quiet fold more"
                    type="button"
                    aria-expanded={showsAll}
                    onClick={toggle}
                >
                    {`${rest.length} more`}
                </button>
            )}
            {showsAll && rest.map((field) => <Field {...field} />)}
        </div>
    );
}

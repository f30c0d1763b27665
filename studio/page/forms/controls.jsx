// The control for each type of single value.
import {useLayoutEffect, useRef, useState} from "preact/hooks";
import {valueOf} from "../../model/keys.js";
import {PICTURE, SOUND, baseName} from "../../model/paths.js";
import {getIn} from "../../model/yaml_edit.js";
import {flowText} from "../../model/yaml_text.js";
import {showPicturePicker} from "../dialogs/picture.jsx";
import {listen} from "../panes/files.jsx";
import {Input, iconButton, menu, select} from "../widgets.jsx";
import {choicesOf, termsOf} from "./names.js";

/**
 * @typedef {import("../../model/yaml_text.js").Value} Value
 * @typedef {object} Props
 * @property {import("../studio.js").Studio} studio
 * @property {import("../../core/core.js").Key} spec
 * @property {import("./binding.js").Binding} binding
 * @property {import("../../core/core.js").Written} [inherited] From what its owner is `like`.
 * @property {Record<string, unknown>} labelling For the control itself.
 */

const OTHER = "\0other";

/** @param {string} markdown */
export const plainText = (markdown) =>
    markdown.replace(/\[([^\]]*)\]\([^)]*\)/g, "$1").replace(/`/g, "");

/** @param {import("../../core/core.js").Written | undefined} node */
function textOf(node) {
    const value = node ? valueOf(node) : "";
    return typeof value === "string" ? value : flowText(value);
}

/** @param {Props} props */
const usualOf = ({spec, inherited}) => textOf(inherited) || plainText(spec.usual);

/**
 * @param {Props} props
 * @returns {(text: string) => unknown} Nothing takes the key out, and brackets make a list.
 */
function takerOf({studio, binding}) {
    return (typed) =>
        studio.attempt(() => {
            const text = typed.trim();
            return binding.set(
                /^[[{]/.test(text) ? getIn(`value: ${text}`, ["value"]) : text || undefined,
            );
        }) ?? false;
}

/** @param {Props} props */
function Typed(props) {
    const {spec, binding, labelling} = props;
    const isNumber = spec.type === "number" || spec.type === "whole";
    const value = textOf(binding.node);
    const gesture = useRef({});
    const slider = isNumber && spec.low === 0 && spec.high === 1 && (
        <input
            type="range"
            min={0}
            max={1}
            step={0.05}
            tabIndex={-1}
            aria-hidden={true}
            value={value || parseFloat(usualOf(props)) || Number(!/^0/.test(spec.usual))}
            onPointerDown={() => (gesture.current = {})}
            onInput={(event) => binding.set(event.currentTarget.value, gesture.current)}
        />
    );
    return [
        slider,
        <Input
            {...labelling}
            value={value}
            placeholder={usualOf(props)}
            take={takerOf(props)}
            class={slider ? "short" : undefined}
            inputMode={isNumber && spec.low >= 0 ? "decimal" : undefined}
        />,
    ];
}

/** @param {Props} props */
function Text(props) {
    const {node, set} = props.binding;
    return (
        <Input
            {...props.labelling}
            long
            placeholder={usualOf(props)}
            value={node?.list?.map((line) => line.text).join("\n") ?? node?.text ?? ""}
            take={(text) => set(node?.list ? text.split("\n") : text || undefined)}
        />
    );
}

/** @param {Props} props */
function Expression(props) {
    const {studio, spec, binding, labelling} = props;
    const value = textOf(binding.node);
    /** @param {string} term */
    const insert = (term) =>
        binding.set(
            /^(\d*|true)$/.test(value)
                ? term
                : `${value} ${["if", "while"].includes(spec.name) ? "and" : "+"} ${term}`,
        );
    return [
        <Input
            {...labelling}
            value={value}
            placeholder={usualOf(props)}
            take={(text) => binding.set(text.trim() || undefined)}
        />,
        menu("Insert a variable", termsOf(studio), insert, {
            class: "narrow",
            title: "Insert a variable",
        }),
    ];
}

/** @param {Props} props */
function Truth(props) {
    const {binding, labelling} = props;
    return (
        <input
            {...labelling}
            type="checkbox"
            checked={/^(true|yes|on|1)$/i.test(binding.node?.text ?? usualOf(props))}
            onChange={(event) => binding.set(`${event.currentTarget.checked}`)}
        />
    );
}

/** @param {Props} props */
function Point(props) {
    const {spec, binding, labelling} = props;
    const parts = binding.node?.list?.map(textOf) ??
        binding.node?.text?.split(",") ??
        spec.usual.match(/\d+/g) ?? ["0", "0"];
    return ["x", "y"].map((axis, i) => (
        <Input
            {...(i ? {} : labelling)}
            aria-label={`${spec.name} ${axis}`}
            value={parts[i]?.trim() ?? ""}
            take={(text) =>
                binding.set([0, 1].map((each) => (each === i ? text : (parts[each] ?? "0")).trim()))
            }
        />
    ));
}

/** @param {Props} props */
function Colour(props) {
    const {spec, binding} = props;
    const gesture = useRef({});
    const shown = (textOf(binding.node) || usualOf(props)).match(/#[0-9a-f]{6}/i)?.[0];
    return [
        <input
            type="color"
            aria-label={`Choose the ${spec.name}`}
            value={shown ?? (spec.usual === "White" ? "#ffffff" : "#000000")}
            onClick={() => (gesture.current = {})}
            onInput={(event) => binding.set(event.currentTarget.value, gesture.current)}
        />,
        <Typed {...props} />,
    ];
}

/** @param {Props} props */
function Picture(props) {
    const {studio, spec, binding, inherited, labelling} = props;
    const node = binding.node ?? inherited;
    const value = node && valueOf(node);
    const name = `${(value instanceof Map ? value.get("image") : value) ?? ""}`;
    const src = PICTURE.test(name) && studio.looks.addressOfFile(studio.project.files, name);
    const colour = /^#[0-9a-f]{3,8}$/i.test(name) ? name : undefined;
    return (
        <button
            class={binding.node ? "picture" : "picture usual"}
            {...labelling}
            type="button"
            onClick={() => showPicturePicker(studio, spec.name, value, binding.set)}
        >
            {src ? (
                <img class="swatch" src={src} alt="" />
            ) : (
                <span class="swatch" style={{background: colour}} />
            )}
            <span>{baseName(name) || plainText(spec.usual) || "Choose…"}</span>
        </button>
    );
}

/** @param {Props} props */
function Choice(props) {
    const {studio, spec, binding, labelling} = props;
    const {options = [], other} = choicesOf(studio, spec) ?? {};
    const [isTyping, setTyping] = useState(false);
    const value = textOf(binding.node);
    const wasTyping = useRef(false);
    useLayoutEffect(() => {
        const isLost = document.activeElement === document.body;
        if (isTyping || (wasTyping.current && isLost))
            document.getElementById(`${labelling.id}`)?.focus();
        wasTyping.current = isTyping;
    }, [isTyping]);
    if (isTyping) {
        return (
            <Input
                {...labelling}
                value=""
                placeholder={other}
                onBlur={() => setTyping(false)}
                take={(text) => [takerOf(props)(text), setTyping(false)]}
            />
        );
    }
    /** @type {import("./names.js").Options} */
    const all = [["", `(${usualOf(props).replace(/^false$/, "No") || "None"})`], ...options];
    return [
        select(
            value,
            other ? [...all, [OTHER, other]] : all,
            (chosen) => (chosen === OTHER ? setTyping(true) : binding.set(chosen || undefined)),
            {...labelling, class: value ? undefined : "usual"},
        ),
        SOUND.test(value) &&
            iconButton("sound", `Hear ${baseName(value)}`, () => listen(studio, value)),
    ];
}

/** @type {Record<string, import("preact").FunctionComponent<Props>>} */
const CONTROLS = {
    text: Text,
    expression: Expression,
    truth: Truth,
    point: Point,
    colour: Colour,
    picture: Picture,
};

/** @param {Props} props */
export function control(props) {
    const Control =
        CONTROLS[props.spec.type] ?? (choicesOf(props.studio, props.spec) ? Choice : Typed);
    return <Control {...props} />;
}

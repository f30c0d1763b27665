// Plain controls. Text is only ever given to the page as text.
import {h} from "preact";
import {useLayoutEffect, useRef, useState} from "preact/hooks";
import {icon} from "./icons.js";

/**
 * @typedef {import("preact").ComponentChildren} Children
 * @typedef {import("./studio.js").Studio} Studio
 * @typedef {Record<string, unknown>} Attributes
 */

/**
 * @param {string} kind A tag, and any classes after dots.
 * @param {Attributes | null} [attributes]
 * @param {...Children} children
 * @returns {import("preact").VNode<any>}
 */
export function el(kind, attributes, ...children) {
    const [tag, ...classes] = kind.split(".");
    return h(tag, {class: classes.join(" ") || undefined, ...attributes}, ...children);
}

/** @param {Event} event */
export const targetOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/**
 * @param {string} label
 * @param {() => unknown} onClick
 * @param {Attributes & {icon?: import("./icons.js").IconName}} [attributes]
 */
export function button(label, onClick, {icon: name, ...attributes} = {}) {
    return el(
        "button",
        {type: "button", onClick: () => onClick(), ...attributes},
        name && icon(name),
        el("span", null, label),
    );
}

/**
 * @param {import("./icons.js").IconName} name
 * @param {string} label
 * @param {() => unknown} onClick
 * @param {Attributes} [attributes]
 */
export function iconButton(name, label, onClick, attributes) {
    return el(
        "button.quiet.square",
        {
            type: "button",
            "aria-label": label,
            title: label,
            onClick: () => onClick(),
            ...attributes,
        },
        icon(name),
    );
}

/**
 * @param {string} label
 * @param {string} accept
 * @param {(files: File[]) => unknown} take
 */
export function fileButton(label, accept, take) {
    /** @param {Event} event */
    const onChange = (event) => {
        const files = [...(targetOf(event).files ?? [])];
        targetOf(event).value = "";
        if (files.length) take(files);
    };
    return el(
        "label.button",
        null,
        label,
        el("input.unseen", {type: "file", multiple: true, accept, onChange}),
    );
}

/**
 * A text that is taken on Enter or on leaving it, and shows what it was given otherwise.
 * @param {Attributes & {value: string, take: (text: string) => unknown, long?: boolean}} props
 */
export function Input({value, take, long, ...attributes}) {
    const [typed, setTyped] = useState(/** @type {string | null} */ (null));
    const shown = typed ?? value;
    const own = useRef(/** @type {HTMLElement | null} */ (null));
    useLayoutEffect(() => {
        if (!long || !own.current) return;
        own.current.style.height = "0";
        own.current.style.height = `${own.current.scrollHeight + 2}px`;
    }, [shown]);
    /** @param {Event} event */
    const finish = (event) => {
        if (typed === null) return;
        if (targetOf(event).value !== value) take(targetOf(event).value);
        requestAnimationFrame(() => setTyped(null));
    };
    return el(long ? "textarea" : "input", {
        ref: own,
        value: shown,
        autocomplete: "off",
        spellcheck: Boolean(long),
        ...attributes,
        onInput: (/** @type {Event} */ event) => setTyped(targetOf(event).value),
        onChange: finish,
        onKeyDown: (/** @type {KeyboardEvent} */ event) => {
            if (event.key === "Escape") setTyped(null);
            if (!long || event.key !== "Enter" || event.shiftKey || event.isComposing) return;
            event.preventDefault();
            targetOf(event).blur();
            targetOf(event).focus();
        },
    });
}

/**
 * @param {string} value
 * @param {(string | [string, string])[]} options Values, or values and their labels.
 * @param {(value: string) => unknown} take
 * @param {Attributes} [attributes]
 */
export function select(value, options, take, attributes) {
    const pairs = options.map((each) => (typeof each === "string" ? [each, each] : each));
    if (!pairs.some(([each]) => each === value)) pairs.push([value, value]);
    /** @param {Event} event */
    const onChange = (event) => {
        const chosen = targetOf(event).value;
        targetOf(event).value = value;
        take(chosen);
    };
    return el(
        "select",
        {value, onChange, ...attributes},
        pairs.map(([each, label]) => el("option", {value: each}, label)),
    );
}

/**
 * @param {string} label
 * @param {(string | [string, Children])[]} names Or names and what they show.
 * @param {string} current
 * @param {(name: string) => unknown} choose
 */
export function tabs(label, names, current, choose) {
    const pairs = names.map((each) => (typeof each === "string" ? [each, each] : each));
    return el(
        "div.tabs",
        {role: "group", "aria-label": label},
        pairs.map(([name, shown]) =>
            el(
                "button",
                {
                    type: "button",
                    "aria-pressed": name === current,
                    onClick: () => choose(`${name}`),
                },
                shown,
            ),
        ),
    );
}

/** @param {{studio: Studio}} props */
export function Notice({studio}) {
    const {notice} = studio;
    return el(
        "div.notices",
        {"aria-live": "polite"},
        notice &&
            el(
                notice.isAlarm ? "p.notice.alarm" : "p.notice",
                null,
                el("span", null, notice.text),
                iconButton("close", "Dismiss", () => studio.update({notice: null})),
            ),
    );
}

/**
 * @param {{studio: Studio, title: string, wide?: boolean, buttons?: Children, children?: Children,
 *     mayClose?: () => boolean}} props
 */
export function Dialog({studio, title, wide, buttons, children, mayClose = () => true}) {
    const own = useRef(/** @type {HTMLDialogElement | null} */ (null));
    useLayoutEffect(() => {
        const [dialog, before] = [own.current, document.activeElement];
        dialog?.showModal();
        /** @type {HTMLElement | null | undefined} */
        const first = dialog?.querySelector("[data-first]");
        first?.focus();
        return () => {
            dialog?.close();
            if (before instanceof HTMLElement) before.focus();
        };
    }, []);
    /** @param {Event} [event] */
    const close = (event) => {
        if (event && event.target !== own.current) return;
        event?.preventDefault();
        if (mayClose()) studio.closeDialog();
    };
    // A browser closes a dialog regardless at a second Escape.
    const onClose = () => own.current?.isConnected && !own.current.open && own.current.showModal();
    return el(
        wide ? "dialog.wide" : "dialog",
        {ref: own, onCancel: close, onClose, "aria-label": title},
        el("header", null, el("h2", null, title), iconButton("close", "Close", close)),
        el("div.body", null, children),
        buttons && el("footer", null, buttons),
        h(Notice, {studio}),
    );
}

/**
 * A canvas that is painted at each of the studio's frames, and when its size changes.
 * @param {Studio} studio
 * @param {(canvas: HTMLCanvasElement) => void} paint
 */
export function usePainter(studio, paint) {
    const own = useRef(/** @type {HTMLCanvasElement | null} */ (null));
    useLayoutEffect(() => {
        const canvas = /** @type {HTMLCanvasElement} */ (own.current);
        const painter = () => canvas.clientWidth && canvas.clientHeight && paint(canvas);
        const observer = new ResizeObserver(() => studio.redraw());
        studio.painters.add(painter);
        observer.observe(canvas);
        return () => {
            studio.painters.delete(painter);
            observer.disconnect();
        };
    }, []);
    return own;
}

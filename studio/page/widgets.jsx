// Plain controls. Text is only ever given to the page as text.
import {useLayoutEffect, useRef, useState} from "preact/hooks";
import {icon} from "./icons.jsx";

/**
 * @typedef {import("preact").ComponentChildren} Children
 * @typedef {import("./studio.js").Studio} Studio
 * @typedef {Record<string, unknown>} Attributes
 */

const OPENS_ON_ARROWS = /Mac|iP/.test(navigator.platform);

/** @param {Event} event */
export const targetOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/**
 * @param {string} label
 * @param {() => unknown} onClick
 * @param {Attributes & {icon?: import("./icons.jsx").IconName}} [attributes]
 */
export function button(label, onClick, {icon: name, ...attributes} = {}) {
    return (
        <button type="button" onClick={() => onClick()} {...attributes}>
            {name && icon(name)}
            <span>{label}</span>
        </button>
    );
}

/**
 * @param {import("./icons.jsx").IconName} name
 * @param {string} label
 * @param {() => unknown} onClick
 * @param {Attributes} [attributes]
 */
export function iconButton(name, label, onClick, attributes) {
    return (
        <button
            class="quiet square"
            type="button"
            aria-label={label}
            title={label}
            onClick={() => onClick()}
            {...attributes}
        >
            {icon(name)}
        </button>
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
    return (
        <label class="button">
            {label}
            <input class="unseen" type="file" multiple accept={accept} onChange={onChange} />
        </label>
    );
}

/** Has a field's text taken, as if it had been left. */
export function takeTyping() {
    const field = document.activeElement;
    if (!(field instanceof HTMLElement) || !field.matches("[data-typed]")) return;
    field.blur();
    field.focus();
}

/**
 * A text that is taken on Enter or on leaving it, and shows what it was given otherwise. One
 * for which `take` gives false stays, to be mended.
 * @param {Attributes & {value: string, take: (text: string) => unknown, long?: boolean}} props
 */
export function Input({value, take, long, ...attributes}) {
    const [typed, setTyped] = useState(/** @type {string | null} */ (null));
    const shown = typed ?? value;
    const own = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
    useLayoutEffect(() => {
        if (!own.current) return;
        own.current.style.height = "0";
        own.current.style.height = `${own.current.scrollHeight + 2}px`;
    }, [shown]);
    const [refused, setRefused] = useState(/** @type {string | null} */ (null));
    useLayoutEffect(() => setTyped(null), [value]);
    /** @param {Event} event */
    const finish = (event) => {
        const text = targetOf(event).value;
        if (typed === null) return;
        if (text !== value && take(text) === false) setRefused(text);
        else requestAnimationFrame(() => setTyped(null));
    };
    /** @param {KeyboardEvent} event */
    const onKeyDown = (event) => {
        if (event.key === "Escape") setTyped(null);
        if (!long || event.key !== "Enter" || event.shiftKey || event.isComposing) return;
        event.preventDefault();
        takeTyping();
    };
    const shared = {
        value: shown,
        autocomplete: "off",
        ...attributes,
        "data-typed": `${typed !== null}`,
        "aria-invalid": typed !== null && typed === refused,
        onKeyDown,
        onChange: finish,
        onInput: (/** @type {Event} */ event) => setTyped(targetOf(event).value),
    };
    return long ? <textarea ref={own} {...shared} /> : <input spellcheck={false} {...shared} />;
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
    return (
        <select value={value} onChange={onChange} {...attributes}>
            {pairs.map(([each, label]) => (
                <option value={each}>{label}</option>
            ))}
        </select>
    );
}

/**
 * A list of things to do. Keys only move through it, and Enter does one.
 * @param {string} label
 * @param {(string | [string, string])[]} options
 * @param {(value: string) => unknown} take
 * @param {Attributes} [attributes]
 */
export function menu(label, options, take, attributes) {
    /** @param {Event} event */
    const run = (event) => {
        const chosen = targetOf(event).value;
        targetOf(event).value = "";
        if (chosen) take(chosen);
    };
    /** @param {KeyboardEvent} event */
    const onKeyDown = (event) => {
        const list = targetOf(event);
        if (event.key === "Enter" && list.value) event.preventDefault();
        if (event.key === "Enter") run(event);
        // The other keys open the list, in which a choice is meant.
        const moves = event.key !== "Enter" && event.key !== " " && !event.altKey;
        list.toggleAttribute(
            "data-browsing",
            moves && !(OPENS_ON_ARROWS && event.key.startsWith("Arrow")),
        );
    };
    return (
        <select
            aria-label={label}
            {...attributes}
            onKeyDown={onKeyDown}
            onPointerDown={(event) => event.currentTarget.removeAttribute("data-browsing")}
            onChange={(event) => event.currentTarget.hasAttribute("data-browsing") || run(event)}
            onBlur={(event) => (event.currentTarget.value = "")}
        >
            <option value="">{`${label}…`}</option>
            {options.map((each) =>
                typeof each === "string" ? (
                    <option>{each}</option>
                ) : (
                    <option value={each[0]}>{each[1]}</option>
                ),
            )}
        </select>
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
    return (
        <div class="tabs" role="group" aria-label={label}>
            {pairs.map(([name, shown]) => (
                <button
                    type="button"
                    aria-pressed={name === current}
                    onClick={() => choose(`${name}`)}
                >
                    {shown}
                </button>
            ))}
        </div>
    );
}

/** @param {{studio: Studio}} props */
export function Notice({studio}) {
    const {notice} = studio;
    return (
        <div class="notices" aria-live="polite">
            {notice && (
                <p class={notice.isAlarm ? "notice alarm" : "notice"}>
                    <span>{notice.text}</span>
                    {iconButton("close", "Dismiss", () => studio.update({notice: null}))}
                </p>
            )}
        </div>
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
    return (
        <dialog
            class={wide ? "wide" : undefined}
            ref={own}
            onCancel={close}
            onClose={onClose}
            aria-label={title}
        >
            <header>
                <h2>{title}</h2>
                {iconButton("close", "Close", close)}
            </header>
            <div class="body">{children}</div>
            {buttons && <footer>{buttons}</footer>}
            <Notice studio={studio} />
        </dialog>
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

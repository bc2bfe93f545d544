//! The one dialog, and what goes in it.

use super::{Slots, contents::contents};
use crate::app::browser::site::Site;
use crate::deck::{Deck, Mode};
use crate::ui::action::{Dialog, Look, Request};
use crate::ui::controls::{button, copies, main_button, quiet_button};
use crate::ui::{Element, Node, el};
use web_sys::{Event, HtmlDialogElement};
use yew::virtual_dom::ListenerKind::{oncancel, onclose};
use yew::{Callback, TargetCast};

const KEYS: [(&str, &str); 10] = [
    ("PageDown, →, Space", "Next"),
    ("PageUp, ←", "Back"),
    ("H, T", "Add a head or a tail"),
    ("U, R", "Undo, redo"),
    ("B", "Blank the screen"),
    ("C", "Contents"),
    ("N", "Open the notes window"),
    ("F", "Full screen"),
    ("?", "This list"),
    ("Esc", "Leave full screen, then stop presenting"),
];

pub struct OpenDialog {
    title: &'static str,
    body: Node,
}

pub fn dialog(messages: Option<Element>, slots: Slots) -> Element {
    let Slots { send, dialog, .. } = slots;
    let is_open = dialog.is_some();
    // `close` comes a frame late, when a render could have reopened this dialog, or opened another.
    // So Esc is taken from `cancel`, which a file field inside the dialog also sends.
    let dismissed = Callback::from(move |event: Event| {
        let is_leaving = |dialog: HtmlDialogElement| event.type_() == "cancel" || !dialog.open();
        if is_open && event.target_dyn_into().is_some_and(is_leaving) {
            send.emit(Look::Dialog(None).into());
        }
    });
    let frame = el("dialog").on(oncancel, dismissed.clone()).on(onclose, dismissed);
    let Some(OpenDialog { title, body }) = dialog else { return frame };
    let top =
        el("div.top").child(el("h2").text(title)).child(quiet_button("Close", Look::Dialog(None)));
    frame
        .attr("aria-label", title)
        .child(top)
        .child(messages)
        .child(el("div").key(title).child(body))
}

/// `import` is the body of "Your data".
pub fn open_dialog(deck: &Deck, import: Node) -> Option<OpenDialog> {
    let (title, body): (&str, Node) = match deck.overlay.dialog? {
        Dialog::Contents => ("Contents", contents(deck).into()),
        Dialog::Share => ("Share", share(deck).into()),
        Dialog::Keys => (
            "Keys",
            el("dl.keys")
                .children(
                    KEYS.iter().flat_map(|(key, does)| [el("dt").text(key), el("dd").text(does)]),
                )
                .into(),
        ),
        Dialog::Import => ("Your data", import),
        Dialog::Forget => ("Forget my work", forget().into()),
    };
    Some(OpenDialog { title, body })
}

fn forget() -> Element {
    let what = "This removes your progress, your prior and all of your data from this browser, and cannot be undone. Links in the browser’s own history still hold their data.";
    let buttons = el("div.row")
        .child(button("Keep it", Dialog::Contents))
        .child(main_button("Forget it all", Request::Forget));
    el("div.body").child(el("p").text(what)).child(buttons)
}

/// `None` for a file on disk, whose address nobody else can open.
pub fn shared_link(deck: &Deck, mode: Mode) -> Option<String> {
    let site = Site::here();
    (!site.is_on_disk()).then(|| site.address(&deck.link(mode)))
}

fn share(deck: &Deck) -> Element {
    let copyable = |label: &str, action: &str, text: &str, news: &'static str| {
        let field = el("label.stacked")
            .text(label)
            .child(el("input").attr("readonly", "").attr("value", text));
        el("div.row copyable").child(field).child(button(action, Request::Copy(text.into(), news)))
    };
    let [Some(link), Some(embed)] =
        [Mode::Reading, Mode::Embedded].map(|mode| shared_link(deck, mode))
    else {
        let why = "This copy is a file on your computer, so its address opens only here. Send the file itself. To open this panel with your data, add this ending to the address of any copy.";
        return el("div.body").child(el("p").text(why)).child(copyable(
            "Ending",
            "Copy ending",
            &deck.link(Mode::Reading),
            "Ending copied.",
        ));
    };
    let snippet = format!(
        "<iframe src=\"{}\" title=\"{}\" width=\"100%\" height=\"640\" style=\"border:0\" allow=\"clipboard-write\"></iframe>",
        embed.replace('&', "&amp;"),
        deck.panel().prose.title,
    );
    el("div.body")
        .child(copyable("Link to this panel, with your data", "Copy link", &link, "Link copied."))
        .child(copyable(
            "Embed the figure in a course page",
            "Copy snippet",
            &snippet,
            "Snippet copied.",
        ))
        .child(el("div.row").children(copies()))
}

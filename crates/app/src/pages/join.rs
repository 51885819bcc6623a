//! The page that an invitation opens. It contacts no relay until the guest has said yes.

use tavl_live::{Invitation, InvitationError, Pace, Room};
use tavl_play::SessionFacts;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    games::catalogue,
    library::{relays, rooms},
    platform::{entropy, route::Route},
    text::{self, Lang},
    widgets::{
        context::{use_app, use_lang},
        controls,
        hooks::use_model,
        page::{Apology, page},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: String,
}

#[component]
pub fn JoinPage(Props { text }: &Props) -> Html {
    let lang = use_lang();
    let opened = use_memo((), |()| {
        Invitation::parse(text)
            .map(|it| rooms::find(&it).map(|known| known.replace()).is_none().then_some(it))
    });
    match (*opened).clone() {
        Ok(Some(invitation)) => html! { <Invited {invitation} /> },
        Ok(None) => Html::default(),
        Err(error) => html! {
            <Apology message={lang.invitation_error(&error)}>{ controls::link(&Route::Open, "open", lang.open_game()) }</Apology>
        },
    }
}

#[derive(PartialEq, Properties)]
struct InvitedProps {
    invitation: Invitation,
}

struct Guests {
    names: Vec<String>,
    refusal: Option<InvitationError>,
}

#[component]
fn Invited(InvitedProps { invitation }: &InvitedProps) -> Html {
    let app = use_app();
    let (lang, terms, seats) = (app.settings.lang, invitation.terms(), invitation.open_seats().len());
    let guests = use_model(|| Guests { names: vec![app.profiles.current().name.clone()], refusal: None });
    let enter = |as_player: bool| {
        let invitation = invitation.clone();
        guests.on(move |guests, ()| {
            let names =
                guests.names.iter().filter(|_| as_player).map(|name| name.trim().to_owned()).collect();
            let room = Room::join(invitation.clone(), names, entropy::secret());
            guests.refusal = room.map(|room| rooms::add(&room, &[]).replace()).err();
        })
    };
    let field = |(index, name): (usize, &String)| {
        let oninput = guests.on(move |guests, event: InputEvent| {
            guests.names[index] = event.target_unchecked_into::<HtmlInputElement>().value();
        });
        let label = if index == 0 { lang.your_name() } else { lang.name() };
        html! {
            <input type="text" maxlength="24" dir="auto" autocomplete="off" placeholder={label.clone()} aria-label={label} value={name.clone()} {oninput} />
        }
    };
    let onsubmit = enter(true).reform(|event: SubmitEvent| event.prevent_default());
    let (Guests { names, refusal }, rules) = (&*guests.read(), terms.setup.rules);
    let contents = html! {
        <>
            <div class="invited">
                { catalogue::miniature(rules, terms.setup.start.as_deref(), lang) }
                <div><p class="status">{ greeting(invitation, lang) }</p><p class="quiet">{ facts(invitation, lang) }</p></div>
            </div>
            if seats > 0 {
                <form class="stack" {onsubmit}>
                    { for names.iter().enumerate().map(field) }
                    if names.len() < seats {
                        { controls::button("", "add", lang.another_player_here(), guests.on(move |guests, ()| guests.names.resize(seats.min(guests.names.len() + 1), String::new()))) }
                    }
                    { refusal.as_ref().map(|error| controls::warning(lang.invitation_error(error))) }
                    <button class="primary large">{ lang.join() }</button>
                </form>
            }
            { controls::button("", "", lang.only_watch(), enter(false)) }
            { leak(invitation, lang) }
            <p class="quiet">{ lang.through_relays(&relays::listed(&terms.relays)) }{ " " }{ lang.what_a_relay_sees() }</p>
        </>
    };
    page("lobby", catalogue::title(rules, lang), contents)
}

fn greeting(invitation: &Invitation, lang: Lang) -> String {
    match invitation.terms().setup.players[invitation.members()[0].seats[0]].name.as_str() {
        "" => lang.you_are_invited(),
        host => lang.invites_you(&text::isolated(host)),
    }
}

fn facts(invitation: &Invitation, lang: Lang) -> String {
    let terms = invitation.terms();
    let facts = [
        Some((catalogue::about_rules(terms.setup.rules).name)(lang)),
        catalogue::options_summary(&terms.setup, lang),
        terms.setup.start.is_some().then(|| lang.head_start()),
        Some(if terms.pace == Pace::Live { lang.live() } else { lang.by_turns() }),
        terms.setup.minutes.map(|minutes| lang.minutes_each(minutes)),
        Some(if terms.coach { lang.with_coach() } else { lang.without_coach() }),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn leak(invitation: &Invitation, lang: Lang) -> Option<Html> {
    let has_dice = invitation.opening().is_ok_and(|session| session.has_dice());
    (has_dice && invitation.terms().pace == Pace::Turns)
        .then(|| controls::paragraph("quiet", lang.by_turns_leak()))
}

//! Brings the moves of draughts, as files spell them, into the form that the rules read.

use std::borrow::Cow;

use tavl_rules::{Side, draughts::Variant};

use super::{
    game_type,
    lexer::is_separator,
    written::{Item, Written},
};
use crate::files::text;

/// The tag by which a file that Tavl has written says that its board is not turned, whatever site it came from.
pub(super) const UPRIGHT: &str = "Upright";

pub(super) fn tidy(variant: Variant, written: &mut Written) {
    each_line(&mut written.items, &|items| {
        drop_bare_numbers(items);
        for item in items.iter_mut() {
            if let Item::Move(word) = item
                && let Cow::Owned(parted) = with_separator(&word.plain)
            {
                word.plain = parted.into();
            }
        }
        join_hops(items);
    });
    written.is_turned = is_turned(variant, written);
    if written.is_turned {
        each_line(&mut written.items, &|items| {
            for item in items {
                if let Item::Move(word) = item {
                    word.plain = turned(variant, &word.plain).into();
                }
            }
        });
    }
}

fn each_line(items: &mut Vec<Item>, change: &dyn Fn(&mut Vec<Item>)) {
    change(items);
    for item in items {
        if let Item::Variation(variation) = item {
            each_line(&mut variation.items, change);
        }
    }
}

/// Only morris has moves that are one number. Before a move, it is a move number that lost its dot.
fn drop_bare_numbers(items: &mut Vec<Item>) {
    let is_move = |item: &Item| item.as_move().is_some_and(|word| !is_bare_number(&word.plain));
    let mut rest = std::mem::take(items).into_iter().peekable();
    while let Some(item) = rest.next() {
        match item {
            Item::Move(word) if is_bare_number(&word.plain) => {
                items.extend((!rest.peek().is_some_and(is_move)).then_some(Item::Stray(word)));
            }
            other => items.push(other),
        }
    }
}

/// Four digits are a move without its dash.
pub(super) fn is_bare_number(word: &str) -> bool {
    word.len() < 4 && text::is_number(word)
}

/// `a3b4` and `3228` with a dash, and any other word as it is.
pub(super) fn with_separator(word: &str) -> Cow<'_, str> {
    match word.split_at_checked(2) {
        Some((from, to)) if to.len() == 2 && !word.contains(is_separator) => format!("{from}-{to}").into(),
        _ => word.into(),
    }
}

/// Some sites write each hop of a capture as a move. No reply can start where the capture has just landed.
fn join_hops(items: &mut Vec<Item>) {
    let mut latest: Option<usize> = None;
    for item in std::mem::take(items) {
        if let (Some(hop), Some(Item::Move(capture))) =
            (item.as_move(), latest.map(|index| &mut items[index]))
            && let (Some((_, landing)), Some((from, rest))) =
                (capture.plain.rsplit_once(['x', ':']), hop.plain.split_once(['x', ':']))
            && landing == from
        {
            capture.plain.to_mut().extend(["x", rest]);
            continue;
        }
        if item.as_move().is_some() {
            latest = Some(items.len());
        }
        items.push(item);
    }
}

/// The side that owns the first move's square at the start of a game.
fn first_mover(variant: Variant, written: &Written) -> Option<Side> {
    let from = variant.parse_square(written.moves().next()?.split(is_separator).next()?)?;
    Side::BOTH.into_iter().find(|&side| variant.start_squares(side) & from.bit() != 0)
}

/// PlayStrategy, and diagrams with letters, put the starter of English draughts at the bottom.
fn is_turned(variant: Variant, written: &Written) -> bool {
    if variant.starter() == Side::White || game_type::named(&written.tags) != Ok(Some(variant)) {
        return false;
    }
    match written.setup {
        _ if !written.tags.get(UPRIGHT).is_empty() => false,
        Some(_) => written.tags.word("Site").contains("playstrategy") || !written.tags.get("P1").is_empty(),
        None => first_mover(variant, written) == Some(Side::White),
    }
}

fn turned(variant: Variant, word: &str) -> String {
    let squares = variant.board().count_ones() as u8;
    let opposite = |name: &str| {
        variant
            .parse_square(name)
            .map_or(name.to_owned(), |square| (squares + 1 - variant.number(square)).to_string())
    };
    word.split(is_separator).map(opposite).collect::<Vec<_>>().join("-")
}

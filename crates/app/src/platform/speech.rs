//! Reading aloud, by the device's own voices. Those that send the text to a server are never used.

use gloo::{events::EventListener, utils::window};
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::device;

fn synthesis() -> Option<SpeechSynthesis> {
    device::has(&window(), "speechSynthesis").then(|| window().speech_synthesis().ok())?
}

fn voice(language: &str) -> Option<SpeechSynthesisVoice> {
    let voices = synthesis()?.get_voices().into_iter().map(JsCast::unchecked_into::<SpeechSynthesisVoice>);
    let fits = |voice: &SpeechSynthesisVoice| {
        voice.local_service() && voice.lang().split(['-', '_']).next() == Some(language)
    };
    voices.filter(fits).min_by_key(|voice| !voice.default())
}

/// `language` is a tag such as `da`.
pub fn speaks(language: &str) -> bool {
    voice(language).is_some()
}

/// A browser finds its voices some time after it is first asked for them.
pub fn watch_voices(on_change: impl Fn() + 'static) -> Option<EventListener> {
    Some(EventListener::new(synthesis()?.as_ref(), "voiceschanged", move |_| on_change()))
}

/// Says a text, in place of whatever is being said.
pub fn say(text: &str, language: &str) {
    let (Some(synthesis), Some(voice)) = (synthesis(), voice(language)) else { return };
    let Ok(utterance) = SpeechSynthesisUtterance::new_with_text(text) else { return };
    utterance.set_lang(&voice.lang());
    utterance.set_voice(Some(&voice));
    synthesis.cancel();
    synthesis.speak(&utterance);
}

pub fn hush() {
    synthesis().inspect(|synthesis| synthesis.cancel());
}

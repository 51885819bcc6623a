//! Quiet sounds, made from plain tones, and the vibrations that go with them.

use std::cell::OnceCell;

use gloo::utils::window;
use js_sys::Array;
use tavl_play::Cue;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use super::{device, time};

const LOUDNESS: f32 = 0.12;

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Times are in seconds, and the pitch glides from one number of hertz to the other.
struct Note {
    start: f64,
    length: f64,
    pitch: [f32; 2],
}

fn glide(start: f64, length: f64, from: f32, to: f32) -> Note {
    Note { start, length, pitch: [from, to] }
}

fn tone(start: f64, length: f64, pitch: f32) -> Note {
    glide(start, length, pitch, pitch)
}

fn knock(start: f64, pitch: f32) -> Note {
    glide(start, 0.06, pitch, pitch / 2.0)
}

fn notes(cue: Cue) -> Vec<Note> {
    match cue {
        Cue::Move => vec![knock(0.0, 380.0)],
        Cue::Capture => vec![knock(0.0, 520.0), knock(0.08, 300.0)],
        Cue::Dice => vec![
            knock(0.0, 900.0),
            knock(0.07, 1270.0),
            knock(0.12, 1040.0),
            knock(0.21, 1410.0),
            knock(0.33, 1180.0),
        ],
        Cue::Chime => vec![tone(0.0, 0.25, 784.0), tone(0.11, 0.4, 1175.0)],
        Cue::Snap => vec![glide(0.0, 0.1, 300.0, 900.0), knock(0.1, 1800.0)],
        Cue::Bounce => vec![glide(0.0, 0.12, 200.0, 440.0), glide(0.12, 0.25, 440.0, 150.0)],
        Cue::Refusal => vec![glide(0.0, 0.14, 170.0, 140.0)],
        Cue::Defeat => vec![tone(0.0, 0.3, 440.0), tone(0.22, 0.5, 349.0)],
        Cue::Win => vec![
            tone(0.0, 0.25, 523.0),
            tone(0.13, 0.25, 659.0),
            tone(0.26, 0.25, 784.0),
            tone(0.39, 0.7, 1047.0),
        ],
    }
}

/// Milliseconds on and off, in turn.
fn pulses(cue: Cue) -> &'static [u8] {
    match cue {
        Cue::Move => &[8],
        Cue::Capture => &[12, 50, 18],
        Cue::Dice => &[6, 60, 6, 90, 10],
        Cue::Chime => &[10, 70, 10],
        Cue::Snap => &[25],
        Cue::Bounce => &[10, 40, 10, 40, 10],
        Cue::Refusal | Cue::Defeat => &[30],
        Cue::Win => &[20, 90, 20, 90, 60],
    }
}

/// Browsers allow neither sound nor vibration before the first touch. Starting the audio can take longer than a frame.
fn when_allowed(work: impl FnOnce() + 'static) {
    let navigator = window().navigator();
    if !device::has(&navigator, "userActivation") || navigator.user_activation().has_been_active() {
        time::after_paint(work);
    }
}

pub fn play(cue: Cue) {
    when_allowed(move || {
        let Some(audio) = AUDIO.with(|audio| audio.get_or_init(|| AudioContext::new().ok()).clone()) else {
            return;
        };
        if audio.state() != AudioContextState::Running {
            device::ignore_outcome(audio.resume());
        }
        let _ = notes(cue).iter().try_for_each(|note| sound(&audio, note));
    });
}

fn sound(audio: &AudioContext, note: &Note) -> Result<(), JsValue> {
    let start = audio.current_time() + note.start;
    let end = start + note.length;
    let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
    tone.set_type(OscillatorType::Triangle);
    tone.frequency()
        .set_value_at_time(note.pitch[0], start)?
        .exponential_ramp_to_value_at_time(note.pitch[1], end)?;
    let gain = volume.gain();
    gain.set_value(0.0);
    gain.set_value_at_time(0.0, start)?.linear_ramp_to_value_at_time(LOUDNESS, start + 0.004)?;
    gain.exponential_ramp_to_value_at_time(0.001, end)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}

pub fn vibrate(cue: Cue) {
    when_allowed(move || {
        let navigator = window().navigator();
        if device::has(&navigator, "vibrate") {
            navigator.vibrate_with_pattern(
                &pulses(cue).iter().map(|&pulse| JsValue::from(pulse)).collect::<Array>(),
            );
        }
    });
}

//! A training run in rounds, which goes on from its last round if it is started again.

use std::{
    fmt::Debug,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    ops::Range,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use bytemuck::Pod;
use tavl_rules::{Random, Seed};

use crate::{checkpoint::replace, progress::Rounds};

const LAST_ROUND: &str = "last-round";

/// What every training command is told.
#[derive(Clone, Debug, clap::Args)]
pub struct Settings {
    /// Start from these weights, and not from nothing
    #[arg(long)]
    pub from: Option<PathBuf>,
    /// Where to write the weights after each round [default: the engine's own file]
    #[arg(long)]
    pub out: Option<PathBuf>,
    /// Where an unfinished run is kept. The same command goes on from there
    #[arg(long, default_value = "target/training")]
    pub checkpoints: PathBuf,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

#[derive(Debug)]
pub struct Run {
    /// The rounds that are left.
    pub rounds: Range<u32>,
    /// The weights to start them with, if any.
    pub weights: Option<Vec<u8>>,
    pub random: Random,
    out: PathBuf,
    /// A folder with the weights of the last round, and the lessons of each.
    checkpoint: PathBuf,
    progress: Rounds,
}

impl Run {
    /// Starts or resumes the run that writes the engine's `file`. Only the same `options` resume it.
    pub fn start(file: &str, rounds: u32, settings: &Settings, options: &impl Debug) -> Result<Self> {
        let mut hasher = DefaultHasher::new();
        format!("{options:?}").hash(&mut hasher);
        let checkpoint = settings.checkpoints.join(format!("{:016x}-{file}", hasher.finish()));
        let (done, weights) = if checkpoint.join(LAST_ROUND).exists() {
            let bytes = read(&checkpoint.join(LAST_ROUND))?;
            let (done, weights) = bytes.split_first_chunk().context("the checkpoint is cut short")?;
            (u32::from_le_bytes(*done).min(rounds), Some(weights.to_vec()))
        } else {
            (0, settings.from.as_deref().map(read).transpose()?)
        };
        Ok(Self {
            rounds: done..rounds,
            weights,
            // A resumed run must not play the same games again.
            random: Random::new(&Seed::from_number(settings.seed ^ u64::from(done) << 32)),
            out: settings.out.clone().unwrap_or_else(|| Path::new("crates/engine/weights").join(file)),
            checkpoint,
            progress: Rounds::start(file, rounds - done),
        })
    }

    /// Rises to 1 over `rounds` from the start or the resumption. It is for runs that keep no lessons,
    /// since a trained network must not be fitted to the first few.
    pub fn warmth(&self, round: u32, rounds: f32) -> f32 {
        (((round - self.rounds.start) as f32 + 0.5) / rounds).min(1.0)
    }

    /// Keeps a round's lessons until the run is over.
    pub fn keep_lessons<T: Pod>(&self, round: u32, lessons: &[T]) -> Result<()> {
        replace(&self.checkpoint.join(round.to_string()), bytemuck::cast_slice(lessons))
    }

    /// The lessons of the rounds that were done before this start.
    pub fn kept_lessons<T: Pod>(&self) -> Result<Vec<T>> {
        let mut lessons = Vec::new();
        for round in 0..self.rounds.start {
            let bytes = read(&self.checkpoint.join(round.to_string()))?;
            lessons.extend(bytes.chunks_exact(size_of::<T>()).map(bytemuck::pod_read_unaligned::<T>));
        }
        Ok(lessons)
    }

    pub fn finish_round(&self, round: u32, weights: &[u8], news: String) -> Result<()> {
        replace(&self.out, weights)?;
        replace(&self.checkpoint.join(LAST_ROUND), &[&(round + 1).to_le_bytes(), weights].concat())?;
        self.progress.report(news);
        if round + 1 == self.rounds.end {
            fs::remove_dir_all(&self.checkpoint).context("cannot remove the checkpoint")?;
        }
        Ok(())
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_same_options_go_on_from_the_last_round_until_the_run_is_finished() {
        let folder = tempfile::tempdir().unwrap();
        let out = folder.path().join("weights");
        let settings =
            Settings { from: None, out: Some(out.clone()), checkpoints: folder.path().into(), seed: 1 };
        let start = |options: &str| Run::start("net.bin", 2, &settings, &options).unwrap();
        start("these").keep_lessons(0, &[1_u32, 2]).unwrap();
        start("these").finish_round(0, b"first", String::new()).unwrap();
        let (resumed, other) = (start("these"), start("others"));
        assert_eq!((resumed.rounds.clone(), resumed.weights.as_deref()), (1..2, Some(&b"first"[..])));
        assert_eq!(resumed.kept_lessons::<u32>().unwrap(), [1, 2]);
        assert_eq!((other.rounds, other.weights), (0..2, None));
        resumed.finish_round(1, b"last", String::new()).unwrap();
        assert_eq!((start("these").rounds, fs::read(out).unwrap()), (0..2, b"last".to_vec()));
    }
}

//! A worker for each core, for work that comes in parts.

use gloo::utils::window;
use tavl_protocol::{Answer, Request};
use yew::Callback;

use super::worker::{Job, WorkerClient};

/// Each holds tens of megabytes.
const MOST_WORKERS: usize = 4;

pub struct Pool(Vec<WorkerClient>);

impl Default for Pool {
    fn default() -> Self {
        let cores = window().navigator().hardware_concurrency() as usize;
        Self((0..cores.clamp(1, MOST_WORKERS)).map(|_| WorkerClient::default()).collect())
    }
}

impl Pool {
    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub fn listen(&self, on_answer: Callback<(Request, Answer)>) {
        let on_answer = Callback::from(move |(job, answer)| {
            if let Job::Game(request) = job {
                on_answer.emit((request, answer));
            }
        });
        self.0.iter().for_each(|client| client.listen(on_answer.clone()));
    }

    /// Makes these the requests under way. One that a worker has begun stays with it.
    pub fn pursue(&self, requests: &[Request]) {
        let mut jobs: Vec<Job> = requests.iter().cloned().map(Job::Game).collect();
        let mut is_kept = |client: &&WorkerClient| {
            jobs.iter().position(|job| client.is_at(job)).map(|place| jobs.remove(place)).is_some()
        };
        let free: Vec<&WorkerClient> = self.0.iter().filter(|client| !is_kept(client)).collect();
        let mut jobs = jobs.into_iter();
        free.into_iter().for_each(|client| client.pursue(jobs.next()));
    }
}
